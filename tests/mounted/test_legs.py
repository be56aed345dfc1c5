"""The legs of a ride: their dice, their turns, their jumps, and what cuts them short."""

import pytest

from sixgun.core import DAZED

rule = pytest.mark.rule

NINE = [3, 3, 3]
REARS = 3


def fence(*xs):
    """One fence, which crosses Abe's path at each of these points."""
    ends = [(10, 26), (26, 10)]
    return {"kind": "fence", "line": [[x, y] for index, x in enumerate(xs) for y in ends[index % 2]]}


def labels(decision):
    return [option.label for option in decision.options]


@rule("MO-1")
@pytest.mark.parametrize(("grade", "mean"), [("inept", 12.25), ("poor", 21), ("good", 21), ("expert", 31.5)])
def test_a_ride_s_reach_is_the_mean_of_all_its_dice(ride, grade, mean):
    assert ride(rider=f"rider={grade}").offer("ride").where.reach == mean


@rule("MO-1")
def test_a_rider_can_rein_in_only_after_his_first_leg(ride):
    game = ride(rider="rider=good", dice=NINE * 2)
    game.do("ride")
    first, _, second, _ = game.script.asked
    assert labels(first) == ["Roll 3 dice", "Roll 1 die", "Roll 2 dice"]
    assert labels(second) == [*labels(first), "Rein in"]


@rule("MO-1")
@pytest.mark.parametrize(("grade", "legs"), [("good", 2), ("expert", 3)])
def test_he_can_head_for_his_chosen_point_after_each_leg_but_the_last(ride, grade, legs):
    game = ride(rider=f"rider={grade}", dice=[1, 1, 1] * legs)
    game.do("ride", at=(40, 28))
    offered = ["Head for the chosen point" in labels(turn) for turn in game.script.asked[1::2]]
    assert offered == [True] * (legs - 1) + [False]


@rule("MO-1")
def test_a_horse_keeps_its_heading_exactly(ride):
    game = ride(attacker={"mounted": True, "facing": 37}, dice=[1], choices=["1 die"])
    game.do("ride")
    assert game.attacker.facing == 37


@rule("MO-1")
def test_a_variant_can_allow_no_turn_after_a_leg(ride):
    game = ride(options={"mounted": {"turn": 0}}, dice=NINE)
    game.do("ride")
    assert len(game.script.asked) == 1


@rule("MO-1")
@pytest.mark.parametrize(
    ("choice", "facing", "told"),
    [
        ("Keep straight on", 90, "holds the horse still"),
        ("Left 15", 75, "bears left"),
        ("Right 45", 135, "wheels right"),
        ("Head for Bart", 91, "bears right"),
    ],
)
def test_a_turn_on_the_spot_is_made_and_told(ride, choice, facing, told):
    game = ride(target={"at": [40, 17.5]}, choices=[choice])
    game.do("wheel")
    assert game.attacker.facing == facing
    assert game.text.endswith(f"Abe {told}.")


@rule("MO-1")
def test_no_modifier_takes_a_leg_below_one_die(ride, plugin):
    mud = plugin("mud", "@hookimpl\ndef adjust_roll(roll): roll.add('mud', -9, None)")
    game = ride(plugins=[mud], dice=[5])
    game.do("ride")
    assert game.attacker.at == (15, 18)


@rule("MO-1")
def test_a_lame_rider_rides_on_through_a_pause_for_reactions(ride, plugin):
    game = ride(
        plugins=[plugin("pauses", "@hookimpl\ndef adjust_move(move): move.pauses.append(1)")], dice=NINE
    )
    game.attacker.cannot["move"] = "NN-42"
    game.do("ride")
    assert game.attacker.at == (19, 18)


AMBUSH = """
@hookimpl
def adjust_move(move):
    move.pauses.append(1)

@on(Moved)
def ambush(game, event):
    {}
"""


