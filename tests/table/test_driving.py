"""Driving a prop: what its width meets, its turns and its routes; and routes that refuse terrain."""

import itertools
import random

import pytest
import shapely
from shapely import affinity

from sixgun.core import Move, Prop, SetOff

HUT = {"kind": "building", "rect": [26, 7, 6, 6], "doors": [[26, 10], [32, 10]]}
FENCE = {"kind": "fence", "line": [[26, 4], [26, 14]]}


def body(prop):
    (x, y), (width, length) = prop.at, prop.size
    return affinity.rotate(
        shapely.box(x - width / 2, y - length / 2, x + width / 2, y + length / 2), -prop.facing
    )


@pytest.mark.parametrize(
    "piece",
    [
        HUT,
        FENCE,
        {"kind": "woods", "rect": [26, 7, 6, 6]},
        {"kind": "barrels", "rect": [26, 10.9, 1, 1]},
        {"kind": "tree", "circle": [26.5, 9.2, 0.5]},
    ],
)
def test_a_run_ends_just_short_of_whatever_its_width_meets(stage, piece):
    s = stage(piece)
    route = s.space.run(s.stage, 10)
    assert (route.length, route.blocked, route.leaves, route.prop) == (3.95, True, False, "Stage")
    assert [(met.along, met.terrain.kind.name) for met in route.meets] == [(3.95, piece["kind"])]


@pytest.mark.parametrize(
    "piece", [{"kind": "brush", "rect": [24, 7, 6, 6]}, {"kind": "fence", "line": [[10, 11], [40, 11]]}]
)
def test_a_run_goes_through_brush_and_along_a_fence(stage, piece):
    s = stage(piece)
    route = s.view().run(s.stage, 10)
    assert (route.points, route.blocked, route.meets) == (((20, 10), (30, 10)), False, ())


def test_a_run_ends_at_another_prop_and_at_the_edge(stage):
    s = stage()
    s.space.put(Prop("Cart", "wagon", size=(2, 2)), (30, 11))
    assert [(met.along, met.terrain.called) for met in s.space.run(s.stage, 20).meets] == [(6.95, "the Cart")]
    route = s.space.run(s.stage, 20, 180)
    assert (route.points[-1], route.blocked, route.leaves, route.meets) == ((20, 2), True, True, ())


@pytest.mark.parametrize(
    ("at", "met"),
    [
        ((26, 10.9), [(3.58, True)]),
        ((26, 11.39), [(3.89, True)]),
        ((26, 12), [(6, False)]),
        ((26, 12.1), []),
        ((32.5, 10), []),
        ((17, 10), []),
    ],
)
def test_a_run_meets_figures_in_its_lane_and_beside_it_but_none_aboard(stage, at, met):
    s = stage(aboard=["Abe"], target={"at": at})
    assert [(each.along, each.in_path) for each in s.space.run(s.stage, 10).meets] == met


def test_a_move_along_its_route_takes_the_prop_and_everyone_aboard(stage):
    s = stage(aboard=["Abe", "Bart"])
    assert s.game.move(s.attacker, s.space.run(s.stage, 6, 0), carried=True)
    assert (s.stage.at, s.stage.facing) == ((20, 16), 0)
    assert (s.attacker.at, s.target.at, s.target.facing) == ((20.45, 17.35), (19.55, 17.35), 0)
    assert s.attacker.carried_by == "Stage"
    assert [type(event) for event in s.events].count(SetOff) == 1


def test_it_backs_up_if_it_does_not_turn(stage):
    s = stage(aboard=["Abe"])
    s.game.move(s.attacker, s.space.run(s.stage, 3, 270), turns=False)
    assert (s.stage.at, s.stage.facing) == ((17, 10), 90)


def test_a_short_move_does_not_turn_it(stage):
    s = stage(aboard=["Abe"])
    s.space.face(s.stage, 33.3)
    s.game.move(s.attacker, s.space.run(s.stage, 0.2))
    assert s.stage.facing == 33.3


def test_a_watcher_glimpses_the_figure_where_it_sits(stage):
    s = stage(aboard=["Abe"], target={"at": (31.35, 3.55)})
    assert s.space.glimpses(s.target, Move(s.attacker, s.space.run(s.stage, 20)), 6) == [10]


