"""Thickets and figures in the line of fire."""

import pytest

from sixgun.core import (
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
