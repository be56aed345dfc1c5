"""What a move's offer promises, what cuts a move short, and what may follow it."""

import pytest

from sixgun.core import DAZED, Imposed, Kind, Moved

from .staging import DAN, deck

rule = pytest.mark.rule

NORTH = (10, 35)
UNSEEN_DAN = {**DAN, "at": [10, 24], "tags": ["unseen"]}


def prompts(s):
    return [decision.prompt for decision in s.script.asked]


@rule("NN-10", "NN-12", "NN-13")
@pytest.mark.parametrize(
    ("name", "cited", "tags"),
    [
        ("move", "NN-10", {"then-fight"}),
        ("reposition", "NN-12", {"then-fight"}),
        ("move-and-fire", "NN-13", {"then-shoot", "then-fight"}),
    ],
)
def test_each_move_cites_its_rule_and_says_how_it_may_end(scene, name, cited, tags):
    offer = scene().offer(name)
    assert (offer.rule, set(offer.tags)) == (cited, tags)


@rule("NN-13", "NN-14")
@pytest.mark.parametrize(("tag", "gained"), [("may-fire", "then-shoot"), ("may-fight", "then-fight")])
def test_another_plugins_move_may_end_in_the_attack_that_it_allows(scene, plugin, tag, gained):
    source = f"""
        @hookimpl
        def offers(turn):
            return [Offer("leap", "Leap", figure=turn.figure, kind=Kind.MOVE, tags=({tag!r},))]
        """
    s = scene(plugins=[plugin("leaping", source)], add=["leaping"])
    assert s.offer("leap").tags == (tag, gained)
    assert s.offer("pass").pace is None


@rule("NN-10", "NN-13")
@pytest.mark.parametrize(("class_", "least", "verb"), [("gunman", 3, "moves"), ("citizen", 7, "runs")])
def test_a_headlong_move_is_expected_to_go_its_average_roll_and_is_told_as_a_run(scene, class_, least, verb):
    s = scene(attacker=f"{class_} pistol", dice=[3, 3])
    assert s.offer("move-and-fire").where.least == least
    s.do("move-and-fire", at=NORTH)
    assert f'Abe {verb} 6" north' in s.text
    assert "must go the whole roll" not in s.text
    assert len(prompts(s)) == (class_ == "gunman")


@rule("NN-10")
@pytest.mark.parametrize(("ones", "dice", "falls"), [(0, [1, 1, 1], False), (1, [1, 6, 6], True)])
def test_a_class_may_fall_on_a_single_one_or_never(scene, ones, dice, falls):
    s = scene(scenario={"classes": {"gunman": {"ones_to_fall": ones}}}, dice=dice)
    s.do("move", at=NORTH)
    assert s.attacker.prone is falls


@rule("NN-10", "NN-13")
@pytest.mark.parametrize(("move", "dice", "cited"), [("move", 3, "NN-10"), ("move-and-fire", 2, "NN-13")])
def test_a_fall_cites_the_rule_of_its_move(scene, move, dice, cited):
    s = scene(attacker="citizen pistol", dice=[1] * dice)
    s.do(move, at=NORTH)
    assert [event.rule for event in s.events if isinstance(event, Imposed)] == [cited]


@rule("NN-10")
def test_with_no_least_move_the_shortest_stop_is_an_inch(scene):
    s = scene(options=deck(least_move=0), dice=[1, 1, 2])
    s.do("move", at=NORTH)
    assert [option.value for option in s.script.asked[-1].options] == [None, 1, 2, 3]


@rule("NN-10")
@pytest.mark.parametrize(("goal", "stops"), [((10, 26), []), (NORTH, [[3, 4, 5, 6, 7, 8]])])
def test_a_concealed_figure_ends_a_move_but_no_question_gives_it_away(scene, unseen, goal, stops):
    s = scene(others=[UNSEEN_DAN], dice=[3, 3, 3], **unseen)
    s.do("move", at=goal)
    assert s.attacker.at == pytest.approx((10, 23.2), abs=0.25)
    assert [[option.value for option in d.options[1:]] for d in s.script.asked] == stops


@rule("NN-11")
@pytest.mark.parametrize(("most", "dice"), [(2, 2), (3, 3), (4, 3)])
def test_being_indoors_cuts_a_moves_dice_and_never_adds_any(scene, most, dice):
    room = {"kind": "building", "rect": [6, 14, 7, 21]}
    s = scene(terrain=[room], options=deck(indoor_dice=most), dice=[2] * dice)
    s.do("move", at=(10, 34))
    assert s.attacker.at == (10, 18 + 2 * dice)


