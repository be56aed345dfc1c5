"""Guns that run empty or jam."""

import pytest

from sixgun.core import (
    GunState,
    hookimpl,
)

from .staging import GRAZE, add_on, gun, hits

rule = pytest.mark.rule


@rule("NN-25")
@pytest.mark.parametrize(
    ("dice", "scored", "state"),
    [
        ([6, 6, 1, 2, 2, 2], 2, "ready"),
        ([6, 6, 1, 1, 2, 2], 2, "empty"),
        ([6, 1, 1, 2, 2, 2], 0, "empty"),
        ([1, 2, 2, 2, 2, 2], 0, "empty"),
        ([6, 1, 1, 1, 2, 2], 0, "jammed"),
        ([2, 3, 4, 5, 2, 2], 0, "ready"),
    ],
)
def test_blazing_counts_the_ones_against_the_sixes(duel, dice, scored, state):
    s = duel(dice=dice + GRAZE * scored)
    s.do("blaze")
    assert (len(hits(s)), gun(s)) == (scored, state)
    assert ("blaze" in s.offered()) == (state == "ready")


@rule("NN-25")
@pytest.mark.parametrize(("die", "state"), [(2, "ruined"), (3, "jammed"), (4, "jammed"), (5, "ready")])
def test_fixing_a_jam(duel, die, state):
    s = duel(dice=[1, 1, 2, 2, 2, 2, die])
    s.do("blaze")
    s.do("fix-gun")
    assert gun(s) == state


@rule("NN-25")
@pytest.mark.parametrize("dice", [[6, 1, 1], [1, 1, 1]])
def test_a_bow_misses_on_ones_but_never_empties_or_jams(duel, dice):
    s = duel(attacker="bow", dice=dice)
    s.do("blaze")
    assert (hits(s), gun(s)) == ([], GunState.READY)


@rule("NN-25")
@pytest.mark.parametrize(("ammo", "scored", "state"), [("blaze", 1, "ready"), ("all", 0, "empty")])
def test_deliberate_fire_counts_ones_only_by_option(duel, ammo, scored, state):
    s = duel(options={"no-name-shooting": {"ammo": ammo}}, dice=[6, 1, 1] + GRAZE * scored)
    s.do("deliberate")
    assert (len(hits(s)), gun(s)) == (scored, state)


@pytest.mark.parametrize("weapon", ["pistol", "shotgun"])
def test_a_roll_that_another_rule_has_settled_scores_nothing_and_spares_the_gun(duel, weapon):
    @hookimpl
    def review_roll(roll):
        roll.tags += ("settled",)

    s = duel(attacker=weapon, plugins=[add_on(review_roll)], add=["add-on"], dice=[6, 6, 6, 1, 1, 1])
    s.do("blaze")
    assert (hits(s), gun(s)) == ([], GunState.READY)
