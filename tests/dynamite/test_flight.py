"""A lob from the guess to where the stick comes to rest, and what the players are told of it."""

import math

import pytest

from sixgun.core import DAZED, Kind, Severity, Wound
from sixgun.testing import ScriptError

rule = pytest.mark.rule
BULLSEYE = [5, 1]
FAR = {"range": 30}
REAL = {"scenario": {"table": None}}
ON_THE_ROOF = {"at": [26, 20], "roof": True}


def hut(west, width=2):
    """A building with no openings, across the line from 15 to 21 north."""
    return {"kind": "building", "rect": [west, 15, width, 6]}


@rule("DY-2")
def test_a_lob_is_not_among_the_shots_at_a_given_target(keg):
    s = keg()
    assert "lob" in [offer.name for offer in s.game.offers(s.attacker, only=Kind.SHOOT)]
    assert "lob" not in [offer.name for offer in s.game.offers(s.attacker, targets=[s.target])]


@rule("DY-2")
@pytest.mark.parametrize(("cannot", "facing"), [({}, 180), ({"turn": "NN-42"}, 90)])
def test_the_thrower_turns_to_the_point_if_he_can(keg, cannot, facing):
    s = keg(dice=BULLSEYE)
    s.attacker.cannot.update(cannot)
    s.do("lob", at=(10, 8))
    assert s.attacker.facing == facing


@rule("DY-2")
@pytest.mark.parametrize(("east", "capped"), [(28, False), (28.5, True)])
def test_the_thrower_is_told_when_his_guess_is_over_18_inches(keg, east, capped):
    s = keg(dice=BULLSEYE, **FAR)
    s.do("lob", at=(east, 18))
    assert ('It can fly no more than 18"' in s.text) is capped


@rule("DY-2")
@pytest.mark.parametrize(("longest", "half"), [(18, 9), (7, 4)])
def test_a_player_may_guess_any_whole_range_and_the_default_is_half_way(keg, longest, half):
    s = keg(estimate="ask", longest_throw=longest, dice=BULLSEYE, **FAR)
    s.do("lob", at=(15, 18))
    guesses = [option.value for option in s.script.asked[0].options]
    assert (guesses[0], sorted(guesses)) == (half, list(range(1, longest + 1)))


@rule("DY-2")
@pytest.mark.parametrize(
    ("guess", "measured", "flies", "accurate"),
    [(8.3, 7.3, 8.3, True), (8, 6.99, 8, False), (6, 7, 6, True), (0.5, 2, 1, True), (0, 3, 1, False)],
)
def test_at_a_real_table_a_guess_of_an_inch_or_more_is_measured(keg, guess, measured, flies, accurate):
    s = keg(estimate="dice", dice=BULLSEYE, choices=[guess, measured], **REAL)
    s.do("lob")
    assert f'It comes down {flies}" from him' in s.text
    assert ("dead accurate" in s.text) is accurate


@rule("DY-2")
def test_at_a_real_table_an_exact_throw_asks_only_for_the_range(keg):
    s = keg(attacker="dynamite=1", dice=BULLSEYE, choices=[7], **REAL)
    s.do("lob")
    about_the_lob = [asked.prompt for asked in s.script.asked if not asked.prompt.startswith("Who")]
    assert about_the_lob == ["How far is the point aimed at from Abe, in inches?"]
    assert 'It comes down 7" from him' in s.text


@rule("DY-2")
@pytest.mark.parametrize(("east", "guess"), [(19.5, 10), (20.5, 10), (14, 17), (27, 4)])
def test_a_wrong_guess_keeps_to_the_line_of_the_throw(keg, stick, east, guess):
    s = keg(estimate="ask", choices=[f'{guess}"'], dice=BULLSEYE, **FAR)
    s.do("lob", at=(east, 18))
    assert stick(s) == (10 + guess, 18)
    assert "comes down" not in s.text


@rule("DY-2", "DY-4")
@pytest.mark.parametrize(
    ("east", "guess", "lands", "stopped"),
    [
        (17, 11, 20.4, True),
        (20.1, 11, 20.4, True),
        (17, 13, 23, False),
        (25, 7, 17, False),
        (25, 3, 11.9, True),
        (14.6, 4, 11.9, True),
    ],
)
def test_a_wrong_guess_flies_over_buildings_unless_it_comes_down_on_one(
    keg, stick, east, guess, lands, stopped
):
    s = keg(estimate="ask", terrain=[hut(12, 2.5), hut(20.5)], choices=[f'{guess}"'], dice=BULLSEYE, **FAR)
    s.do("lob", at=(east, 18))
    assert stick(s) == (lands, 18)
    assert ("It is stopped short." in s.text) is stopped


@rule("DY-2")
def test_a_slanting_throw_that_overshoots_a_building_keeps_its_line(keg, stick):
    barn = {"kind": "building", "rect": [14, 24, 6, 3]}
    s = keg(estimate="ask", terrain=[barn], choices=['15"'], dice=BULLSEYE, **FAR)
    s.do("lob", at=(13, 22))
    assert stick(s) == (19, 30)


@rule("DY-2", "DY-3")
def test_a_weak_throw_from_a_roof_falls_short_of_a_building_that_it_was_to_clear(keg, stick, shack):
    roofed = shack | {"height": 3, "stairs": [[28, 18]]}
    s = keg(attacker=ON_THE_ROOF | {"tags": ["drunk"]}, terrain=[roofed, hut(14)], dice=BULLSEYE, **FAR)
    s.do("lob", at=(12, 20))
    assert stick(s) == (19, 20)