@rule("MO-1", "MO-5")
@pytest.mark.parametrize(
    "does",
    [
        "event.move.halted = True",
        "game.impose(event.figure, DAZED, because=None)",
        "game.impose(event.figure, KNOCKED_DOWN, because=None)",
    ],
)
def test_a_rider_who_is_stopped_on_the_way_has_no_jump_turn_leg_or_shot(ride, plugin, does):
    ambush = plugin("ambush", AMBUSH.format(does))
    game = ride(rider="pistol rider=good", range=12, plugins=[ambush], terrain=[fence(15)], dice=[6, 6, 6])
    game.do("ride")
    assert (game.attacker.at, len(game.script.asked)) == ((11, 18), 1)


@rule("MO-7")
def test_a_rider_who_is_halted_short_of_an_enemy_s_horse_has_no_collision(ride, plugin):
    ambush = plugin("ambush", AMBUSH.format("event.move.halted = True"))
    game = ride(target="mounted=true", range=5, plugins=[ambush], dice=NINE)
    game.do("ride")
    assert (game.attacker.at, "runs into" in game.text) == ((11, 18), False)


@rule("MO-4")
def test_a_bolting_horse_can_be_halted_on_the_way(ride, plugin):
    ambush = plugin("ambush", AMBUSH.format("event.move.halted = True"))
    game = ride(plugins=[ambush], terrain=[fence(15)], dice=[2, 2, 2, 2, 3])
    game.attacker.conditions.append("bolting")
    game.game.start_turn(game.attacker)
    assert game.attacker.at == (11, 18)
    assert "jumps" not in game.text


@rule("MO-3", "MO-5")
def test_losing_control_ends_the_ride_with_no_turn_leg_or_shot(ride):
    game = ride(rider="pistol rider=good", range=12, terrain=[fence(13)], dice=[6, 6, 6, 1, 1, 6])
    game.do("ride")
    assert (game.attacker.at, game.attacker.conditions) == ((13.75, 18), ["mounted"])
    assert len(game.script.asked) == 1


@rule("MO-3")
def test_one_rider_s_loss_of_control_does_not_end_another_s_ride(ride, misses):
    game = ride(rider="sabre", target={"mounted": True, "at": [15, 19.7]}, plugins=[misses])
    game.script.choices += ["passing-blow"]
    game.script.dice += [*NINE, 4, 1, REARS]
    game.do("ride")
    assert (game.attacker.at, DAZED in game.target.conditions) == ((19, 18), True)


@rule("MO-7")
def test_a_collision_ends_the_ride_though_control_is_kept(ride):
    game = ride(rider="rider=expert", terrain=[{"kind": "tree", "circle": [16, 18, 1]}], dice=[*NINE, 6])
    game.do("ride")
    assert [decision.options[0].name for decision in game.script.asked] == ["leg", "steer"]


@rule("MO-3", "MO-7")
@pytest.mark.parametrize(
    ("terrain", "jumps"),
    [([fence(13), fence(14.5)], 2), ([fence(13, 15.7)], 1), ([fence(13, 15.75)], 2), ([fence(18.9)], 1)],
    ids=["two fences", "a fence that doubles back", "and 2 inches past the landing", "at the very end"],
)
def test_each_jump_calls_for_a_roll_and_adds_nothing_to_the_leg(ride, terrain, jumps):
    game = ride(terrain=terrain, dice=NINE + [4] * jumps)
    game.do("ride")
    assert (game.text.count("The horse jumps"), game.attacker.at) == (jumps, (19, 18))


@rule("MO-1", "MO-7")
def test_a_leg_of_one_inch_is_ridden_and_so_is_an_inch_left_after_a_jump(ride):
    game = ride(terrain=[fence(12.25)], dice=[1, 3, 4], choices=["1 die", "Keep straight", "1 die"])
    game.do("ride")
    assert game.attacker.at == (11, 18)
    game.do("ride")
    assert game.attacker.at == (14, 18)


@rule("MO-1")
def test_he_is_offered_a_course_for_each_of_the_four_nearest_enemies(ride):
    outlaws = [{"name": name, "side": "Outlaws", "at": [21, 20 + 2 * n]} for n, name in enumerate("WXYZ")]
    game = ride(others=outlaws)
    game.do("wheel")
    courses = [label for label in labels(game.script.asked[0]) if label.startswith("Head for")]
    assert courses == [f"Head for {name}" for name in "WXYZ"]
