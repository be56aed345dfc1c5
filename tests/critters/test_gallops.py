"""What a step, a gallop or a leap does to the things in its way. Abe starts at (10, 18), facing east."""

import pytest

from sixgun.core import DAZED, DEAD, KNOCKED_DOWN, KNOCKED_OUT, SetOff
from sixgun.plugins.critters.state import CritterState, endurance

rule = pytest.mark.rule

AMBUSH = """
@hookimpl
def adjust_move(move):
    move.pauses.append(1)

@on(Moved)
def ambush(game, event):
    {}
"""


def fence(x):
    return {"kind": "fence", "line": [[x, 10], [x, 26]]}


def part(game):
    return game.game.part(CritterState)


def delays(game):
    return part(game).delays.get("Abe", 0)


def near(inches):
    """A critter is taken a tenth of an inch into an obstacle, and stops a hair short of a base."""
    return pytest.approx(inches, abs=0.11)


def other(x, y=18, name="Cal", **keys):
    return {"name": name, "side": "Law", "at": [x, y], **keys}


@rule("CR-2")
@pytest.mark.parametrize(("kind", "verb"), [("grizzly", "gallops"), ("puma", "bounds")])
def test_a_gallop_with_nothing_in_its_way_is_one_move_on_an_exact_heading(wild, turn, kind, verb):
    game = wild({"critter": kind, "facing": 37})
    turn(game, "step", "faster")
    assert [event.verb for event in game.events if isinstance(event, SetOff)] == ["steps", verb]
    assert game.attacker.facing == 37


@rule("CR-2")
def test_a_dazed_critter_gallops_the_whole_way(wild, plugin):
    game = wild(plugins=[plugin("ambush", AMBUSH.format("pass"))])
    part(game).speed["Abe"] = 1
    game.game.impose(game.attacker, DAZED, because=None)
    game.game.end_round()
    assert game.attacker.at == (15, 18)


@rule("CR-2")
@pytest.mark.parametrize("action", ["step", "faster"])
@pytest.mark.parametrize(
    "does", ["event.move.halted = True", "game.impose(event.figure, KNOCKED_DOWN, because=None)"]
)
def test_one_that_is_stopped_on_the_way_never_comes_to_what_lay_ahead(wild, turn, plugin, action, does):
    game = wild(plugins=[plugin("ambush", AMBUSH.format(does))], terrain=[fence(11.5)])
    turn(game, action)
    assert (game.attacker.at, delays(game)) == ((11, 18), 0)


@rule("CR-5")
def test_one_that_is_felled_as_it_reaches_a_man_does_not_trample_him(wild, turn, plugin):
    fells = "@on(Moved)\ndef fell(game, event): game.impose(event.figure, KNOCKED_DOWN, because=None)"
    game = wild(range=4, plugins=[plugin("fells", fells)])
    turn(game, "faster")
    assert game.target.conditions == []


@rule("CR-2")
def test_a_step_is_told_as_up_to_a_man_unless_he_is_hidden(wild, turn, plugin):
    hidden = plugin("unseen", "@hookimpl\ndef conceals(figure): return figure.name == 'Bart'")
    games = wild(range=2.5), wild(range=2.5, plugins=[hidden])
    for game in games:
        turn(game, "step")
    assert ["up to Bart" in game.text for game in games] == [True, False]
    assert [e.move.route.blocked for game in games for e in game.events if isinstance(e, SetOff)] == [
        True
    ] * 2


@rule("CR-2")
def test_nobody_waits_behind_a_man(wild, turn):
    game = wild(range=1.15)
    turn(game, "step")
    assert (game.attacker.at, "waits" in game.text) == ((10, 18), False)


@rule("CR-3")
@pytest.mark.parametrize(
    ("keys", "fate", "end", "lost"),
    [({"critter": "puma"}, DEAD, 12, 1), ({"critter": "puma"}, KNOCKED_DOWN, 11.35, 0), ({}, DEAD, 12, 0)],
    ids=["a carcass", "a live animal", "a dead man"],
)
def test_a_step_is_delayed_only_by_a_carcass_that_it_crosses(wild, turn, keys, fate, end, lost):
    game = wild(others=[other(12.5, **keys)])
    game["Cal"].conditions.append(fate)
    turn(game, "step")
    assert (game.attacker.at[0], delays(game)) == (near(end), lost)


@rule("CR-3")
def test_a_carcass_does_not_slow_one_that_starts_on_it(wild, turn):
    game = wild(others=[other(11.15, critter="puma")])
    game["Cal"].conditions.append(DEAD)
    turn(game, "faster")
    assert (game.attacker.at, delays(game)) == ((15, 18), 0)


@rule("CR-3", "CR-6")
def test_a_gallop_passes_a_man_to_one_side(wild, turn):
    game = wild(target={"at": [13, 19.2]})
    turn(game, "faster")
    assert (game.attacker.at, game.target.conditions) == ((15, 18), [])


