"""Moving under the Fate Deck."""

import pytest

from sixgun.core import (
    BROKEN,
    KNOCKED_DOWN,
    Attacked,
    GunState,
    Kind,
    Pace,
    Rolled,
)

rule = pytest.mark.rule

NORTH = (10, 35)
REAL_TABLE = {"table": None}
SALOON = {"kind": "building", "name": "the saloon", "rect": [6, 22, 8, 12], "doors": [[10, 22]]}


def attacks(s):
    return [event.attack for event in s.events if isinstance(event, Attacked)]


def shooting_modifiers(s):
    rolls = [e.roll for e in s.events if isinstance(e, Rolled) and e.roll.name == "shoot"]
    return [[m.steps for m in roll.modifiers if "base" not in m.tags] for roll in rolls]


def last_options(s):
    return s.script.asked[-1].options


@rule("NN-10")
def test_a_move_goes_three_dice_and_ends_facing_that_way(scene):
    s = scene(dice=[2, 3, 4])
    s.do("move", at=NORTH)
    assert (s.attacker.at, s.attacker.facing) == ((10, 27), 0)


@rule("NN-10")
@pytest.mark.parametrize(("goal", "end"), [((10, 23), (10, 23)), ((10, 19), (10, 21))])
def test_a_figure_may_stop_short_but_goes_three_inches(scene, goal, end):
    s = scene(dice=[6, 6, 6])
    s.do("move", at=goal)
    assert s.attacker.at == end
    assert s.script.asked == []


@rule("NN-10")
def test_a_roll_that_falls_short_need_not_all_be_used(scene):
    s = scene(dice=[2, 2, 2], choices=['only 4"'])
    s.do("move", at=NORTH)
    assert s.attacker.at == (10, 22)
    whole, *short = last_options(s)
    assert [option.value for option in short] == [3, 4, 5]
    assert all(s.view().worth(option) < s.view().worth(whole) for option in short)


@rule("NN-10")
def test_a_move_needs_a_direction(scene):
    where = scene().offer("move").where
    assert [where.allows(point) for point in [(10, 18), (10, 19)]] == [False, True]


@rule("NN-10")
@pytest.mark.parametrize(("first_shot", "end"), [(False, (10, 22)), (True, (10, 30))])
def test_after_the_first_shot_a_citizen_goes_the_whole_roll(scene, first_shot, end):
    s = scene(attacker="citizen", dice=[4, 4, 4])
    s.game.state.first_shot = first_shot
    s.do("move", at=(10, 22))
    assert s.attacker.at == end


@rule("NN-10")
@pytest.mark.parametrize(
    ("class_", "dice", "falls"),
    [
        ("gunman", [1, 1, 1], True),
        ("gunman", [1, 1, 6], False),
        ("citizen", [1, 6, 1], True),
        ("citizen", [1, 2, 2], False),
    ],
)
def test_three_ones_or_a_citizens_two_knock_a_figure_down_where_it_started(scene, class_, dice, falls):
    s = scene(attacker=class_, dice=dice)
    s.do("move", at=NORTH)
    assert (KNOCKED_DOWN in s.attacker.conditions) is falls
    assert (s.attacker.at == (10, 18)) is falls


@rule("NN-10")
@pytest.mark.parametrize(("half_width", "arrives"), [(1, True), (6, False)])
def test_only_a_small_detour_is_allowed(scene, half_width, arrives):
    s = scene(terrain=[{"kind": "cliff", "rect": [10 - half_width, 22, 2 * half_width, 1]}], dice=[6, 6, 6])
    s.do("move", at=(10, 28))
    assert s.attacker.at == (10, 28) if arrives else s.attacker.at[1] < 22


@rule("NN-10", "CO-25")
def test_other_rules_moves_go_three_dice_too(scene):
    s = scene(dice=[2, 2, 2])
    s.game.impose(s.attacker, BROKEN, because=None)
    s.do("run")
    assert s.attacker.at == (4, 18)


@rule("NN-10")
def test_another_rule_can_keep_a_figure_on_its_feet(scene):
    s = scene(dice=[1, 1, 1])
    roll = s.game.prepare("move", s.attacker)
    roll.cancel("fall")
    s.game.throw(roll, 3)
    assert s.attacker.standing


@rule("NN-11")
@pytest.mark.parametrize(("kind", "dice"), [("brush", [2, 2]), ("woods", [4]), ("building", [4])])
def test_the_ground_at_the_start_costs_dice(scene, kind, dice):
    s = scene(terrain=[{"kind": kind, "rect": [6, 14, 7, 14]}], dice=dice)
    s.do("move", at=NORTH)
    assert s.attacker.at == (10, 22)


@rule("NN-10", "NN-11")
def test_a_figure_keeps_one_die_and_goes_no_farther_than_it_rolled(scene):
    s = scene(terrain=[{"kind": "woods", "rect": [6, 14, 7, 14]}], dice=[2])
    s.do("move-and-fire", at=(10, 19))
    assert s.attacker.at == (10, 20)


@rule("NN-11")
@pytest.mark.parametrize("piece", [SALOON, {"kind": "brush", "rect": [6, 22, 8, 12]}])
def test_a_move_stops_once_wholly_inside(scene, piece):
    s = scene(terrain=[piece], dice=[6, 6, 6])
    s.do("move", at=(10, 32))
    assert s.attacker.at[1] == pytest.approx(22.4, abs=0.1)
    assert s.game.tally["NN-11"] == 1


@rule("NN-10", "NN-11")
def test_one_who_is_carried_neither_slows_nor_falls(scene):
    s = scene(terrain=[{"kind": "woods", "rect": [6, 14, 7, 14]}], dice=[1, 1, 1])
    assert s.game.stride(s.attacker, Pace(3, tags=("carried",))) == 3


