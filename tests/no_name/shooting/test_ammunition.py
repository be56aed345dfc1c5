"""Guns that run empty or jam."""

import pytest

from sixgun.core import (
    GunState,
    Tone,
    hookimpl,
)

from .staging import GRAZE, add_on, gun, hits, rolls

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


@rule("NN-25", "NN-26")
@pytest.mark.parametrize("weapon", ["pistol", "shotgun"])
def test_a_steady_shot_ignores_its_ones_and_leaves_the_gun_loaded(duel, weapon):
    s = duel(attacker=weapon, dice=[6, 1, 1, 1, 2, 2, *GRAZE])
    attack = s.offer("blaze").attack
    attack.tags += ("steady",)
    s.game.attack(attack)
    assert (len(hits(s)), gun(s)) == (1, GunState.READY)


@rule("NN-22", "NN-23", "NN-25", "NN-26")
@pytest.mark.parametrize(
    ("weapon", "inches", "dice", "passed", "cited"),
    [
        ("pistol", 5, [6, 2, 2, 2, 2, 2, *GRAZE], True, "NN-22"),
        ("pistol", 5, [6, 1, 1, 2, 2, 2], False, "NN-25"),
        ("shotgun", 5, [2] * 6, False, "NN-26"),
        ("citizen bow", 20, [6, 2, 2], False, "NN-23"),
    ],
)
def test_a_roll_passes_if_it_hits_and_its_verdict_cites_the_rule_that_decided_it(
    duel, weapon, inches, dice, passed, cited
):
    s = duel(attacker=weapon, range=inches, dice=dice)
    s.do("blaze")
    assert rolls(s)[0].passed is passed
    assert [line.rule for line in s.lines if line.tone is Tone.VERDICT] == [cited]


@rule("NN-25")
@pytest.mark.parametrize(
    ("dice", "verdict"),
    [
        ([2, 2, 2, 2, 2, 2], "A miss."),
        ([1, 1, 2, 2, 2, 2], "A miss, and the gun jams."),
        ([6, 1, 1, 2, 2, 2], "A miss (more 1s than 6s), and the gun is empty."),
    ],
)
def test_the_ones_are_blamed_for_a_miss_only_if_it_showed_a_six(duel, dice, verdict):
    s = duel(dice=dice)
    s.do("blaze")
    assert s.text.splitlines()[-1] == verdict
