"""Shots by a figure that carries more than one gun."""

import pytest

from sixgun.core import KNOCKED_DOWN, GunState, Kind, Rolled

from .staging import gun, miss, rolls

rule = pytest.mark.rule

POCKET_PISTOL = {"weapons": {"pocket": {"like": "pistol", "ranges": [2, 6], "dice": [2, 1]}}}


def shots(s):
    return [(offer.name, offer.attack.weapon.name) for offer in s.game.offers(s.attacker, only=Kind.SHOOT)]


@rule("NN-20")
def test_a_gun_that_is_out_of_range_leaves_the_others_their_shots(duel):
    assert shots(duel(attacker="pistol rifle", range=30)) == [("deliberate", "rifle"), ("blaze", "rifle")]


@rule("NN-20", "NN-21")
@pytest.mark.parametrize(("inches", "guns"), [(6, ["pistol"]), (7, [])])
def test_two_pistols_are_offered_once_and_only_if_both_are_in_range(duel, inches, guns):
    s = duel(attacker={"weapons": ["pistol", "pocket"]}, range=inches, scenario=POCKET_PISTOL)
    assert [weapon for name, weapon in shots(s) if name == "both-blaze"] == guns


@rule("NN-21", "NN-22")
@pytest.mark.parametrize(
    ("class_", "names"),
    [
        ("gunman", ["deliberate", "blaze", "both-deliberate", "both-blaze"]),
        ("citizen", ["blaze", "both-blaze"]),
    ],
)
def test_two_pistols_are_fired_deliberately_only_by_a_class_that_can(duel, class_, names):
    assert [name for name, _ in shots(duel(attacker=f"{class_} pistol pistol"))] == names


@rule("NN-21")
def test_each_of_two_pistols_rolls_its_own_dice_and_is_told_by_its_hand(duel):
    s = duel(attacker={"weapons": ["pistol", "pocket"]}, scenario=POCKET_PISTOL)
    miss(s, "both-blaze")
    assert [roll.steps for roll in rolls(s)] == [3, 1]
    assert "Right hand, 3 dice" in s.text
    assert "Left hand, 1 die" in s.text


@rule("NN-21")
def test_the_second_pistol_is_not_fired_if_the_first_roll_floors_the_shooter(duel):
    s = duel(attacker="pistol pistol")
    s.game.watch(Rolled, lambda game, event: game.impose(event.figure, KNOCKED_DOWN, because=None))
    miss(s, "both-blaze")
    assert len(rolls(s)) == 1


@rule("NN-21", "NN-25")
@pytest.mark.parametrize("action", ["blaze", "both-blaze"])
def test_if_a_pistol_is_emptied_after_the_shot_is_chosen_the_spare_fires_alone(duel, action):
    s = duel(attacker="rifle pistol pistol", dice=[1, 1, 2, 2, 2, 2])
    offer = next(
        o for o in s.game.offers(s.attacker) if o.name == action and o.attack.weapon.name == "pistol"
    )
    s.attacker.weapons[1].state = GunState.EMPTY
    s.game.act(offer)
    assert [roll.steps for roll in rolls(s)] == [6]
    assert [gun(s, index) for index in range(3)] == ["ready", "empty", "jammed"]


@rule("NN-25")
def test_if_the_gun_is_emptied_after_the_shot_is_chosen_no_other_sort_stands_in(duel):
    s = duel(attacker="pistol rifle")
    offer = s.offer("blaze")
    s.attacker.weapons[0].state = GunState.EMPTY
    s.game.act(offer)
    assert s.text.endswith("He has no shot.")
