"""Shots in the middle of a move: an enemy's overwatch, and the mover's own pause."""

import pytest

from sixgun.core import DAZED, Attacked, Moved, Rolled

OLD = "liberty-2013"


def deputy(name, x):
    return {"name": name, "side": "Law", "at": [x, 18], "words": "pistol"}


def goes(s):
    return [line.text[8:-1] for line in s.lines if line.text.startswith("Over to ")]


def shots(s):
    return [(e.attack.attacker.name, e.attack.situation.range) for e in s.events if isinstance(e, Attacked)]


def steps(s, name):
    rolls = [e.roll for e in s.events if isinstance(e, Rolled) and e.roll.name == name]
    return [(m.rule, m.steps) for roll in rolls for m in roll.modifiers if m.rule in ("LI-13", "LI-14")]


@pytest.mark.rule("LI-13")
def test_a_one_card_move_can_pause_for_a_shot(dealt):
    s = dealt("10C 9S", "8H", range=9, choices=["ten", "No more", "pausing"])
    s.do("move", at=(1, 18))
    assert shots(s) == [("Abe", 12)]
    assert steps(s, "shoot") == [("LI-13", -2)]
    assert not s.target.wounds
    assert s.attacker.at == (1, 18)


@pytest.mark.rule("LI-13")
def test_a_move_on_two_cards_cannot_pause(dealt):
    s = dealt("5C 4C 9S", range=9, choices=["five", "four", "No more"])
    s.do("move", at=(1, 18))
    assert not any(decision.window for decision in s.script.asked)


@pytest.mark.rule("LI-14")
@pytest.mark.parametrize(("choices", "inches"), [(["overwatch"], 12), (["Let it go", "last chance"], 6)])
def test_overwatch_fires_once_at_the_first_or_last_point_and_the_move_goes_on(dealt, choices, inches):
    s = dealt("10C", "9S 8S", range=16, choices=choices, dice=[1])
    s.do("move", at=(20, 18))
    assert shots(s) == [("Bart", inches)]
    assert steps(s, "shoot") == [("LI-14", -2)]
    assert s.attacker.at == (20, 18)
    assert s.held("Outlaws") == ["8S"]
    assert sum(bool(decision.window) for decision in s.script.asked) == len(choices)


@pytest.mark.rule("LI-14")
def test_a_figure_killed_by_overwatch_falls_where_it_was_shot(dealt):
    s = dealt("10C", "9S", range=16, choices=["overwatch"], dice=[6])
    s.do("move", at=(20, 18))
    assert s.attacker.at == (14, 18)


@pytest.mark.rule("LI-14")
def test_overwatch_works_after_a_sides_own_go_and_on_each_of_a_group(dealt):
    moves = [("move", (12, 18)), "overwatch", ("move", (10, 18)), "overwatch"]
    s = dealt(
        "2H 9C", "AC 9S 8S", others=[deputy("Cy", 8)], choices=["two", "ace", "End", *moves], dice=[1, 1]
    )
    s.step(3)
    assert goes(s) == ["Outlaws", "Law"]
    assert s.attacker.wounds
    assert s["Cy"].wounds


@pytest.mark.rule("LI-14")
@pytest.mark.parametrize(
    ("hand", "variant", "inches"), [("9H Joker", "liberty", 5), ("9S", OLD, 5), ("9S", "liberty", 14.5)]
)
def test_no_overwatch_without_a_shooting_card_in_2013_or_out_of_range(dealt, hand, variant, inches):
    s = dealt("2C", hand, variant, range=inches)
    s.do("move", at=(12, 18))
    assert not any(decision.window for decision in s.script.asked)


@pytest.mark.rule("LI-14")
@pytest.mark.parametrize(("provider", "inches"), [("liberty-combat", 12), ("aim-checks", 10)])
def test_overwatch_begins_at_a_pistols_range_whatever_an_add_on_appraises(dealt, plugin, provider, inches):
    keen = plugin("keen", "@hookimpl\ndef appraise(): return 0.01")
    s = dealt("10C", "9S", add=[provider], plugins=[keen], range=16, choices=["overwatch"], dice=[1])
    s.do("move", at=(20, 18))
    assert shots(s) == [("Bart", inches)]


def reactions(s):
    """The labels of the shots that were on offer at each pause."""
    return [[option.label for option in each.options[1:]] for each in s.script.asked if each.window]


@pytest.mark.rule("LI-14")
def test_each_move_offers_its_own_first_and_last_point_and_the_last_says_so(dealt):
    s = dealt("2C 3C", "9S", choices=["two", "No more"])
    s.do("move", at=(8, 18))
    s.do("move", at=(6, 18))
    assert reactions(s) == [
        ['Shoot at Abe with the pistol, 5" off (overwatch, -2)'],
        ['Shoot at Abe with the pistol, 7" off (overwatch, -2; last chance)'],
        ['Shoot at Abe with the pistol, 7" off (overwatch, -2)'],
        ['Shoot at Abe with the pistol, 9" off (overwatch, -2; last chance)'],
    ]


@pytest.mark.rule("LI-14")
def test_a_move_that_ends_just_in_range_draws_overwatch(dealt):
    s = dealt("2C", "9S", range=14, choices=["last chance"], dice=[1])
    s.do("move", at=(12, 18))
    assert shots(s) == [("Bart", 12)]
    assert "is on overwatch." in s.text
    assert s.target.acted


@pytest.mark.rule("LI-14", "LI-20")
def test_overwatch_begins_at_the_range_of_the_longest_gun(dealt):
    s = dealt("10C", "9S", target="pistol rifle", range=20, choices=["overwatch"], dice=[1])
    s.do("move", at=(20, 18))
    assert shots(s) == [("Bart", 18)]