@rule("CR-3")
@pytest.mark.parametrize(
    ("speed", "fences", "end"),
    [(1, [12], 12), (3, [13], 13 + 12 * 2 / 3), (3, [13, 15], 15 + 6 / 2), (2, [10.1], 15.1)],
)
def test_each_obstacle_takes_one_point_s_share_of_what_is_left(wild, turn, speed, fences, end):
    game = wild(terrain=list(map(fence, fences)), numbers={"kinds": {"grizzly": {"top_speed": 3}}})
    part(game).speed["Abe"] = speed
    turn(game)
    assert (game.attacker.at[0], delays(game)) == (near(end), len(fences))
    assert part(game).speed.get("Abe", 0) == max(0, speed - len(fences) - 1)


@rule("CR-3")
def test_one_obstacle_is_paid_for_once_though_it_is_crossed_twice(wild, turn):
    game = wild(terrain=[{"kind": "fence", "line": [[12, 10], [12, 26], [14, 26], [14, 10]]}])
    turn(game, "faster", "faster")
    assert (game.attacker.at[0], delays(game)) == (near(12 + 8 / 2), 1)


@rule("CR-3")
def test_a_fallen_critter_takes_its_share_from_where_the_bases_touch(wild, turn):
    game = wild(others=[other(13.15, critter="puma")])
    game["Cal"].conditions.append(KNOCKED_DOWN)
    turn(game, "faster", "faster")
    assert game.attacker.at[0] == pytest.approx(12 + 8 / 2, abs=0.02)


@rule("CR-3")
def test_a_horse_ends_a_gallop_and_its_rider_is_not_trampled(wild, turn):
    game = wild(target="mounted=true", range=4, add=["mounted"])
    turn(game, "faster", "faster")
    assert (game.attacker.at[0], game.target.conditions) == (near(12.5), ["mounted"])


@rule("CR-3")
def test_a_gallop_never_ends_on_a_snake(wild, turn):
    game = wild(others=[other(15, critter="rattlesnake")])
    turn(game, "faster")
    [told] = [event.move.route.length for event in game.events if isinstance(event, SetOff)]
    assert (game.attacker.at[0], told) == pytest.approx((15 - 1.15, 5 - 1.15), abs=0.03)


@rule("CR-3")
@pytest.mark.parametrize("x", [10.05, 12])
def test_an_obstacle_that_has_stopped_a_gallop_is_not_paid_for_again(wild, turn, x):
    game = wild(terrain=[fence(x)])
    turn(game, "faster")
    assert (game.attacker.at[0], part(game).speed) == (pytest.approx(x + 0.1), {})
    turn(game, "step")
    assert delays(game) == 0


@rule("CR-3")
def test_a_gallop_that_starts_against_a_cliff_is_a_crash(wild, turn):
    game = wild(terrain=[{"kind": "cliff", "rect": [10.4, 10, 2, 16]}])
    turn(game, "faster", "faster")
    assert (game.attacker.at, part(game).speed) == ((10, 18), {})


@rule("CR-2")
def test_one_that_faces_west_backs_due_east(wild, turn):
    game = wild({"critter": "grizzly", "facing": "west"})
    turn(game, "back")
    assert game.attacker.at == (11, 18)


@rule("CR-4")
def test_a_variant_can_lengthen_the_leap(wild, turn):
    game = wild("puma", numbers={"leap": 3})
    turn(game, "faster", "leap")
    assert game.attacker.at == (10 + 5 + 3, 18)


@rule("CR-6")
@pytest.mark.parametrize("inches", [0.95, 1.5])
def test_a_small_critter_ends_in_contact_with_the_man_that_it_dazes(wild, turn, inches):
    game = wild("puma", range=inches)
    turn(game, "faster")
    assert game.game.space.contacts(game.attacker) == [game.target]
    assert (game.attacker.at == (10, 18)) is (inches < 1)  # it was in contact already


@rule("CR-6")
def test_a_man_who_is_in_contact_takes_his_share_of_the_whole_gallop(wild, turn):
    game = wild(range=1.3)
    turn(game, "faster", "faster")
    assert game.attacker.at[0] == pytest.approx(10.15 + 9.85 / 2, abs=0.03)


@rule("CR-6")
def test_a_gallop_to_the_north_throws_a_man_due_west(wild, turn):
    game = wild({"critter": "grizzly", "facing": "north"}, {"at": [9.9, 22]})
    turn(game, "faster")
    assert game.target.at == (8.8, 22)


@rule("CR-4")
def test_a_leap_from_a_standstill_is_one_inch_and_each_leap_tires(wild, turn):
    game = wild("puma")
    turn(game, "leap")
    turn(game, "leap")
    assert (game.attacker.at, endurance(game.game, game.attacker)) == ((12, 18), 38)
    assert "critter-leap" not in [option.name for option in game.script.asked[-1].options]


