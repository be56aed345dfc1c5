"""Odds for figures in a given state, for riders and for critters, against counts of the dice."""

from fractions import Fraction
from math import comb

import pytest

from sixgun.api import Rules
from sixgun.core import Cover, InputError, Severity
from sixgun.studies import Shot, odds

QUICK = ["one-wound"]
"""These damage rules have few outcomes to count."""


def any_six(dice):
    return 1 - Fraction(5, 6) ** dice


def sixes(count, dice):
    return comb(dice, count) * Fraction(1, 6) ** count * Fraction(5, 6) ** (dice - count)


def deliberate(attacker, target="", rules=None):
    found = odds(Shot(attacker=attacker, target=target), 5, rules, budget=400, samples=10)
    assert found[0].action == "deliberate"
    assert found[0].exact
    return found[0]


@pytest.mark.parametrize(
    ("attacker", "target", "dice"),
    [
        ("pistol", "knocked-down", 3 + 2),
        ("pistol light-wound=head", "", 3 - 1),
        ("pistol flesh-wound=Right_Arm light-wound=head", "", 3 - 1 - 1),
        ("pistol light-wound=legs", "", 3),
        ("pistol serious-wound", "", 3 - 2),
    ],
)
def test_conditions_and_wounds_change_a_pistol_s_three_dice_at_close_range(attacker, target, dice):
    assert deliberate(attacker, target).to_hit == any_six(dice)


def test_a_serious_wound_in_the_arm_rules_out_a_long_gun():
    assert odds(Shot(attacker="rifle serious-wound=right-arm"), 8) == []


def test_a_club_s_condition_is_a_word(write):
    club = "extends = 'no-name'\n[[conditions]]\nname = 'Sun in the eyes'\nmodifiers = { shoot = -2 }"
    assert deliberate("pistol sun-in-the-eyes", rules=Rules(write("club.toml", club))).to_hit == any_six(1)


def test_a_wounded_target_dies_of_less():
    """Five damage kills, a serious wound is three, and a bullet does a d6: so 2 or more, and not 5."""
    rules = Rules(add="liberty-hits")
    assert deliberate("pistol", "", rules).harm[Severity.DEAD] == any_six(3) * Fraction(2, 6)
    assert deliberate("pistol", "serious-wound", rules).harm[Severity.DEAD] == any_six(3) * Fraction(5, 6)


def test_a_state_is_not_shaken_off_to_make_an_attack():
    assert odds(Shot(attacker="pistol knocked-down"), 5) == odds(Shot(attacker="pistol dazed"), 5) == []
    ducked = odds(Shot(attacker="pistol", target="ducked", cover=Cover.WOODEN), 5, budget=0, samples=10)
    assert {each.action for each in ducked} == {"covering"}


def test_a_shot_from_the_saddle_loses_a_die_for_each_die_of_the_ride_and_none_for_moving():
    rules = Rules(add=["mounted", *QUICK])
    found = odds(Shot(attacker="mounted rifle", moved=True), 8, rules)
    shots = {
        each.label.rpartition("ride of ")[2]: each.to_hit for each in found if each.action == "deliberate"
    }
    lucky = sixes(2, 3) + sixes(3, 3)
    assert shots == {"1 die": any_six(2), "2 dice": any_six(1), **{f"{n} dice": lucky for n in (3, 4, 5, 6)}}
    assert odds(Shot(attacker="mounted rifle"), 8, rules)[0].to_hit == any_six(3)


def test_a_critter_has_odds_for_each_of_its_attacks():
    """Claws roll 4 dice against the 2 of fists, and hit if they show more 6s."""

    def beats_fists(dice):
        return sum(sixes(a, dice) * sixes(d, 2) for a in range(dice + 1) for d in range(min(a, 3)))

    found = odds(Shot(attacker="critter=grizzly"), 1, Rules(add=["critters", "liberty-hits"]))
    assert [each.label.split()[1].strip(",") for each in found] == ["Jab", "Swing", "Belt"] * 2
    assert [each.to_hit for each in found] == [beats_fists(4 + steps) for steps in (1, 0, -1)] * 2
    assert found[4].label == "Attack: Swing, after Strength"
    assert found[4].down > found[1].down
    assert odds(Shot(attacker="critter=grizzly"), 6, Rules(add="critters")) == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("knocked-dwn", "did you mean 'knocked-down'"),
        ("light-wound=haed", "did you mean 'head'"),
        ("mounted", "--with mounted adds it"),
        ("critter=puma", "--with critters adds it"),
    ],
)
def test_a_state_that_the_rules_lack_is_refused(words, cause):
    with pytest.raises(InputError, match=f"^--target: .*{cause}"):
        odds(Shot(attacker="pistol", target=words), 5)