@rule("NN-11")
@pytest.mark.parametrize("brush", [[6, 14, 7, 5], [6, 14, 7, 14]])
def test_a_cliff_that_stops_a_move_out_of_brush_or_within_it_is_not_blamed_on_the_going(scene, brush):
    s = scene(
        terrain=[{"kind": "brush", "rect": brush}, {"kind": "cliff", "rect": [0, 22, 30, 1]}], dice=[6, 6]
    )
    s.do("move", at=(10, 28))
    assert s.attacker.at[1] < 22
    assert "has to stop" not in s.text


@rule("NN-12")
def test_a_figure_may_reposition_on_the_spot_and_keep_its_facing(scene):
    s = scene(attacker={"facing": "north"}, choices=["Keep this facing"])
    s.do("reposition", at=s.attacker.at)
    assert s.text.endswith("Abe stands his ground.")
    assert s.attacker.facing == 0


@rule("NN-12")
def test_a_step_is_a_move_and_ends_in_no_shot(scene):
    s = scene()
    s.do("reposition", at=(11, 18))
    assert 'Abe steps 1" east' in s.text
    assert prompts(s) == ["Which way does Abe face?"]


@rule("NN-12")
def test_at_a_real_table_the_player_turns_the_figure(scene):
    s = scene(scenario={"table": None})
    s.do("reposition")
    assert s.text.endswith('Abe steps up to 2".')
    assert "Which way does Abe face?" not in prompts(s)


@rule("NN-12", "NN-13")
@pytest.mark.parametrize(("move", "dice"), [("reposition", []), ("move-and-fire", [2, 2])])
def test_a_figure_that_is_dazed_as_its_move_ends_does_no_more(scene, move, dice):
    s = scene(range=10, dice=dice)
    s.game.watch(Moved, lambda game, event: game.impose(event.figure, DAZED, because=None))
    s.do(move, at=(14, 18))
    assert s.text.endswith("is dazed.")
    assert prompts(s) == []


@rule("NN-13", "NN-42")
@pytest.mark.parametrize(
    ("gun", "lost", "offered"),
    [
        ("rifle", [], True),
        ("rifle", ["left arm"], False),
        ("pistol", ["left arm"], True),
        ("pistol", ["left arm", "right arm"], False),
        ("bow", [], False),
    ],
)
def test_move_and_fire_needs_an_arm_for_a_pistol_and_two_for_a_long_gun(scene, gun, lost, offered):
    s = scene(attacker=gun)
    s.attacker.cannot.update(dict.fromkeys(lost, "NN-42"))
    assert ("move-and-fire" in s.offered()) is offered


@rule("NN-13", "NN-14")
def test_a_move_and_fire_that_ends_in_contact_may_end_in_a_shot_or_a_blow(scene):
    s = scene(dice=[3, 3, 2], choices=["deliberate"])
    s.do("move-and-fire", at=s.target.at)
    assert {option.kind for option in s.script.asked[-1].options[1:]} == {Kind.SHOOT, Kind.FIGHT}
    assert "NN-14" not in {line.rule for line in s.lines}


@rule("NN-13", "NN-21")
@pytest.mark.parametrize(
    ("move", "dice"), [("move", [2, 2, 2]), ("move-and-fire", [2, 2]), ("reposition", [])]
)
def test_a_shot_that_another_rule_gives_during_or_after_a_move_is_not_after_moving(scene, move, dice):
    s = scene(range=10, dice=dice)
    during = []
    s.game.watch(Moved, lambda game, event: during.append(event.figure.moved))
    offer = s.offer(move)
    offer.point = (14, 18)
    s.game.act(offer)
    assert (during, s.attacker.moved) == ([False], False)


@rule("NN-13", "NN-21")
def test_another_rules_move_does_not_count_against_the_shot_of_the_next_turn(scene):
    s = scene(dice=[2, 2, 2])
    s.attacker.moved = True
    s.do("deliberate")
    assert "3 dice (close 3)" in s.text


@rule("NN-13")
def test_at_a_real_table_a_move_and_fire_asks_about_a_shot_and_not_about_a_fight(scene):
    s = scene(scenario={"table": None}, dice=[3, 4])
    s.do("move-and-fire")
    assert prompts(s)[-2:] == ["Where does Abe stand?", "Whom might Abe attack?"]
