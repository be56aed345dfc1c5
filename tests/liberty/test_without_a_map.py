"""Liberty at a real table, where the players measure and are asked as little as can be."""

import pytest

from sixgun.core import BROKEN, KNOCKED_OUT, Attacked, Kind, Moved
from sixgun.plugins.liberty.deck import Hands

OLD = "liberty-2013"
NO_MAP = {"table": None}
COLE = {"name": "Cole", "side": "Outlaws"}


def deputy(name, x):
    return {"name": name, "side": "Law", "at": [x, 18], "words": "pistol"}


def test_at_a_real_table_only_the_chosen_figure_costs_questions(dealt):
    choices = ["ace", "Abe", "Bart", 5, "In the open", "shoot"]
    s = dealt("AC 9S", "2C", others=[deputy("Cy", 8)], scenario=NO_MAP, choices=choices, dice=[1])
    s.step(2)
    assert s.target.wounds
    assert not any("Cy" in decision.prompt for decision in s.script.asked)


@pytest.mark.rule("LI-14")
def test_overwatch_at_a_real_table(dealt):
    choices = ["overwatch", 5, "In the open"]
    s = dealt("9C", "9S", scenario=NO_MAP, choices=choices, dice=[1])
    s.do("move")
    assert s.held("Outlaws") == []
    assert s.attacker.wounds


def prompts(s):
    return [each.prompt for each in s.script.asked]


def labels(decision):
    return [option.label for option in decision.options]


def targets(s):
    return [event.attack.target.name for event in s.events if isinstance(event, Attacked)]


@pytest.mark.rule("LI-10", "CO-10", "CO-25")
def test_a_side_chooses_among_the_figures_that_cards_can_move(dealt, plugin):
    frozen = plugin("frozen", "@hookimpl\ndef each_turn(figure): return figure.name == 'Cy'")
    others = [deputy(name, 0) for name in ("Cy", "Dan", "Eli", "Fay")]
    s = dealt("AC", "2C", plugins=[frozen], others=others, scenario=NO_MAP, dice=[1])
    s["Dan"].conditions.append(KNOCKED_OUT)
    s["Eli"].conditions.append(BROKEN)
    s.step(2)
    assert labels(s.script.asked[-1]) == ["End the go", "Abe", "Fay"]


@pytest.mark.rule("LI-10")
def test_a_figure_that_does_nothing_leaves_the_choice_to_the_others(dealt):
    choices = ["ace", "Abe", "Nothing for Abe", "Cy", "move", "Nobody"]
    s = dealt("AH 9C", "2C", others=[deputy("Cy", 0)], scenario=NO_MAP, choices=choices)
    s.step(2)
    asked = [labels(each) for each in s.script.asked if each.prompt == "Who acts next for Law?"]
    assert asked == [["End the go", "Abe", "Cy"], ["End the go", "Cy"]]
    assert (s.attacker.acted, s["Cy"].acted) == (False, True)


@pytest.mark.rule("LI-12")
@pytest.mark.parametrize(
    ("variant", "bid", "limit"),
    [("liberty", ["ace"], ' Only one that stood within 5" of another in the group may.'), (OLD, [], "")],
)
def test_the_players_name_the_rest_of_a_group_one_by_one(dealt, variant, bid, limit):
    others, choices = [deputy("Cy", 0), deputy("Dan", 0)], [*bid, "Abe", "move", "Dan", "Cy"]
    lead = [] if bid else ["Law"]
    s = dealt("AH 9C", "", variant, others=others, scenario=NO_MAP, choices=choices, cards=lead)
    s.step(1 + len(bid))
    assert prompts(s)[-2:] == [f'Who else moves, up to 9"?{limit}'] * 2
    assert [labels(each) for each in s.script.asked[-2:]] == [["Nobody", "Cy", "Dan"], ["Nobody", "Cy"]]
    assert [event.figure.name for event in s.events if isinstance(event, Moved)] == ["Abe", "Dan", "Cy"]


@pytest.mark.rule("LI-13", "LI-14")
@pytest.mark.parametrize(
    ("law", "outlaws", "label"),
    [("8C 9S", "", "Abe pauses to shoot (-2)"), ("8C", "9S", "Bart fires on overwatch (-2)")],
)
@pytest.mark.parametrize("gun", ["pistol", "knife"])
def test_a_figure_with_a_gun_is_offered_one_shot_halfway_through_a_move(dealt, law, outlaws, label, gun):
    s = dealt(law, outlaws, attacker=gun, target=gun, scenario=NO_MAP)
    stops = []
    s.game.watch(Moved, lambda game, event: stops.append(event.move.gone))
    s.do("move")
    offered = [labels(each)[1:] for each in s.script.asked if each.window]
    assert (stops, offered) == (([4, 8], [[label]]) if gun == "pistol" else ([8], []))


