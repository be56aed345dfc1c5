"""Straight runs, limited turns, setting down, large bases and passengers."""

import pytest

from sixgun.core import DEAD, FLED, Figure, Move

HUT = {"kind": "building", "rect": [15, 15, 6, 6], "doors": [[15, 18]]}


def test_a_run_goes_the_way_that_the_figure_faces_or_on_a_bearing(board, space, abe):
    table = space(board(), abe)
    route = table.run(abe, 7)
    assert (route.points[-1], route.length, route.blocked, route.meets) == ((17, 18), 7, False, ())
    assert table.run(abe, 7, 180).points[-1] == (10, 11)


@pytest.mark.parametrize("piece", [HUT, {"kind": "cliff", "rect": [15, 15, 6, 6]}])
def test_a_run_ends_at_a_wall_door_or_no_door(board, space, abe, piece):
    route = space(board(piece), abe).run(abe, 20)
    assert route.length == pytest.approx(4.6, abs=0.06)
    assert (route.blocked, route.leaves) == (True, False)


def test_a_run_ends_at_the_edge(board, space, abe):
    route = space(board(), abe).run(abe, 20, 270)
    assert (route.points[-1], route.blocked, route.leaves) == ((0.4, 18), True, True)


def test_a_run_meets_each_side_of_a_corral_and_a_wagon_once(board, space, abe):
    corral = {"kind": "fence", "line": [[12, 10], [12, 26], [16, 26], [16, 10]]}
    route = space(board(corral, {"kind": "wagon", "rect": [19, 17, 2, 2]}), abe).run(abe, 14)
    assert [(m.along, m.terrain.kind.name) for m in route.meets] == [(2, "fence"), (6, "fence"), (9, "wagon")]
    assert route.length == 14


@pytest.mark.parametrize(
    ("at", "met"),
    [((20, 18), [(8.85, True)]), ((20, 19.75), [(10, False)]), ((20, 19.8), []), ((8.8, 18), [])],
)
def test_a_horse_meets_those_in_its_path_and_passes_those_within_an_inch(board, space, abe, bart, at, met):
    abe.large, bart.at = True, at
    meets = space(board(), abe, bart).run(abe, 15).meets
    assert [(m.along, m.in_path) for m in meets] == [(pytest.approx(a, abs=0.03), p) for a, p in met]


@pytest.mark.parametrize(("condition", "count"), [(DEAD, 1), (FLED, 0)])
def test_a_run_meets_the_dead_but_not_the_fled(board, space, abe, bart, condition, count):
    bart.conditions.append(condition)
    assert len(space(board(), abe, bart).run(abe, 15).meets) == count


@pytest.mark.parametrize(("toward", "facing"), [(0.0, 45), (100.0, 100), (200.0, 135), ((10, 30), 45)])
def test_a_limited_turn_goes_the_short_way(board, space, abe, toward, facing):
    space(board(), abe).face(abe, toward, most=45)
    assert abe.facing == facing


def test_a_limited_turn_passes_through_north(board, space, abe):
    abe.facing = 10
    space(board(), abe).face(abe, 270.0, most=45)
    assert abe.facing == 325


@pytest.mark.parametrize(("large", "least"), [(False, 0.8), (True, 1.15)])
def test_a_figure_is_set_down_as_near_as_its_base_allows(board, space, abe, bart, large, least):
    abe.large = large
    table = space(board(), abe, bart)
    assert table.set_down(abe, bart)
    assert least <= table.distance(abe, bart) < least + 0.1


def test_nobody_is_set_down_through_a_wall_or_where_there_is_no_room(board, space, abe, bart):
    table = space(board({"kind": "building", "rect": [19.5, 17.5, 1, 1]}), abe, bart)
    assert not table.set_down(abe, bart)
    assert abe.at == (10, 18)


@pytest.mark.parametrize(("east", "touches"), [(11.35, True), (11.4, False)])
def test_a_large_base_is_in_contact_from_farther_off(board, space, abe, bart, east, touches):
    abe.large, bart.at = True, (east, 18)
    assert (space(board(), abe, bart).contacts(abe) == [bart]) is touches


def test_a_move_stops_short_of_overlapping_a_base(board, space, abe, bart):
    abe.large = bart.large = True
    table = space(board(), abe, bart)
    table.advance(Move(abe, table.run(abe, 10)), 10)
    assert abe.at == (pytest.approx(18.5, abs=0.06), 18)


def test_a_passenger_shares_its_carrier_s_place_goes_with_it_and_is_never_met(board, space, abe, bart):
    cal = Figure("Cal", "Law", at=(10, 19.5), carried_by="Abe")
    table = space(board(), abe, bart, cal)
    assert table.set_down(cal, abe)
    assert cal.at == abe.at
    table.advance(Move(abe, table.run(abe, 5)), 5)
    assert cal.at == abe.at == (15, 18)
    assert [m.figure for m in table.run(bart, 10).meets] == [abe]