def test_it_shuffles_clear_of_a_wall_to_turn_and_cannot_turn_in_an_alley(stage):
    wall = {"kind": "cliff", "rect": [10, 11.1, 20, 2]}
    s = stage(wall)
    s.space.face(s.stage, 180)
    assert (s.stage.facing, s.stage.at) == (180, (20, 9))
    s = stage(wall, {"kind": "cliff", "rect": [10, 6.9, 20, 2]})
    s.space.face(s.stage, 180)
    assert (s.stage.facing, s.space.run(s.stage, 5, 0).length) == (90, 0)


def test_it_fits_clear_of_terrain_and_the_edge(stage):
    s = stage(HUT)
    points = [(24, 10), (24.1, 10), (29, 10), (2, 1), (1.9, 1)]
    assert [s.space.fits(s.stage, point) for point in points] == [True, False, False, True, False]


def test_it_slides_without_turning_until_it_is_stopped(stage):
    s = stage({"kind": "fence", "line": [[10, 14], [30, 14]]})
    assert not s.space.slide(s.stage, 0, 5)
    assert (s.stage.at, s.stage.facing) == ((20, 13), 90)


@pytest.mark.parametrize(("gap", "through"), [(2.5, True), (1.9, False)])
def test_its_route_takes_a_gate_only_if_it_is_wide_enough(stage, gap, through):
    fences = [{"kind": "fence", "line": [[28, y], [28, end]]} for y, end in [(0, 16), (16 + gap, 36)]]
    s = stage(*fences)
    route = s.view().route(s.stage, (40, 10))
    assert (route.arrives, route.blocked) == (through, not through)
    assert route.points[-1] == ((40, 10) if through else (25.95, 10))


def test_its_route_goes_round_a_building_with_doors_as_far_as_the_move_allows(stage):
    s = stage(HUT)
    whole, part = (s.space.route(s.stage, (40, 10), inches) for inches in (99, 8))
    assert whole.arrives
    assert shapely.LineString(whole.points).distance(shapely.box(26, 7, 32, 13)) >= 0.98
    assert (part.length, part.arrives, part.blocked) == (8, False, False)


def test_however_it_is_driven_it_never_overlaps_terrain_or_a_figure(stage):
    boxes = [(26, 7, 6, 6), (10, 2, 3, 9), (14, 14, 12, 1), (34, 16, 1, 1)]
    kinds = ["building", "cliff", "rocks", "barrels"]
    s = stage(*({"kind": k, "rect": box} for k, box in zip(kinds, boxes, strict=True)), aboard=["Abe"])
    solid = shapely.union_all([shapely.box(x, y, x + w, y + d) for x, y, w, d in boxes]).buffer(-0.04)
    dice, gone = random.Random(1), 0
    for turn in range(150):
        s.space.face(s.stage, dice.uniform(0, 360), 90)
        goal = (dice.uniform(8, 38), dice.uniform(2, 22))
        route = s.space.run(s.stage, 8) if turn % 2 else s.space.route(s.stage, goal, 8)
        s.game.move(s.attacker, route)
        gone += route.length
        assert not body(s.stage).intersects(solid)
        assert not any(shapely.LineString(leg).intersects(solid) for leg in itertools.pairwise(route.points))
        assert shapely.box(-0.04, -0.04, 48.04, 36.04).contains(body(s.stage))
        assert body(s.stage).contains(shapely.Point(s.attacker.at))
        assert body(s.stage).distance(shapely.Point(s.target.at)) > 0.3
    assert gone > 150 * 4


@pytest.mark.parametrize(("piece", "refuses"), [(HUT, "doors"), (FENCE, "obstacle")])
def test_a_figures_route_goes_round_what_it_refuses(board, space, abe, piece, refuses):
    abe.at, table = (24, 10), space(board(piece), abe)
    assert table.route(abe, (34, 10), 99).length == 10
    route = table.route(abe, (34, 10), 99, refuses=[refuses])
    assert route.arrives
    assert not any(table.terrain_between(*leg) for leg in itertools.pairwise(route.points))


def test_a_figure_stops_outside_what_it_refuses_but_may_leave_it(board, space, abe):
    abe.at, table = (20, 10), space(board(HUT), abe)
    route = table.route(abe, (29, 10), 99, refuses=["doors"])
    assert (route.points[-1], route.arrives, route.blocked) == ((25.6, 10), False, True)
    abe.at = (29, 10)
    assert table.route(abe, (20, 10), 99, refuses=["doors"]).arrives


def test_a_route_refuses_only_sorts_of_terrain(board, space, abe):
    with pytest.raises(ValueError, match="loose, dense, obstacle, blocks, doors; found 'doors'"):
        space(board(), abe).route(abe, (20, 10), 5, refuses="doors")