@pytest.mark.rule("LI-13", "LI-14")
def test_overwatch_comes_before_the_movers_pause_and_each_is_one_action(dealt):
    choices = ["eight", "No more", "pauses", "overwatch", 5, "In the open", "Bart", "In the open"]
    s = dealt("8C 9S", "8S", scenario=NO_MAP, choices=choices, dice=[1, 1])
    s.script.draw = lambda request: pytest.fail(f"chance was asked for {request.why}")
    s.game.act(s.game.offers(s.attacker, only=Kind.MOVE)[0])
    assert targets(s) == ["Abe", "Bart"]
    assert s.game.state.actions == 3


@pytest.mark.rule("LI-13")
def test_a_mover_who_saves_with_his_last_shooting_card_cannot_then_pause(dealt):
    choices = ["eight", "No more", "Let it go", "overwatch", 5, "In the open", "king"]
    s = dealt("8C KD", "8S", scenario=NO_MAP, choices=choices)
    s.game.act(s.game.offers(s.attacker, only=Kind.MOVE)[0])
    assert s.held("Law") == []
    assert [each.side for each in s.script.asked if each.window] == ["Law", "Outlaws"]


@pytest.mark.rule("LI-25")
@pytest.mark.parametrize(
    ("hand", "gun", "keys", "asked"),
    [
        ("5S", "pistol", {}, ["Whom might Abe attack?"]),
        ("5H", "pistol", {}, []),
        ("5H", "pistol", {"free": True}, ["Whom might Abe attack?"]),
        (None, "pistol", {}, ["Whom might Abe attack?"]),
        ("5D", "pistol", {}, ["Who is in contact with Abe?"]),
        ("5S", "knife", {}, []),
        ("5S", "pistol", {"only": Kind.FIGHT}, []),
        ("5D", "pistol", {"only": Kind.SHOOT}, []),
    ],
)
def test_nothing_is_measured_for_an_attack_without_the_card_and_the_weapon(dealt, hand, gun, keys, asked):
    s = dealt(hand or "", "", OLD, attacker=gun, others=[COLE], scenario=NO_MAP)
    if hand is None:
        del s.game.part(Hands).hands["Law"]
    s.script.choices += ["Nobody"] * len(asked)
    s.game.offers(s.attacker, **keys)
    assert prompts(s) == asked


@pytest.fixture
def fanned(dealt):
    """A scene in which Abe has fanned his pistol, first at Bart, and the players gave these answers."""

    def make(*answers, shots, **keys):
        choices = ["Bart", 5, "In the open", *answers]
        cards = ["2C", "3C", "4C"][:shots]
        s = dealt(
            "Joker", others=[COLE], scenario=NO_MAP, choices=choices, cards=cards, dice=[1] * shots, **keys
        )
        s.game.act(s.game.offers(s.attacker, only=Kind.SHOOT)[-1])
        return s

    return make


@pytest.mark.rule("LI-24")
def test_each_later_shot_of_a_fan_names_its_target_and_then_measures(fanned):
    s = fanned("Cole", 7, "In the open", "Bart", shots=3)
    assert targets(s) == ["Bart", "Cole", "Bart"]


@pytest.mark.rule("LI-24")
def test_a_fan_passes_over_a_target_out_of_range_and_ends_with_nobody_in_sight(fanned):
    s = fanned("Cole", 13, "In the open", "Nobody in sight", shots=1)
    assert targets(s) == ["Bart"]
    asked = [labels(each) for each in s.script.asked if each.prompt == "Whom does Abe shoot at next?"]
    assert asked == [["Bart", "Cole", "Nobody in sight"], ["Bart", "Nobody in sight"]]


@pytest.mark.rule("LI-13", "LI-14")
@pytest.mark.parametrize(
    ("law", "outlaws", "answers", "tag", "ending"),
    [
        ("8C 9S", "", ["eight", "No more", "pauses", "Bart"], "paused", "(pausing, -2)"),
        ("8C", "9S", ["overwatch"], "overwatch", "(overwatch, -2)"),
    ],
)
def test_the_one_shot_in_a_move_is_neither_early_nor_a_last_chance(dealt, law, outlaws, answers, tag, ending):
    guns, choices = "pistol rifle", [*answers, 5, "In the open"]
    s = dealt(law, outlaws, attacker=guns, target=guns, scenario=NO_MAP, choices=choices, dice=[1])
    s.game.act(s.game.offers(s.attacker, only=Kind.MOVE)[0])
    shots = s.script.asked[-1].options
    assert [(shot.tags, shot.label.endswith(ending)) for shot in shots] == [((tag,), True)] * 2
