"""A shotgun's power and spread."""

import pytest

from sixgun.core import (
    GunState,
)

from .staging import GRAZE, cal, gun, hits, rolls

rule = pytest.mark.rule


@rule("NN-26")
@pytest.mark.parametrize(("inches", "dice", "power"), [(3, 4, 1), (3.1, 4, 0), (6, 4, 0), (6.1, 2, -1)])
def test_a_shotgun_is_stronger_close_up_and_always_empties(duel, inches, dice, power):
    s = duel(attacker="shotgun", range=inches, dice=[6] * dice + GRAZE)
    s.do("deliberate")
    assert (hits(s)[0].power, gun(s)) == (power, GunState.EMPTY)


@rule("NN-26")
def test_a_shotgun_catches_those_within_an_inch_with_a_die_fewer(duel):
    others = [cal(15, 19, "Outlaws"), cal(15, 16.9, "Outlaws", name="Dan")]
    s = duel(attacker="shotgun", others=others, dice=[6, 2, 2, 2, 2, 2, 6, 1, 1, 1, 2, *GRAZE, *GRAZE])
    s.do("Blaze away at Bart")
    assert [roll.steps for roll in rolls(s)] == [6, 5]
    tags = {hit.attack.target.name: set(hit.attack.tags) - {"blazing"} for hit in hits(s)}
    assert tags == {"Bart": {"template"}, "Cal": {"template", "further"}}
    assert gun(s) is GunState.EMPTY


@rule("NN-25", "NN-26")
def test_a_jammed_shotgun_catches_nobody(duel):
    s = duel(attacker="shotgun", others=[cal(15, 19, "Outlaws")], dice=[1, 1, 2, 2, 2, 2])
    s.do("Blaze away at Bart")
    assert (len(rolls(s)), gun(s)) == (1, GunState.JAMMED)
