"""Attacks from the saddle, and shots at a rider."""

import pytest

from sixgun.core import DUCKED, Attacked, Cover, Severity, Sight

rule = pytest.mark.rule

WALL = {"kind": "wall", "line": [[10.9, 10], [10.9, 26]]}


def steps(game, roll="shoot"):
    return game.game.prepare(roll, game.attacker).steps


@rule("MO-5")
def test_only_the_last_ride_counts_and_only_against_a_shot(ride):
    game = ride("exodus", dice=[1, 1, 1, 1, 1])
    game.do("ride")
    game.script.choices += ["2 dice"]
    game.do("ride")
    assert (steps(game), steps(game, "fight")) == (-2, 0)
    game.do("wheel")
    assert steps(game) == 0


@rule("MO-5")
def test_a_rider_who_has_moved_without_riding_has_no_penalty(ride):
    game = ride("exodus")
    game.attacker.moved = True
    assert steps(game) == 0


@rule("MO-5")
@pytest.mark.parametrize(("weapon", "fires"), [("pistol", True), ("sabre", False)])
def test_only_a_rider_with_a_gun_has_a_ride_that_can_end_in_a_shot(ride, weapon, fires):
    assert ("may-fire" in ride(rider=weapon).offer("ride").tags) is fires


@rule("MO-5")
@pytest.mark.parametrize("free", [False, True])
def test_the_shot_is_free_if_the_ride_was(ride, free):
    game = ride(rider="pistol", range=10, dice=[2, 3, 2, 2, 2, 2], choices=["2 dice", "blaze"])
    game.do("ride", free=free)
    assert [event.attack.free for event in game.events if isinstance(event, Attacked)] == [free]


@rule("MO-5")
def test_a_ride_that_is_part_of_another_action_still_spoils_the_shot(ride):
    game = ride(rider="pistol", range=10, dice=[2, 3, 2, 2, 2, 2], choices=["2 dice", "blaze"])
    game.game.perform(game.offer("ride"))
    assert "moving horse -2" in game.text


@rule("MO-1")
def test_aiming_does_not_turn_the_horse(ride):
    game = ride(rider="pistol", range=-5)
    game.do("aim")
    assert game.attacker.facing == 90


@rule("MO-1", "MO-3")
def test_a_rider_who_fights_does_not_turn_the_horse_and_rolls_for_control(ride, misses):
    game = ride(rider="sabre", range=-1.2, plugins=[misses], dice=[4])
    game.do("sabre")
    assert game.attacker.facing == 90
    assert "for control after the fight" in game.text


@rule("MO-1")
def test_a_rider_who_is_unhorsed_as_he_attacks_is_left_facing_his_enemy(ride, plugin, misses):
    fells = """
    @on(AttackEnded)
    def fell(game, event):
        game.impose(event.attack.attacker, KNOCKED_DOWN, because=None)
    """
    game = ride(rider="pistol", range=-5, plugins=[misses, plugin("fells", fells)])
    game.do("deliberate")
    assert game.attacker.facing == 270


@rule("MO-7")
def test_a_rider_keeps_soft_cover(ride):
    game = ride(range=8, terrain=[{"kind": "brush", "rect": [8, 16, 4, 4]}])
    assert game.game.situation(game.target, game.attacker).cover is Cover.SOFT


@rule("MO-7")
def test_a_rider_who_ducks_behind_a_wall_is_still_in_sight(ride):
    game = ride(range=8, terrain=[WALL])
    game.attacker.conditions.append(DUCKED)
    assert game.game.situation(game.target, game.attacker).sight is Sight.CLEAR


@rule("MO-7")
def test_a_large_figure_that_is_no_rider_keeps_its_cover(ride):
    game = ride(
        attacker={"critter": "grizzly"}, target="mounted=true", add=["critters"], range=8, terrain=[WALL]
    )
    assert game.game.situation(game.target, game.attacker).cover is Cover.SOLID


@rule("MO-7")
@pytest.mark.parametrize("hit", [{"kind": "blow"}, {"on_cover": True}])
def test_neither_a_blow_nor_a_shot_that_hit_cover_can_take_the_horse(ride, hit):
    game = ride(add=["one-wound"])
    game.hit(game.attacker, source=game.target, severity=Severity.GRAZE, **hit)
    assert game.game.state.rolled == 0
