"""The hand-written geometry, checked against shapely on tables that hypothesis lays out."""

import heapq
import itertools
import math

import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st
from shapely import LineString, Point, Polygon, affinity

from sixgun.core import Figure, Move

SHAPES = [
    [(-2, -2), (2, -2), (2, 2), (-2, 2)],
    [(-3, -1), (3, -1), (3, 1), (-3, 1)],
    [(-3, -2), (3, -2), (0, 3)],
    [(-3, -3), (3, -3), (3, 0), (0, 0), (0, 3), (-3, 3)],
    [(-3.5, -2.5), (3.5, -2.5), (3.5, 2.5), (1.3, 2.5), (1.3, -0.3), (-1.3, -0.3), (-1.3, 2.5), (-3.5, 2.5)],
]
PLOTS = [(x, y) for x in (7, 18, 29, 40) for y in (7, 18, 29)]  # far enough apart to walk between
TABLE = shapely.box(0, 0, 48, 36)
seeds = st.randoms(use_true_random=True)


def town(random, kinds=("building", "cliff"), doors=True):
    """Pieces for a board, each with its outline."""
    for x, y in random.sample(PLOTS, random.randint(3, len(PLOTS))):
        kind = random.choice(kinds)
        if random.random() < 0.2:
            piece, outline = {"kind": kind, "circle": [x, y, 2.5]}, Point(x, y).buffer(2.5, quad_segs=4)
        else:
            turned = affinity.rotate(
                Polygon(random.choice(SHAPES)), random.choice([0, 90, 17, 45, 200]), (0, 0)
            )
            outline = Polygon([(round(x + a, 2), round(y + b, 2)) for a, b in turned.exterior.coords])
            piece = {"kind": kind, "polygon": list(outline.exterior.coords)[:: random.choice([1, -1])]}
        if doors and kind == "building":
            walls = [LineString(wall) for wall in itertools.pairwise(outline.exterior.coords)]
            piece["doors"], piece["windows"] = ([wall.centroid.coords[0]] for wall in random.sample(walls, 2))
        yield piece, outline


def spot(random, laid, near=None, outdoors=False):
    """A place where a base fits: anywhere, or within 4" each way of `near`."""
    while True:
        x, y = (random.uniform(0, 48), random.uniform(0, 36))
        if near:
            x, y = (near[0] + random.uniform(-4, 4), near[1] + random.uniform(-4, 4))
        point = Point(round(x, 2), round(y, 2))
        barred = any(
            outline.exterior.distance(point) < 0.4
            or (outline.contains(point) and (outdoors or piece["kind"] != "building"))
            for piece, outline in laid
        )
        if not barred and TABLE.contains(point) and TABLE.exterior.distance(point) >= 0.4:
            return point.coords[0]


def assert_only_by_doors(points, laid):
    way = LineString(points)
    for piece, outline in laid:
        doorways = shapely.union_all([Point(door).buffer(0.42) for door in piece.get("doors", [])])
        assert not way.intersects(outline.exterior.difference(doorways)), piece


def shortest(start, goal, outlines):
    """The length of the shortest way round, over every corner."""
    solid = shapely.union_all([outline.buffer(-1e-6, join_style="mitre") for outline in outlines])
    shapely.prepare(solid)
    corners = [goal, *(corner for outline in outlines for corner in outline.exterior.coords[:-1])]
    queue, done = [(0.0, 0.0, start)], set()
    while (here := heapq.heappop(queue))[2] != goal:
        _, gone, point = here
        if point not in done:
            done.add(point)
            barred = shapely.intersects(solid, shapely.linestrings([[point, c] for c in corners]))
            for corner in itertools.compress(corners, ~barred):
                far = gone + math.dist(point, corner)
                heapq.heappush(queue, (far + math.dist(corner, goal), far, corner))
    return here[1]


@pytest.mark.rule("CO-3")
@given(seeds)
def test_sight_outdoors_is_blocked_just_where_the_line_meets_something(board, random):
    laid = list(town(random))
    ground = board(*(piece for piece, _ in laid))
    for _ in range(10):
        a, b = spot(random, laid, outdoors=True), spot(random, laid, outdoors=True)
        line = LineString([a, b])
        if all(abs(line.distance(Point(p))) > 0.001 for _, outline in laid for p in outline.exterior.coords):
            assert ground.outlook(a, b).clear == (not any(line.intersects(outline) for _, outline in laid))


