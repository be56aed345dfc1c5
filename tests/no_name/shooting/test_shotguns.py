"""A shotgun's power and spread."""

import pytest

from sixgun.core import (
    KNOCKED_OUT,
    Attack,
    GunState,
    Kind,
    Sight,
    Situation,
    hookimpl,
)

from .staging import GRAZE, WALL, add_on, cal, gun, hits, miss, rolls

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


def spread_attacks(s):
    return {roll.attack.target.name: roll.attack for roll in rolls(s)}


@rule("NN-26")
def test_the_spread_spares_the_shooter_and_the_unconscious_and_a_miss_hits_nobody(duel):
    others = [cal(11.6, 18.7, "Outlaws"), cal(11.6, 17.3, "Outlaws", name="Dan")]
    s = duel(attacker="shotgun", range=1, others=others, dice=[2] * 20)
    s["Dan"].conditions.append(KNOCKED_OUT)
    s.game.attack(Attack(s.attacker, s.target, s.attacker.weapons[0], Kind.SHOOT, Situation(1), "deliberate"))
    s.script.dice.clear()
    assert (list(spread_attacks(s)), hits(s)) == (["Bart", "Cal"], [])


@rule("NN-26")
def test_the_spread_does_not_reach_a_figure_that_is_out_of_sight(duel):
    @hookimpl
    def adjust_situation(target, situation):
        if target.name == "Cal":
            situation.sight = Sight.BLOCKED

    others = [cal(15, 19, "Outlaws")]
    s = duel(attacker="shotgun", others=others, plugins=[add_on(adjust_situation)], add=["add-on"])
    miss(s, "Blaze away at Bart")
    assert list(spread_attacks(s)) == ["Bart"]


@rule("NN-26", "NN-28")
@pytest.mark.parametrize(
    ("ducked", "shot", "mode"),
    [
        ("Cal", "Fire deliberately at Bart", "covering"),
        ("Bart", "Covering fire at Bart", "deliberate"),
        ("Bart", "Covering fire, blazing, at Bart", "blaze"),
    ],
)
def test_the_spread_is_covering_fire_only_for_a_figure_that_has_ducked(duel, ducked, shot, mode):
    s = duel(attacker="shotgun", terrain=[WALL], others=[cal(15, 19, "Outlaws")])
    s.do("duck-back", s[ducked])
    miss(s, shot)
    assert spread_attacks(s)["Cal"].mode == mode


@rule("NN-26")
def test_the_spread_of_an_aimed_shot_is_aimed_too_and_at_the_targets_range(duel):
    s = duel(attacker="shotgun", range=6, others=[cal(16.3, 18.9, "Outlaws")])
    s.do("Aim at Bart")
    miss(s, "aimed")
    assert [roll.steps for roll in rolls(s)] == [4 + 4, 4 + 4 - 1]


@rule("NN-26")
@pytest.mark.parametrize(
    ("weapon", "tags", "dice"),
    [
        ("shotgun", ("further", "template"), 3),
        ("shotgun", ("further",), 4),
        ("pistol", ("further", "template"), 3),
    ],
)
def test_only_a_further_target_of_a_spreading_guns_area_costs_the_die(duel, weapon, tags, dice):
    s = duel(attacker=weapon, dice=[2] * dice)
    attack = s.offer("deliberate").attack
    attack.tags = tags
    s.game.attack(attack)
    assert rolls(s)[0].steps == dice