@rule("NN-12")
@pytest.mark.parametrize(("goal", "end"), [(NORTH, (10, 20)), ((10, 19), (10, 19)), ((10, 18), (10, 18))])
def test_reposition_is_up_to_two_inches_with_no_roll_and_any_facing(scene, goal, end):
    s = scene(choices=["south-west"])
    s.do("reposition", at=goal)
    assert (s.attacker.at, s.attacker.facing) == (end, 225)


@rule("NN-12")
def test_the_nearest_enemy_is_the_default_facing_and_a_bots_choice(scene):
    s = scene(others=[{"name": "Dan", "side": "Outlaws", "at": [10, 16]}])
    s.do("reposition", at=(10, 19))
    assert s.attacker.facing == 180
    assert max(last_options(s), key=s.view().worth).label == "Face Dan"


@rule("NN-13")
def test_move_and_fire_is_two_dice_and_then_a_shot_after_moving(scene):
    s = scene(range=10, dice=[2, 3, 2, 2], choices=["deliberate"])
    s.do("move-and-fire", at=(15, 18))
    assert s.attacker.at == (15, 18)
    assert shooting_modifiers(s) == [[-1]]
    assert not s.attacker.moved


@rule("NN-13")
def test_the_shot_of_a_later_turn_is_not_after_moving(scene):
    s = scene(range=10, dice=[2, 2, 2, 2, 2, 2])
    s.do("move", at=(15, 18))
    s.do("deliberate")
    assert shooting_modifiers(s) == [[]]


@rule("NN-13")
def test_the_target_must_be_in_front(scene):
    s = scene(dice=[2, 3])
    s.do("move-and-fire", at=(10, 23))
    assert s.text.endswith("He has no shot.")


@rule("NN-13")
@pytest.mark.parametrize(("class_", "falls"), [("gunman", False), ("citizen", True)])
def test_only_a_citizen_can_fall_when_firing(scene, class_, falls):
    s = scene(attacker=f"{class_} pistol", dice=[1, 1, 1], options={"fate-deck": {"move_and_fire_dice": 3}})
    s.do("move-and-fire", at=NORTH)
    assert s.attacker.prone is falls


@rule("NN-13")
def test_a_citizen_who_moves_and_fires_goes_the_whole_roll(scene):
    s = scene(attacker="citizen pistol", dice=[4, 4])
    s.do("move-and-fire", at=(10, 22))
    assert s.attacker.at == (10, 26)


@rule("NN-13")
def test_move_and_fire_takes_a_ready_gun_and_never_a_bow(scene):
    s = scene(attacker="bow pistol", range=10, dice=[2, 3])
    s.do("move-and-fire", at=(15, 18))
    assert {option.attack.weapon.name for option in last_options(s)[1:]} == {"pistol"}
    s.attacker.weapons[1].state = GunState.EMPTY
    assert "move-and-fire" not in s.offered()


@rule("NN-13")
@pytest.mark.parametrize("free", [False, True])
def test_the_shot_is_free_if_the_turn_is(scene, free):
    s = scene(range=10, dice=[2, 3])
    s.do("move-and-fire", at=(15, 18), free=free)
    assert last_options(s)[1].attack.free is free


@rule("NN-13", "NN-4")
def test_the_shot_is_still_after_moving_if_the_shooter_has_a_free_turn_in_the_middle(scene):
    s = scene(range=10, cards=["Citizen", "Bart", "Gunman", "Abe"], dice=[2, 3, 2, 2])
    s.step(4)
    s.script.choices += ["deliberate", "for Bart", "for Abe"]
    s.do("move-and-fire", at=(15, 18))
    assert "Abe plays the Gunman action card." in s.text
    assert shooting_modifiers(s) == [[-1]]


@rule("NN-14")
@pytest.mark.parametrize(("move", "inches", "dice"), [("move", 5, [2, 2, 2]), ("reposition", 2.5, [])])
def test_a_move_that_ends_in_contact_may_end_in_a_fight(scene, move, inches, dice):
    s = scene(attacker="knife", range=inches, dice=[*dice, 2, 2, 2, 2, 2], choices=["knife"])
    s.do(move, at=s.target.at)
    assert [(attack.kind, attack.target) for attack in attacks(s)] == [(Kind.FIGHT, s.target)]
    assert s.game.tally["NN-14"] == 1


@rule("NN-14")
def test_the_fight_may_be_declined_or_be_the_next_turns_action(scene):
    s = scene(attacker="knife", dice=[2, 2, 2], choices=["Do not fight"])
    s.do("move", at=s.target.at)
    assert attacks(s) == []
    assert s.offer("knife").kind is Kind.FIGHT


@rule("NN-14")
def test_a_plain_move_ends_in_no_shot(scene):
    s = scene(range=10, dice=[2, 2, 2])
    s.do("move", at=(15, 18))
    assert s.script.asked == []


@rule("NN-10", "NN-11")
def test_at_a_real_table_a_move_asks_about_the_ground_and_then_about_a_fight(scene):
    s = scene(scenario=REAL_TABLE, dice=[3, 4], choices=["loose going"])
    s.do("move")
    assert s.text.endswith('Abe moves up to 7".')
    assert [d.prompt for d in s.script.asked[-2:]] == ["Where does Abe stand?", "Who is in contact with Abe?"]


@rule("NN-10")
def test_at_a_real_table_a_citizen_is_told_to_go_the_whole_roll(scene):
    s = scene(attacker="citizen", scenario=REAL_TABLE, dice=[3, 4, 5])
    s.game.state.first_shot = True
    s.do("move")
    assert "must go the whole roll" in s.text
