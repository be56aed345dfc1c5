"""The public verbs, used on figures that are not in the saddle."""

import pytest

from sixgun.core import KNOCKED_DOWN
from sixgun.plugins.mounted import MOUNTED, roll_for_control, roll_for_horse, throw_rider, trample, unhorse


@pytest.mark.rule("MO-3", "MO-4")
def test_the_rolls_for_control_and_for_the_horse_leave_the_outcome_to_the_caller(ride):
    s = ride(dice=[3, 4, 2, 3, 5])
    assert [roll_for_control(s.game, s.target, "of the mule") for _ in range(2)] == [False, True]
    assert [roll_for_horse(s.game, s.target) for _ in range(3)] == ["bucks", "rears", "bolts"]
    assert s.target.conditions == []


@pytest.mark.rule("MO-4")
def test_anyone_can_be_thrown(ride):
    s = ride("liberty", dice=[3])
    throw_rider(s.game, s.target)
    assert (s.target.conditions, [wound.points for wound in s.target.wounds]) == ([KNOCKED_DOWN], [1])
    assert not s.game.state.markers


@pytest.mark.rule("MO-2")
def test_unhorsing_leaves_a_rider_on_his_feet_and_anyone_else_alone(ride):
    s = ride()
    assert s.attacker.conditions == [MOUNTED]
    for figure in (s.attacker, s.target):
        unhorse(s.game, figure)
    assert (s.attacker.conditions, list(s.game.state.markers)) == ([], ["Abe's horse"])


@pytest.mark.rule("MO-6")
def test_trampling_makes_no_control_roll_of_its_own(ride):
    s = ride("liberty", dice=[3, 2])
    trample(s.game, s.attacker, s.target)
    assert (s.target.conditions, [wound.points for wound in s.target.wounds]) == ([KNOCKED_DOWN], [2])
