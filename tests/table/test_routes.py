import math

import pytest
from shapely import LineString, Point

from sixgun.core import KNOCKED_DOWN, Figure, Move

SHED = {"kind": "building", "rect": [14, 15, 4, 6]}


def end(route):
    return pytest.approx(route.points[-1], abs=0.06)


@pytest.mark.rule("CO-1")
def test_a_move_goes_as_far_as_its_inches(board, space, abe):
    table = space(board(), abe)
    short, whole = table.route(abe, (20, 18), 4), table.route(abe, (20, 18), 12)
    assert (short.points[-1], short.length, short.arrives, short.blocked) == ((14, 18), 4, False, False)
    assert (whole.points[-1], whole.length, whole.arrives) == ((20, 18), 10, True)


@pytest.mark.rule("CO-1")
@pytest.mark.parametrize(("forced", "facing"), [(False, 0), (True, 90)])
def test_a_move_ends_facing_along_its_path_unless_it_is_forced(board, space, abe, forced, facing):
    table = space(board(), abe)
    table.advance(Move(abe, table.route(abe, (10, 25), 4), forced), 4)
    assert (abe.at, abe.facing) == ((10, 22), facing)


@pytest.mark.rule("CO-1")
def test_a_move_stops_where_its_line_meets_the_edge(board, space, abe):
    table = space(board(), abe)
    assert table.route(abe, (-10, 38), 50, detour=1).points[-1] == (0.4, 27.6)
    assert table.route(abe, (9, 19), 50, least=30).points[-1] == (0.4, 27.6)


@pytest.mark.rule("CO-1")
@pytest.mark.parametrize("side", ["Law", "Outlaws"])
def test_a_move_that_allows_no_detour_stops_at_any_figure(board, space, abe, side):
    route = space(board(), abe, Figure("Cal", side, at=(15, 18))).route(abe, (20, 18), 20, detour=1)
    assert (end(route), route.blocked) == ((14.2, 18), True)


@pytest.mark.rule("CO-1")
def test_a_move_at_an_enemy_ends_in_contact(board, space, abe, bart):
    table = space(board(), abe, bart)
    route = table.route(abe, bart.at, 20)
    table.advance(Move(abe, route), route.length)
    assert table.contacts(abe) == [bart]
    assert math.dist(abe.at, bart.at) >= 0.799


@pytest.mark.rule("CO-1")
def test_a_figure_goes_round_a_line_of_enemies(board, space, abe):
    line = [Figure(str(y), "Outlaws", at=(15, y)) for y in (17.1, 18, 18.9)]
    route = space(board(), abe, *line).route(abe, (20, 18), 20)
    assert route.arrives
    assert min(LineString(route.points).distance(Point(enemy.at)) for enemy in line) > 0.75


@pytest.mark.rule("CO-1")
def test_a_figure_runs_into_an_enemy_that_it_cannot_see(board, space, abe, bart):
    route = space(board(), abe, bart, hidden=[bart]).route(abe, (30, 18), 20)
    assert (end(route), route.blocked) == ((19.2, 18), True)


@pytest.mark.rule("CO-1")
@pytest.mark.parametrize("other", [{"side": "Law"}, {"side": "Outlaws", "conditions": [KNOCKED_DOWN]}])
def test_a_figure_passes_friends_and_the_fallen_but_does_not_stop_on_them(board, space, abe, other):
    table = space(board(), abe, Figure("Cal", at=(15, 18), **other))
    assert table.route(abe, (20, 18), 10).points == ((10, 18), (20, 18))
    assert end(table.route(abe, (20, 18), 5.5)) == (14.2, 18)


@pytest.mark.rule("CO-1", "CO-3")
@pytest.mark.parametrize("kind", ["building", "tree", "cliff"])
def test_a_figure_goes_round_what_blocks_it_unless_that_is_too_far(board, space, abe, kind):
    table = space(board(SHED | {"kind": kind}), abe)
    around = table.route(abe, (22, 18), 20)
    assert around.arrives
    assert 14 < around.length < 15.5  # 5 + 4 + 5 by the very corners
    straight = table.route(abe, (22, 18), 20, detour=1.1)
    assert (end(straight), straight.blocked) == ((13.6, 18), True)


@pytest.mark.rule("CO-3")
def test_a_building_is_entered_by_its_door_and_not_its_window(board, space, abe):
    windowed = SHED | {"windows": [[14, 18]]}
    assert end(space(board(windowed), abe).route(abe, (16, 18), 30)) == (13.6, 18)
    route = space(board(windowed | {"doors": [[18, 18]]}), abe).route(abe, (16, 18), 30)
    assert route.arrives
    assert LineString(route.points).distance(Point(18, 18)) < 0.4


@pytest.mark.rule("CO-3")
@pytest.mark.parametrize("radius", [1.2, 3])
def test_a_round_building_is_entered_by_its_door(board, radius):
    hut = {"kind": "building", "circle": [20, 18, radius], "doors": [[20 + radius, 18]]}
    assert board(hut).path((10, 18), (20, 18))


@pytest.mark.rule("CO-3")
def test_a_path_leads_out_of_a_box_canyon(board):
    canyon = board({"kind": "cliff", "line": [[5, 14], [14, 14], [14, 24], [5, 24]]})
    assert 23 < LineString(canyon.path((12, 18), (17, 18))).length < 26  # 8.1 + 9 + 5, and a base's room


@pytest.mark.rule("CO-3")
def test_a_path_winds_through_a_whole_town(board):
    blocks = [[2 + 4.5 * i, 1 + 4.5 * j + 2 * (i % 2), 3, 3] for i in range(10) for j in range(7)]
    town = board(*({"kind": "building", "rect": rect} for rect in blocks))
    assert town.path((1, 2), (47, 33))


@pytest.mark.rule("CO-3", "CO-5")
@pytest.mark.parametrize("kind", ["wall", "fence", "barrels", "wagon", "rocks", "bank", "slope"])
@pytest.mark.parametrize("shape", [{"line": [[13, 0], [13, 36]]}, {"rect": [13, 0, 1, 36]}])
def test_crossing_an_obstacle_costs_two_inches(board, space, abe, kind, shape):
    table = space(board({"kind": kind, **shape}), abe)
    assert table.route(abe, (30, 18), 8).points[-1] == (16, 18)
    assert table.route(abe, (30, 18), 4.5).points[-1] == (12.6, 18)


@pytest.mark.rule("CO-5")
def test_a_figure_goes_round_an_obstacle_if_that_is_quicker(board, space, abe):
    table = space(board({"kind": "fence", "line": [[15, 17], [15, 19]]}), abe)
    assert table.route(abe, (20, 18), 11).arrives


@pytest.mark.rule("CO-3")
def test_rough_going_stops_a_move_that_bogs_once_it_is_wholly_inside(board, space, abe):
    table = space(board({"kind": "brush", "rect": [13, 10, 9, 16]}), abe)
    assert end(table.route(abe, (20, 18), 10, bogs=True)) == (13.4, 18)
    assert table.route(abe, (20, 18), 10).arrives


def test_a_watcher_glimpses_a_move_between_two_buildings(board, space, abe, bart):
    street = board(
        {"kind": "cliff", "line": [[15, 0], [15, 17]]}, {"kind": "cliff", "line": [[15, 19], [15, 36]]}
    )
    bart.at = (20, 10.2)
    table = space(street, abe, bart)
    assert table.glimpses(abe, Move(bart, table.route(bart, (20, 30), 15)), 12) == [6, 9.5]
