"""Thickets and figures in the line of fire."""

import pytest

from sixgun.core import (
    DUCKED,
    KNOCKED_DOWN,
    GunState,
)

from .staging import FENCE, GRAZE, cal, gun, hits, miss, rolls

rule = pytest.mark.rule


THICKET = [{"kind": "scrub", "rect": [11, 17, 1, 2]}, {"kind": "woods", "rect": [12.5, 17, 1, 2]}]


@rule("NN-24")
@pytest.mark.parametrize(("dice", "fired"), [([3], 0), ([4, 2, 2, 2, 2], 1)])
def test_a_shot_through_thickets_must_beat_their_density(duel, dice, fired):
    s = duel(attacker="shotgun", terrain=THICKET, dice=dice)
    s.do("deliberate")
    assert len(rolls(s)) == fired
    assert gun(s) is (GunState.EMPTY if fired else GunState.READY)


@rule("NN-24")
def test_the_woods_that_hold_either_figure_do_not_count(duel):
    woods = [{"kind": "woods", "circle": [x, 18, 1.5]} for x in (10, 15)]
    s = duel(terrain=woods, dice=[2, 2])
    s.do("deliberate")
    assert rolls(s)[0].faces == (2, 2)


@rule("NN-24")
def test_no_shot_is_offered_that_no_die_could_allow(duel):
    s = duel(terrain=[{"kind": "woods", "circle": [x, 18, 0.4]} for x in (11, 12, 13)])
    assert not {"deliberate", "blaze", "aim"} & set(s.offered())


@rule("NN-27")
def test_a_figure_in_the_way_gives_cover_and_takes_each_hit_on_a_one_or_two(duel):
    s = duel(others=[cal(12, 18.5)], dice=[6, 6, 2, 2, 2, 2, 3, *GRAZE, *GRAZE])
    s.do("blaze")
    assert [hit.target.name for hit in hits(s)] == ["Cal", "Bart"]


@rule("NN-27")
def test_a_figure_farther_from_the_line_is_not_in_the_way_and_cover_counts_once(duel):
    assert miss(duel(others=[cal(12, 18.6)]), "deliberate") == 3
    assert miss(duel(others=[cal(12, 18)], terrain=[FENCE]), "deliberate") == 2


@rule("NN-24")
def test_a_shot_that_a_six_would_allow_is_offered_and_may_be_aimed(duel):
    s = duel(terrain=[*THICKET, {"kind": "woods", "rect": [13.7, 17, 0.5, 2]}])
    assert s.game.situation(s.attacker, s.target).density == 5
    assert {"deliberate", "blaze", "aim"} <= set(s.offered())


@rule("NN-27")
def test_a_figure_that_has_ducked_is_not_in_the_way(duel):
    s = duel(others=[cal(12, 18)])
    s["Cal"].conditions.append(DUCKED)
    assert miss(s, "deliberate") == 3


@rule("NN-27")
def test_the_nearest_figure_in_the_way_is_rolled_for_first_and_gets_in_the_way_once(duel):
    others = [cal(13.5, 18, name="Dan"), cal(12, 18)]
    s = duel(others=others, dice=[6, 6, 6, 2, 2, *(3, 2), 2, 1, *GRAZE * 3])
    s.do("blaze")
    assert [hit.target.name for hit in hits(s)] == ["Dan", "Cal", "Cal"]
    assert s.text.count("gets in the way") == 2


@rule("NN-21")
def test_a_hit_that_goes_astray_in_a_fight_strikes_one_of_the_targets_opponents_at_random(duel):
    s = duel(others=[cal(15, 18.9), cal(15, 17.1, name="Dan")], dice=[6, 2, 3, *GRAZE], cards=["Dan"])
    s.do("deliberate")
    assert [hit.target.name for hit in hits(s)] == ["Dan"]


@rule("NN-21")
def test_a_lone_opponent_is_struck_with_no_draw(duel):
    s = duel(others=[cal(15, 18.9)], dice=[6, 2, 3, *GRAZE])
    s.script.draw = lambda request: pytest.fail(f"a draw for {request.why}")
    s.do("deliberate")
    assert [hit.target.name for hit in hits(s)] == ["Cal"]


@rule("NN-21")
@pytest.mark.parametrize(("side", "conditions"), [("Outlaws", []), ("Law", [KNOCKED_DOWN])])
def test_the_targets_friend_or_a_fallen_enemy_beside_him_is_no_fight(duel, side, conditions):
    s = duel(others=[cal(15, 18.9, side)])
    s["Cal"].conditions += conditions
    assert miss(s, "Fire deliberately at Bart") == 3


@rule("NN-21", "NN-27")
def test_an_opponent_of_the_target_is_not_also_in_the_way(duel):
    assert miss(duel(others=[cal(14.1, 18)]), "deliberate") == 3 - 1
