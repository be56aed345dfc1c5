"""Losing control of a team, runaways and overturning."""

import pytest

from sixgun.core import DAZED, KNOCKED_DOWN, Cover, Severity

rule = pytest.mark.rule

FAILS, BUCKS, REARS, BOLTS = 3, 1, 3, 5
GRAZES = [1, 1]
"""The falls of the two aboard."""


def wound(s, severity=Severity.LIGHT, times=1):
    s.hit(s.attacker, kind="blast", source=None, severity=severity, times=times)


def is_rolling(s):
    return "Jump" in s.offer("get-off", s["Cal"]).label


@pytest.fixture
def runaway(rolling):
    def make(dice=(), **more):
        s = rolling(dice=[FAILS, BOLTS, *dice], **more)
        wound(s)
        return s

    return make


@rule("WG-4", "WG-7")
def test_a_driver_rolls_once_for_the_wounds_of_an_attack_and_a_passenger_never(rolling):
    s = rolling(dice=[4])
    s.hit(s["Cal"], source=s.target, severity=Severity.LIGHT)
    wound(s, Severity.GRAZE)
    wound(s, times=2)
    assert (s.text.count("for control"), is_rolling(s)) == (1, True)


@rule("WG-4")
def test_a_rearing_team_stops_and_dazes_the_driver(rolling):
    s = rolling(dice=[FAILS, REARS])
    wound(s)
    assert (s.attacker.conditions, is_rolling(s)) == ([DAZED], False)


@rule("WG-4")
def test_a_bucking_team_stops_and_fails_to_overturn_on_a_four(rolling):
    s = rolling(dice=[FAILS, BUCKS, 4])
    wound(s)
    assert (s["Cal"].carried_by, is_rolling(s)) == ("Stage", False)


@rule("WG-4", "WG-6")
def test_overturning_throws_everyone_and_leaves_cover_that_nobody_can_board(rolling):
    s = rolling(target={"at": [13, 4]}, dice=[FAILS, BUCKS, 3, 1, 4])
    wound(s)
    assert [(s[name].carried_by, s[name].conditions) for name in ("Abe", "Cal")] == [
        (None, [KNOCKED_DOWN])
    ] * 2
    assert [each.points for each in s["Cal"].wounds] == [2]
    s["Cal"].conditions.clear()
    s.game.space.set_down(s["Cal"], (13, 11.6))
    assert s.game.situation(s.target, s["Cal"]).cover is Cover.WOODEN
    assert "board" not in s.offered(s["Cal"])


@rule("WG-4")
def test_a_driver_s_death_loses_control_only_of_a_rolling_wagon(coach, rolling):
    standing, moving = coach(), rolling(dice=[BOLTS])
    for s in (standing, moving):
        wound(s, Severity.DEAD)
        s.do("take-reins", s["Cal"])
    assert ["haul-in" in s.offered(s["Cal"]) for s in (standing, moving)] == [False, True]


@rule("WG-5")
def test_a_runaway_goes_four_dice_at_each_round_s_end_until_it_is_hauled_in(runaway):
    s = runaway([1, 2, 3, 4, FAILS, 1, 1, 1, 1, 4])
    s.attacker.used.clear()
    assert "drive" not in s.offered()
    for x in (23, 27):
        s.game.end_round()
        assert s.prop.at == (x, 10)
        s.do("haul-in")
    s.game.end_round()
    assert (s.prop.at, "drive" in s.offered()) == ((27, 10), True)


@rule("WG-5")
def test_a_runaway_tramples_friends_with_no_control_roll(runaway):
    s = runaway([3, 3, 3, 3, 3, 1], others=[{"name": "Dan", "side": "Law", "at": [22, 10]}])
    s.game.end_round()
    assert (s["Dan"].conditions, s.prop.at[0]) == ([KNOCKED_DOWN], pytest.approx(25, abs=0.02))


@rule("WG-5", "WG-6")
@pytest.mark.parametrize(("dice", "carrier"), [([3, *GRAZES], None), ([4], "Stage")])
def test_a_runaway_that_collides_overturns_on_a_three(runaway, dice, carrier):
    s = runaway([3, 3, 3, 3, *dice], terrain=[{"kind": "tree", "circle": [24, 10, 1]}])
    for _ in range(2):
        s.game.end_round()
    assert s["Cal"].carried_by == carrier


@rule("WG-5")
def test_an_empty_runaway_stops(runaway):
    s = runaway([4, 4])
    for name in ("Abe", "Cal"):
        s.do("get-off", s[name])
    s.game.end_round()
    s.do("board")
    assert (s.prop.at, "Jump" in s.offer("get-off").label) == ((13, 10), False)


@rule("WG-7")
@pytest.mark.parametrize(
    ("dice", "wounds", "carrier"),
    [([3, 1, 4], 1, "Stage"), ([2, 4, 4], 0, "Stage"), ([2, 5, *GRAZES], 0, None)],
)
def test_a_shot_at_the_driver_takes_the_team_on_a_two_and_then_overturns_on_a_five(
    coach, dice, wounds, carrier
):
    s = coach(dice=dice)
    s.hit(s.attacker, source=s.target)
    assert (len(s.attacker.wounds), s.attacker.carried_by) == (wounds, carrier)


@rule("WG-7")
def test_a_shot_from_aboard_never_takes_the_team(coach):
    s = coach(wagon={"passengers": ["Cal", "Bart"]})
    s.hit(s.attacker, source=s.target, severity=Severity.GRAZE)
    assert s.game.state.rolled == 0