@pytest.mark.rule("CO-3", "CO-4")
@given(seeds)
def test_sight_is_the_same_both_ways(board, random):
    laid = list(town(random, kinds=["building"]))
    ground = board(*(piece | {"height": 3} for piece, _ in laid))
    for _ in range(20):
        piece = random.choice(laid)[0]
        a = spot(random, laid, near=random.choice(piece["doors"] + piece["windows"]))
        b = spot(random, laid, near=random.choice([a, None]))
        up_a, up_b = (random.choice([0, 0, 3]) if ground.roof(point) else 0 for point in (a, b))
        assert ground.outlook(a, b, up_a, up_b).clear == ground.outlook(b, a, up_b, up_a).clear


@pytest.mark.rule("CO-4")
@given(seeds)
def test_nobody_sees_through_a_wall_unless_one_is_at_a_door_or_window(board, random):
    laid = list(town(random, kinds=["building"]))
    ground = board(*(piece for piece, _ in laid))
    for piece, outline in laid:
        a, b = (spot(random, laid, near=piece["doors"][0]) for _ in range(2))
        nearest = min(math.dist(p, opening) for p in (a, b) for opening in piece["doors"] + piece["windows"])
        if outline.contains(Point(a)) != outline.contains(Point(b)) and nearest > 1.01:
            assert not ground.outlook(a, b).clear


@pytest.mark.rule("CO-1", "CO-3")
@given(seeds)
def test_there_is_a_path_between_any_two_places_and_it_goes_by_doors(board, random):
    laid = list(town(random))
    ground = board(*(piece for piece, _ in laid))
    for _ in range(4):
        start, goal = (spot(random, laid, near=random.choice(PLOTS)) for _ in range(2))
        path = ground.path(start, goal)
        assert path
        assert (path[0], path[-1]) == (start, goal)
        assert_only_by_doors(path, laid)


@pytest.mark.rule("CO-1")
@given(seeds)
def test_a_path_is_the_shortest_that_leaves_room_for_a_base(board, random):
    laid = list(town(random, doors=False))[:6]
    start, goal = spot(random, laid, outdoors=True), spot(random, laid, outdoors=True)
    tight = [outline for _, outline in laid]
    wide = [outline.buffer(0.9, join_style="mitre") for outline in tight]
    assume(not any(outline.intersects(Point(p)) for outline in wide for p in (start, goal)))
    length = LineString(board(*(piece for piece, _ in laid)).path(start, goal)).length
    assert shortest(start, goal, tight) - 0.01 <= length <= shortest(start, goal, wide) + 0.01


@pytest.mark.rule("CO-1", "CO-3", "CO-5")
@given(seeds)
def test_a_route_is_always_one_that_a_figure_may_take(board, space, random):
    laid = list(town(random))
    start = spot(random, laid)
    fence = LineString([spot(random, laid, near=start), spot(random, laid)])
    brush = {"kind": "brush", "circle": [*spot(random, laid, near=start), 2]}
    ground = board(*(piece for piece, _ in laid), {"kind": "fence", "line": list(fence.coords)}, brush)
    mover = Figure("Abe", "Law", at=start)
    others = []
    for number in range(8):
        at = spot(random, laid, near=start)
        if all(math.dist(at, figure.at) >= 0.8 for figure in (mover, *others)):
            others.append(Figure(str(number), random.choice(["Law", "Outlaws", "Outlaws"]), at=at))
    table = space(ground, mover, *others, hidden=[f for f in others[:2] if f.side != mover.side])
    for _ in range(8):
        mover.at = start
        anywhere = (random.uniform(-10, 58), random.uniform(-10, 46))
        goal = random.choice([anywhere, anywhere, *(figure.at for figure in others[:1])])
        inches = random.uniform(0, 20)
        how = {"detour": random.choice([None, 1, 1.3]), "least": random.choice([0, 3])}
        route = table.route(mover, goal, inches, bogs=random.random() < 0.3, **how)
        table.advance(Move(mover, route), route.length)
        assert (route.points[0], route.points[-1]) == (start, mover.at)
        if mover.at == start:
            continue
        way, end = LineString(route.points), Point(mover.at)
        assert route.length == pytest.approx(way.length, abs=0.015)
        assert route.length <= round(inches, 2)
        if fence.distance(end) > 0.01 and fence.distance(Point(start)) > 0.01:
            assert way.length + 2 * len(shapely.get_coordinates(way.intersection(fence))) <= inches + 0.01
        assert TABLE.covers(way)
        assert_only_by_doors(route.points, laid)
        assert all(outline.exterior.distance(end) > 0.38 for _, outline in laid)
        assert all(math.dist(mover.at, other.at) > 0.799 for other in others)
        assert all(way.distance(Point(other.at)) > 0.4 for other in others if other.side != mover.side)
