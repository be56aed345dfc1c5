"""The option `hits_on`."""

from fractions import Fraction

import pytest

from sixgun.core import GunState, HitsTaken, InputError, Kind, Situation, Threat
from sixgun.studies import odds_of

rule = pytest.mark.rule


@pytest.fixture
def fives(duel):
    return lambda face=5, **keys: duel(options={"no-name-shooting": {"hits_on": face}}, **keys)


def hits(s, action, dice):
    s.script.dice = [*dice, *[1] * 12]
    s.do(action)
    s.script.dice = []
    return sum(len(event.hits) for event in s.events if isinstance(event, HitsTaken))


@rule("NN-22")
@pytest.mark.parametrize(("dice", "scored"), [([4, 4, 4], 0), ([5, 2, 2], 1), ([6, 5, 2], 1)])
def test_a_deliberate_shot_hits_on_that_face_or_a_higher_one(fives, dice, scored):
    assert hits(fives(), "deliberate", dice) == scored


@rule("NN-25")
def test_the_ones_of_a_blazing_shot_are_set_against_every_scoring_die(fives):
    s = fives()
    assert hits(s, "blaze", [6, 5, 1, 1, 2, 2]) == 2
    assert s.attacker.weapons[0].state is GunState.EMPTY
    s = fives()
    assert hits(s, "blaze", [5, 1, 1, 2, 2, 2]) == 0
    assert "A miss (more 1s than 5s and 6s), and the gun is empty." in s.text


@rule("NN-23")
@pytest.mark.parametrize(("dice", "scored"), [([5, 5, 2], 1), ([6, 4, 4], 0)])
def test_a_lucky_shot_needs_two_scoring_dice(fives, dice, scored):
    assert hits(fives(range=20), "deliberate", dice) == scored


@rule("NN-30")
def test_both_sides_of_a_fight_score_on_it(fives):
    assert hits(fives(attacker="", target="", range=1), "fight", [5, 5, 6, 5, 4]) == 2


@pytest.mark.parametrize("face", [2, 5])
def test_a_bot_expects_as_many_hits_as_the_dice_give(fives, face):
    s = fives(face)
    assert s.view().worth(s.offer("deliberate")) == pytest.approx(1 - ((face - 1) / 6) ** 3)


def test_a_bot_weighs_a_fight_by_it(fives):
    s = fives(4)
    blow = Threat(class_="gunman", weapon="knife", kind=Kind.FIGHT, situation=Situation(1, contact=True))
    # Three coins against two: a lead of 1, 2 or 3 comes 10, 5 and 1 times in 32.
    weight = min(1, 1 + 0.2 * s.game.rules.weapons["knife"].blow_power)
    assert s.view().worth(blow) == pytest.approx(weight * 23 / 32)


def test_exact_odds_follow_it(fives):
    s = fives()
    assert odds_of(s.game, s.offer("deliberate")).hits[1] == pytest.approx(1 - Fraction(4, 6) ** 3)


def test_a_face_of_one_is_refused(fives):
    with pytest.raises(InputError, match="hits_on"):
        fives(1)
