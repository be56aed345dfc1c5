"""Horses that bolt, and riders who flee."""

import pytest

from sixgun.core import BROKEN, DAZED, FLED

rule = pytest.mark.rule

EIGHT = [2, 2, 2, 2]
PAUSES = "@hookimpl\ndef adjust_move(move): move.pauses.append(1)"


def bolt(game):
    game.attacker.conditions.append("bolting")
    game.game.start_turn(game.attacker)


def flee(game):
    game.attacker.conditions.append(BROKEN)
    game.do("ride-off")


@rule("MO-4")
def test_a_bolting_horse_jumps_with_no_roll_but_the_one_to_stop_it(ride):
    game = ride(terrain=[{"kind": "fence", "line": [[13, 10], [13, 26]]}], dice=[*EIGHT, 3])
    bolt(game)
    assert (game.attacker.at, game.attacker.conditions) == ((18, 18), ["mounted", "bolting"])


@rule("MO-4")
def test_a_bolting_horse_carries_a_dazed_rider_the_whole_way(ride, plugin):
    game = ride(plugins=[plugin("pauses", PAUSES)], dice=[*EIGHT, 3])
    game.attacker.conditions.append(DAZED)
    bolt(game)
    assert game.attacker.at == (18, 18)


@rule("MO-4", "MO-7")
def test_a_bolting_horse_collides_with_a_friend_s_horse(ride):
    game = ride(others=[{"name": "Cal", "side": "Law", "at": [15, 18], "mounted": True}], dice=[*EIGHT, 3])
    bolt(game)
    assert game.game.space.contacts(game.attacker) == [game["Cal"]]
    assert game.attacker.at[0] < 15


@rule("MO-4")
def test_the_rider_of_a_bolting_horse_strikes_no_blow_in_passing(ride):
    game = ride(rider="sabre", target={"at": [15, 19.5]}, dice=[*EIGHT, 3])
    bolt(game)
    assert (game.attacker.at, game.script.asked) == ((18, 18), [])


@rule("MO-4")
def test_the_rider_of_a_bolting_horse_cannot_shoot(ride):
    game = ride(rider="pistol", range=5)
    game.attacker.conditions.append("bolting")
    assert [offer for offer in game.game.offers(game.attacker) if offer.attack] == []


@rule("MO-1", "CO-25")
@pytest.mark.parametrize(
    ("at", "end"), [([24, 8], (24, 2)), ([24, 28], (24, 34)), ([40, 18], (46, 18)), ([8, 18], (2, 18))]
)
def test_a_broken_rider_makes_for_the_nearest_edge_with_all_his_dice(ride, at, end):
    game = ride(attacker={"mounted": True, "at": at}, dice=[1] * 6)
    flee(game)
    assert (game.attacker.at, game.script.asked) == (end, [])


@rule("MO-1", "CO-25")
def test_he_takes_every_leg_that_his_grade_allows(ride):
    game = ride(rider="rider=good", dice=[1] * 6)
    flee(game)
    assert (game.attacker.at, game.script.asked) == ((4, 18), [])


@rule("MO-1", "CO-25")
def test_he_prefers_a_far_edge_to_one_that_he_cannot_reach(ride):
    game = ride(
        attacker={"mounted": True, "at": [4, 17]},
        terrain=[{"kind": "cliff", "rect": [0, 0, 2, 36]}],
        dice=[3] * 6,
    )
    flee(game)
    assert (game.attacker.facing, FLED in game.attacker.conditions) == (180, True)


@rule("MO-1", "CO-25")
def test_walled_in_he_takes_the_longest_run(ride):
    around = ([6, 15, 2, 6], [30, 15, 2, 6], [8, 15, 22, 2], [8, 19, 22, 2])
    game = ride(terrain=[{"kind": "cliff", "rect": rect} for rect in around], dice=[1] * 6)
    flee(game)
    assert game.attacker.at == (16, 18)


@rule("MO-1", "MO-6")
def test_he_rides_down_an_enemy_in_his_way_and_stops_for_no_friend(ride):
    game = ride(range=-3, others=[{"name": "Cal", "side": "Law", "at": [5, 19.5]}], dice=[*[1] * 6, 4, 4])
    flee(game)
    assert "bears down on Bart" in game.text
    assert (game.attacker.at, game.script.asked) == ((4, 18), [])
