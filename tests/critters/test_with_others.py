"""Where critters meet other rules."""

import pytest

from sixgun.core import DAZED, DEAD, InputError
from sixgun.plugins.critters import endurance

rule = pytest.mark.rule


def test_a_critter_cannot_carry_dynamite(scene):
    with pytest.raises(InputError, match="dynamite: only a human"):
        scene(add=["critters", "dynamite"], attacker={"critter": "grizzly", "dynamite": 2})


@rule("CR-8")
@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
@pytest.mark.parametrize(("dice", "conditions"), [([2, 2, 2], []), ([2, 2, 3], [DEAD])])
def test_a_bullet_that_costs_a_snake_eight_kills_it(wild, variant, dice, conditions):
    game = wild("pistol", "rattlesnake", variant=variant, dice=dice, drop=["yeller"] * (variant == "exodus"))
    game.hit()
    assert game.target.conditions == conditions


@rule("CR-5", "CR-8")
@pytest.mark.parametrize(("dice", "left"), [([2, 2, 3], [DEAD]), ([1, 1, 1], [DAZED])])
def test_a_blast_kills_a_snake_as_a_bullet_does_and_never_floors_it(wild, dice, left):
    game = wild("pistol dynamite=1", "rattlesnake", add=["dynamite"], dice=dice)
    game.hit(kind="blast")
    assert game.target.conditions == left


@rule("CR-8", "UN-10")
@pytest.mark.parametrize("kind", ["rattlesnake", "grizzly"])
def test_grit_for_everyone_is_not_for_critters(wild, kind):
    game = wild("pistol", kind, variant="exodus", dice=[1, 1, 1])
    game.hit()
    assert (len(game.target.wounds), "Grit" in game.text) == (1, False)


@rule("CR-8", "UN-10")
def test_a_critter_that_is_given_grit_checks_it(wild):
    game = wild("pistol", {"critter": "grizzly", "grit": 5}, variant="exodus", dice=[6])
    game.hit()
    assert "Bart shrugs off the shot." in game.text


@rule("NN-30")
@pytest.mark.parametrize(("claws", "verdict"), [([1, 1, 1, 1], "A miss."), ([6, 1, 1, 1], "Warded off.")])
def test_a_defender_with_more_sixes_does_not_floor_a_critter(wild, turn, claws, verdict):
    game = wild(target="", range=1.2, dice=[*claws, 6, 6])
    turn(game, "attack")
    assert (game.attacker.conditions, game.target.wounds) == ([], [])
    assert game.text.endswith(verdict)


@rule("CR-8")
@pytest.mark.parametrize(
    ("source", "weapon", "power", "dice"),
    [
        ("", "fists", -2, 2),
        ("rifle", "rifle", -1, 2),
        ("knife", "knife", 0, 3),
        ("rattlesnake", "fangs", 0, 3),
    ],
)
def test_a_person_s_fist_or_club_rolls_two_dice_against_a_critter(wild, source, weapon, power, dice):
    game = wild(source, "grizzly", dice=[4] * dice)
    game.hit(kind="blow", weapon=weapon, power=power)
    assert endurance(game.game, game.target) == 40 - (4 * dice + power - 2)