@pytest.mark.rule("LI-14")
def test_each_side_has_one_shot_at_a_mover_however_many_of_its_figures_watch(dealt):
    others = [
        {"name": "Cole", "side": "Outlaws", "at": [10, 24], "words": "pistol"},
        {"name": "Dirk", "side": "Drifters", "at": [10, 12], "words": "pistol"},
    ]
    choices = ["overwatch", "Let it go", "Let it go", "last chance"]
    s = dealt("2C", "9S 8S", hands={"Drifters": "7S"}, others=others, choices=choices, dice=[1, 1])
    s.do("move", at=(8, 18))
    assert [name for name, _ in shots(s)] == ["Bart", "Dirk"]
    assert [each.side for each in s.script.asked if each.window] == ["Outlaws", *["Drifters"] * 3]


@pytest.mark.rule("LI-14", "LI-24")
def test_a_pistol_is_not_fanned_on_overwatch(dealt):
    s = dealt("2C", "9S Joker")
    s.do("move", at=(8, 18))
    assert {option.name for each in s.script.asked for option in each.options} == {"decline", "shoot"}


@pytest.mark.rule("LI-14")
def test_a_side_has_no_overwatch_in_its_own_go(dealt):
    s = dealt("AC 9S", "2C", choices=["ace"], cards=["4H"])
    s.step()
    s.do("move", s.target, at=(19, 18), free=True)
    assert reactions(s) == []


@pytest.mark.rule("LI-14")
def test_nobody_fires_on_a_friend_or_on_a_figure_that_is_pushed(dealt):
    s = dealt("9S", "8S", others=[deputy("Cy", 5)])
    route = s.game.space.route(s.attacker, (10, 16), 2)
    s.game.move(s.attacker, route, forced=True)
    assert reactions(s) == []
    s.game.move(s.attacker, s.game.space.route(s.attacker, (10, 18), 2))
    assert {each.side for each in s.script.asked} == {"Outlaws"}


@pytest.mark.rule("LI-14")
@pytest.mark.parametrize("why", ["no card", "no gun", "dazed", "unseen"])
def test_a_move_that_nobody_can_fire_on_is_made_in_one_piece(dealt, plugin, why):
    unseen = [plugin("fog", "@hookimpl\ndef conceals(figure): return figure.name == 'Abe'")]
    hand, gun = "9H" if why == "no card" else "9S", "knife" if why == "no gun" else "pistol"
    s = dealt("2C", hand, target=gun, range=1, plugins=unseen * (why == "unseen"))
    s.target.conditions += [DAZED] * (why == "dazed")
    s.do("move", at=(8, 18))
    assert reactions(s) == []
    assert sum(isinstance(event, Moved) for event in s.events) == 1


@pytest.mark.rule("LI-14")
def test_the_last_chance_is_lost_if_the_mover_has_vanished_by_then(dealt, plugin):
    fog = plugin("fog", "@hookimpl\ndef conceals(figure): return figure.at[0] < 9")
    s = dealt("2C", "9S", plugins=[fog])
    s.do("move", at=(8, 18))
    assert len(reactions(s)) == 1


@pytest.mark.rule("LI-13")
@pytest.mark.parametrize(
    ("inches", "to", "pauses"),
    [(5, 8, []), (12.5, 14, [("paused", "better-later")]), (11, 6, [("paused",)])],
)
def test_a_mover_may_pause_where_an_enemy_comes_into_range_or_leaves_it(dealt, inches, to, pauses):
    s = dealt("4C 9S", range=inches, choices=["four", "No more"])
    s.do("move", at=(to, 18))
    assert [option.tags for each in s.script.asked if each.window for option in each.options[1:]] == pauses


@pytest.mark.rule("LI-13")
def test_a_move_on_two_cards_cannot_pause_though_the_one_before_could(dealt):
    choices = ["four", "No more", "Let it go", "three", "two", "No more"]
    s = dealt("4C 3C 2C 9S", range=11, choices=choices)
    s.do("move", at=(6, 18))
    s.do("move", at=(11, 18))
    assert reactions(s) == [['Shoot at Bart with the pistol, 12" off (pausing, -2)']]


@pytest.mark.rule("LI-13", "LI-14")
def test_overwatch_comes_before_a_pause_at_the_same_point(dealt):
    choices = ["four", "No more", "pausing", "overwatch"]
    s = dealt("4C 9S", "8S", range=13, choices=choices, dice=[1, 1])
    s.script.draw = lambda request: pytest.fail(f"chance was asked for {request.why}")
    s.do("move", at=(14, 18))
    assert shots(s) == [("Bart", 12), ("Abe", 12)]
    assert s.text.index("is on overwatch.") < s.text.index("pauses to shoot.")


@pytest.mark.rule("LI-13")
def test_only_the_paused_shot_itself_drops_a_penalty_for_moving(dealt, plugin):
    source = "@hookimpl\ndef adjust_roll(roll):\n    if roll.attack: roll.add('jolted', -1, None, 'moving')"
    choices = ["four", "No more", "pausing"]
    s = dealt("4C 5S 6S", "KH QH", plugins=[plugin("jolts", source)], range=13, choices=choices)
    s.do("move", at=(14, 18))
    s.do("shoot")
    rolls = [event.roll for event in s.events if isinstance(event, Rolled)]
    assert [(roll.name, any("moving" in each.tags for each in roll.modifiers)) for roll in rolls] == [
        ("shoot", False),
        ("save", True),
        ("shoot", True),
        ("save", True),
    ]