@rule("CR-4")
@pytest.mark.parametrize(("second", "lost"), [(14, 0), (14.05, 1)])
def test_a_leap_at_speed_one_clears_two_inches_from_the_first_obstacle(wild, turn, second, lost):
    game = wild("mustang", terrain=[fence(12), fence(second)])
    turn(game, "faster", "leap")
    assert delays(game) == lost


@rule("CR-4", "CR-6")
def test_a_mustang_tramples_a_standing_man_and_keeps_its_leap_for_the_fence(wild, turn):
    game = wild("mustang", range=2, terrain=[fence(14.5)])
    part(game).speed["Abe"] = 2
    turn(game, "leap")
    assert (game.target.conditions, delays(game)) == ([KNOCKED_DOWN, DAZED], 1)
    assert "leaps over a fence" in game.text


@rule("CR-4", "CR-6")
@pytest.mark.parametrize(("inches", "trampled"), [(5.2, False), (5.3, True)])
def test_a_puma_clears_a_prone_man_only_if_it_comes_down_beyond_his_base(wild, turn, inches, trampled):
    # The leap ends at 16, and the two bases need 0.8" between their centres.
    game = wild("puma", range=inches, add=["liberty-hits"])
    game.target.conditions.append(KNOCKED_DOWN)
    turn(game, "faster", "leap")
    assert (KNOCKED_OUT in game.target.conditions, "lands on Bart" in game.text) == (trampled, trampled)
    assert "tramples" not in game.text


@rule("CR-4", "CR-6")
@pytest.mark.parametrize(("inches", "fate"), [(3.82, [KNOCKED_DOWN, DAZED]), (3.9, [DAZED])])
def test_a_puma_that_has_come_down_from_a_fence_only_dazes_a_man(wild, turn, inches, fate):
    # The leap starts at the fence, and ends at 13.
    game = wild("puma", range=inches, terrain=[fence(11)])
    turn(game, "faster", "leap")
    assert game.target.conditions == fate


@rule("CR-6")
def test_a_puma_that_starts_against_a_man_and_does_not_leap_only_dazes_him(wild, turn):
    game = wild("puma", range=0.8)
    turn(game, "faster")
    assert (game.attacker.at, game.target.conditions) == ((10, 18), [DAZED])


@rule("CR-4", "CR-6")
def test_a_puma_that_pounces_from_a_standstill_ends_where_the_man_stood(wild, turn):
    game = wild("puma", range=0.9)
    turn(game, "leap")
    assert game.attacker.at[0] == pytest.approx(10.9, abs=0.03)


@rule("CR-6")
def test_a_senseless_man_is_not_dazed_as_well(wild, turn):
    game = wild("puma", range=3)
    game.target.conditions.append(KNOCKED_OUT)
    turn(game, "faster")
    assert game.target.conditions == [KNOCKED_OUT]


@rule("CR-6")
@pytest.mark.parametrize(("prone", "end"), [(False, 13), (True, 13 - 1.15)])
def test_at_speed_one_it_ends_where_a_standing_man_was_or_against_a_prone_one(wild, turn, prone, end):
    game = wild(range=3, add=["liberty-hits"])
    game.target.conditions += [KNOCKED_DOWN] * prone
    turn(game, "faster")
    assert game.attacker.at[0] == pytest.approx(end, abs=0.03)
    assert "tramples Bart" in game.text


@rule("CR-6")
def test_each_man_trampled_costs_a_point_of_speed_and_a_delay(wild, turn):
    game = wild(range=2.15, others=[other(15.15)], numbers={"kinds": {"grizzly": {"top_speed": 4}}})
    part(game).speed["Abe"] = 4
    turn(game)
    after_bart = 11 + 19 * 3 / 4
    assert game.attacker.at[0] == near(14 + (after_bart - 14) * 2 / 3)
    assert (part(game).speed["Abe"], delays(game)) == (1, 2)


@rule("CR-6")
@pytest.mark.parametrize(("north", "to"), [(18.3, 19.2), (17.7, 16.8)])
def test_a_man_is_thrown_square_to_the_path_and_keeps_his_facing(wild, turn, north, to):
    game = wild(target={"at": [15, north]})
    turn(game, "faster")
    assert (game.target.at, game.target.facing) == ((15, to), 270)


@rule("CR-6")
def test_he_is_thrown_away_from_a_man_who_stands_beside_him(wild, turn):
    game = wild(target={"at": [15, 18.1]}, others=[other(15, 19.6)])
    turn(game, "faster")
    assert game.target.at == (15, 16.8)


@rule("CR-6")
def test_with_no_room_on_either_side_he_goes_as_far_as_he_can_to_the_nearer(wild, turn):
    game = wild(target={"at": [15, 18.1]}, others=[other(15, 19.6), other(15, 16.4, "Dan")])
    turn(game, "faster")
    assert game.target.at == pytest.approx((15, 19.6 - 0.8), abs=0.03)
