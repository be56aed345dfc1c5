"""The enemies that a critter can turn after, and the way that it sets out. Abe is a puma at (10, 18)."""

import pytest

from sixgun.core import BROKEN, DAZED, KNOCKED_OUT

pytestmark = pytest.mark.rule("CR-2")

PUMA = {"critter": "puma", "facing": "west"}
HUT = {"kind": "building", "rect": [12, 12, 6, 12], "doors": [[12, 18], [18, 18]]}


def man(name, x, y, side="Outlaws", **keys):
    return {"name": name, "side": side, "at": [x, y], **keys}


def ways(game):
    """The bearing on which Abe would set out after each enemy, in the order offered."""
    game.do("critter-quiet-turn")
    options = game.script.asked[-1].options
    return [(option.value.name, option.bearing) for option in options if option.name == "critter-head-for"]


def test_it_can_head_for_the_three_nearest_enemies(wild):
    game = wild(PUMA, range=9, others=[man("Cy", 10, 25), man("Dud", 10, 10), man("Eli", 30, 30)])
    assert ways(game) == [("Cy", 0), ("Dud", 180), ("Bart", 90)]


@pytest.mark.parametrize(("facing", "offered"), [(90, False), (90.9, False), (91, True), (89, True)])
def test_it_is_not_offered_a_turn_of_less_than_a_degree(wild, facing, offered):
    assert bool(ways(wild(PUMA | {"facing": facing}))) is offered


def test_a_small_critter_can_turn_right_about(wild, turn):
    game = wild(PUMA)
    turn(game, "head-for")
    assert game.attacker.facing == 90


@pytest.mark.parametrize("poor", ["broken", "indoors", "a snake"])
def test_a_poor_prey_comes_after_a_good_one_that_is_farther_off(wild, poor):
    game = wild(
        PUMA,
        "rattlesnake" if poor == "a snake" else "pistol",
        range=4,
        others=[man("Cy", 10, 30)],
        terrain=[HUT] * (poor == "indoors"),
    )
    game.target.conditions += [BROKEN] * (poor == "broken")
    assert [name for name, _ in ways(game)] == ["Cy", "Bart"]


def test_a_herd_takes_its_bearing_from_the_animal_nearest_to_the_prey(wild):
    steer = {"critter": "longhorn", "herd": "red", "facing": "west"}
    others = [man("Blue", 40, 8, "Law", **steer), man("Dun", 40, 10, "Law", **steer)]
    assert ways(wild(steer, others=others)) == [("Bart", 0)]


@pytest.mark.parametrize(
    ("x", "y", "bearing"), [(12, 18, 130), (12, 17.7, 70), (12.5, 18, 110), (13.4, 18, 90)]
)
def test_it_swerves_by_twenty_degrees_at_a_time_round_a_friend_who_is_close_ahead(wild, x, y, bearing):
    assert ways(wild(PUMA, others=[man("Cal", x, y, "Law")])) == [("Bart", bearing)]


@pytest.mark.parametrize(("fate", "straight"), [(BROKEN, True), (KNOCKED_OUT, False)])
def test_it_goes_straight_at_another_enemy_in_the_way_unless_he_is_senseless(wild, fate, straight):
    game = wild(PUMA, others=[man("Cy", 12, 18)])
    game["Cy"].conditions.append(fate)
    assert (ways(game)[0] == ("Bart", 90)) is straight


def test_it_does_not_swerve_for_one_of_its_own_herd(wild):
    steer = {"critter": "longhorn", "herd": "red", "facing": "west"}
    game = wild(steer, others=[man("Blue", 12, 18, "Law", **steer)])
    game["Blue"].conditions.append(DAZED)
    assert ways(game) == [("Bart", 90)]


def test_it_swerves_for_the_best_prey_and_knows_how_far_the_leg_is(wild):
    others = [man("Cal", 10.3, 20, "Law"), man("Cy", 10, 28)]
    swerving, straight = wild(PUMA, others=others), wild(PUMA, target={"at": [16, 26]})
    assert (ways(swerving), ways(straight)) == ([("Cy", 340), ("Bart", 90)], [("Bart", 36.87)])
    assert [game.script.asked[-1].options[0].pursuit.inches for game in (swerving, straight)] == [2.5, 10]


def test_hemmed_in_by_friends_it_faces_its_prey(wild):
    around = [(11, 18), (9, 18), (10, 19), (10, 17)]
    friends = [man(name, *at, "Law") for name, at in zip("WXYZ", around, strict=True)]
    assert ways(wild(PUMA, others=friends)) == [("Bart", 90)]


def test_it_makes_for_the_corner_of_a_cliff(wild):
    game = wild(PUMA, range=12, terrain=[{"kind": "cliff", "rect": [15, 2, 2, 20]}])
    [(_, bearing)] = ways(game)
    assert 40 < bearing < 51  # the corner itself, at (15, 22), bears 51 degrees


def test_it_goes_straight_at_a_man_who_stands_in_front_of_a_cliff(wild):
    game = wild(PUMA, range=4.5, terrain=[{"kind": "cliff", "rect": [15, 2, 2, 20]}])
    assert ways(game) == [("Bart", 90)]


@pytest.mark.parametrize(("number", "bearing"), [(7, 30), (8, 150), (15, 150), (16, 30)])
def test_it_goes_round_a_building_and_tries_the_other_way_every_eight_rounds(wild, number, bearing):
    game = wild(PUMA, range=12, terrain=[HUT])
    game.game.state.round = number
    assert ways(game) == [("Bart", bearing)]


def test_it_makes_for_the_door_of_a_man_who_is_indoors(wild):
    assert ways(wild(PUMA, range=4, terrain=[HUT])) == [("Bart", 90)]