@rule("DY-2", "DY-3")
def test_a_throw_too_weak_to_leave_the_roof_drops_outside_the_wall(keg, stick, shack):
    roofed = shack | {"height": 3, "stairs": [[28, 18]]}
    s = keg(attacker=ON_THE_ROOF | {"tags": ["drunk"]}, terrain=[roofed], dice=BULLSEYE, **FAR)
    s.do("lob", at=(20, 20))
    assert stick(s) == (21.9, 20)
    assert "It is stopped short." in s.text


@rule("DY-2")
def test_a_guess_too_long_for_the_table_stops_on_its_line_at_the_edge(keg, stick):
    s = keg(attacker={"at": [10, 5.2]}, estimate="ask", choices=['7"'], dice=BULLSEYE, **FAR)
    s.do("lob", at=(13, 1.2))
    assert stick(s) == (13.6, 0.4)
    assert "It is stopped short." in s.text


@rule("DY-2")
def test_from_a_roof_the_point_is_in_the_open_and_within_18_inches(keg, shack):
    s = keg(attacker=ON_THE_ROOF, terrain=[shack | {"height": 3, "stairs": [[28, 18]]}], **FAR)
    allows = s.offer("lob").where.allows
    assert [allows((east, 20)) for east in (7.9, 8, 21.5, 22.5)] == [False, True, True, False]


@rule("DY-3")
def test_a_ruined_arm_halves_a_throw_with_no_wound_to_show_for_it(keg, stick):
    s = keg(dice=BULLSEYE, **FAR)
    s.attacker.cannot["right arm"] = "DY-8"
    s.do("lob", at=(20, 18))
    assert stick(s) == (15, 18)


@rule("DY-3")
def test_two_wounds_to_the_arm_halve_a_throw_once(keg, stick):
    s = keg(dice=BULLSEYE, **FAR)
    s.attacker.wounds += [Wound(Severity.SERIOUS, "right arm")] * 2
    s.do("lob", at=(20, 18))
    assert stick(s) == (15, 18)


@rule("DY-4")
@pytest.mark.parametrize(("hour", "finer", "degrees"), [(12, 1, -12.5), (3, 6, 102.5), (7, 3, 207.5)])
def test_the_arrow_is_a_d12_clock_turned_by_up_to_half_an_hour(keg, stick, hour, finer, degrees):
    s = keg(accurate_scatter=1, dice=[1, 6, hour, finer], **FAR)
    s.do("lob", at=(10, 26))
    angle = math.radians(degrees)
    assert stick(s) == (10 + 6 * math.sin(angle), 26 + 6 * math.cos(angle))


@rule("DY-4")
def test_the_clock_has_twelve_hours(keg):
    s = keg(dice=[1, 6, 13], **FAR)
    with pytest.raises(ScriptError, match="1d12"):
        s.do("lob", at=(10, 26))


@rule("DY-4")
@pytest.mark.parametrize(
    ("degrees", "way"),
    [(22, "north"), (23, "north-east"), (180, "south"), (337, "north-west"), (338, "north")],
)
def test_a_scatter_on_a_map_is_told_by_the_nearest_point_of_the_compass(keg, degrees, way):
    s = keg(scatter="d6-table", dice=[3, 4], **FAR)
    angle = math.radians(degrees)
    s.do("lob", at=(10 + 10 * math.sin(angle), 18 + 10 * math.cos(angle)))
    assert f'It skitters 2" {way}.' in s.text


@rule("DY-4")
@pytest.mark.parametrize(
    ("hour", "way"),
    [(12, "straight on"), (3, "to the right"), (6, "back"), (9, "to the left"), (11, "toward 11 o'clock")],
)
def test_a_scatter_at_a_real_table_is_told_by_the_clock(keg, hour, way):
    s = keg(dice=[1, 4, hour], choices=[7], **REAL)
    s.do("lob")
    assert f'It skitters 2" {way}, as Abe sees it.' in s.text


@rule("DY-6")
@pytest.mark.parametrize(("dice", "inches"), [([6, 2, 7, 1], 4), ([5, 5], 0), ([6, 5, 7, 1], 1)])
def test_only_a_double_6_bounces_and_either_die_may_be_the_higher(keg, dice, inches):
    s = keg(scatter="two-dice", accurate_scatter=1, dice=dice, **FAR)
    s.do("lob", at=(20, 18))
    marker = s.game.state.markers["the first stick"]
    assert s.game.space.distance(marker, (20, 18)) == pytest.approx(inches, abs=0.02)


@rule("DY-7")
@pytest.mark.parametrize(("east", "told"), [(14, ' 6" from Bart.'), (13.9, ".")])
def test_a_stick_is_told_of_by_a_figure_within_6_inches(keg, east, told):
    s = keg(attacker={"at": [2, 18]}, dice=BULLSEYE)
    s.do("lob", at=(east, 18))
    assert f"The first stick lies sputtering{told}" in s.text


@pytest.mark.rule("DY-3")
def test_a_drunk_who_aims_long_is_told_by_the_enemy_that_he_means_to_reach(keg):
    s = keg(attacker={"tags": ["drunk"]}, range=9, dice=[5, 1])
    s.do("lob", at=(28, 18))
    assert 'lobs it toward Bart, aiming at a spot 18" off.' in s.text


@rule("DY-7")
def test_a_stick_on_a_figure_s_base_is_at_his_feet(keg):
    s = keg(attacker={"at": [2, 18]}, target={"at": [14, 18]}, dice=BULLSEYE)
    s.target.conditions.append(DAZED)
    s.do("lob", at=(14, 18))
    assert "The first stick lies sputtering at the feet of Bart." in s.text
