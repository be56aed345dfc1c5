"""From the way that a figure would like to go, to the way that it does."""

import itertools
from collections.abc import Callable, Iterator, Sequence

from sixgun.core import Point

from ._board import Board
from ._geometry import (
    CONTACT,
    RADIUS,
    beside,
    between,
    crossings,
    cut,
    distance,
    gap,
    length_of,
    share_along,
    snap,
    toward,
)
from ._paths import OBSTACLE_COST

_BERTHS = (0.9, -0.9, 1.8, -1.8)
_BRUSHING = 2 * RADIUS - 0.02
_STEP = 0.05


def plan(board: Board, start: Point, goal: Point, detour: float | None, least: float) -> list[Point]:
    """The path to the goal, or a straight line where there is none, carried on to `least` inches."""
    longest = None if detour is None else detour * distance(start, goal)
    points = list(board.path(start, goal, longest) or (start, goal))
    short = least - length_of(points)
    if short > 0 and len(points) > 1:
        points.append(board.confine(points[-1], toward(points[-1], points[-2], -short)))
    return points


def exits(board: Board, start: Point, free: Callable[[Point], bool]) -> Iterator[Point]:
    """On each edge of the table, the nearest place at which there is room to leave."""
    x, y = start
    shifts = [0, *(way * inches for inches in range(1, 13) for way in (1, -1))]
    edges = [[(side, y + shift) for shift in shifts] for side in (0, board.width)]
    edges += [[(x + shift, side) for shift in shifts] for side in (0, board.depth)]
    for edge in edges:
        places = (snap(board.clamp(point)) for point in edge)
        if place := next((p for p in places if free(p) and not board.sealed(p)), None):
            yield place


def along_roof(board: Board, start: Point, goal: Point, height: float) -> list[Point]:
    """Straight toward the goal, as far as the roof's edge or the wall of something higher."""
    edges = [
        edge for piece in board.along(start, goal, 0.0) if piece.height >= height for edge in piece.edges
    ]
    shares = crossings(start, goal, edges)
    return [start, between(start, goal, min(shares)) if shares else goal]


def round_figures(
    board: Board, points: list[Point], avoided: Sequence[Point], halting: Sequence[Point]
) -> list[Point]:
    """Step round the `avoided` figures, where there is room. Any other in the way ends the path."""
    done, avoided = [points[0]], list(avoided)
    for b in points[1:]:
        while figure := _first_met(done[-1], b, [*avoided, *halting]):
            a, way = done[-1], None
            if figure in avoided and distance(figure, b) >= CONTACT:
                avoided.remove(figure)
                way = _sidestep(board, a, b, figure, avoided)
            if way is None:
                return [*done, between(a, b, min(share_along(figure, a, b), 1.0))]
            done.append(way)
            if _first_met(a, way, halting):
                return round_figures(board, done, (), halting)
        done.append(b)
    return done


def _first_met(a: Point, b: Point, figures: Sequence[Point]) -> Point | None:
    """The first that a base would run into. One that it moves away from is no hindrance."""
    met = [(share_along(figure, a, b), figure) for figure in figures if gap(figure, a, b) < _BRUSHING]
    return next((figure for share, figure in sorted(met) if share > 0), None)


def _sidestep(board: Board, a: Point, b: Point, figure: Point, others: Sequence[Point]) -> Point | None:
    ways = [beside(a, b, figure, side) for side in _BERTHS]
    for way in sorted(ways, key=lambda point: round(gap(point, a, b), 6)):
        barred = board.hindrances(a, way).barrier or board.hindrances(way, b).barrier
        if board.on_table(way) and not barred and not _first_met(a, way, others):
            return way
    return None


def spend(board: Board, points: Sequence[Point], inches: float, bogs: bool) -> tuple[float, bool]:
    """How much of the path so many inches pay for, and whether something ends it before they run out."""
    gone = 0.0
    for a, b in itertools.pairwise(points):
        leg = distance(a, b)
        barrier, obstacles, open_share = board.hindrances(a, b)
        end = leg * open_share
        bogged = _bogs_at(board, points[0], a, b) if bogs else None
        if bogged is not None:
            end = min(end, bogged)
        for share in sorted(share for share, _ in obstacles if share * leg <= end):
            if gone + share * leg + OBSTACLE_COST >= inches:
                return min(inches, max(0.0, gone + share * leg - RADIUS)), False
            inches -= OBSTACLE_COST
        if gone + end >= inches:
            return inches, False
        gone += end
        if barrier or bogged is not None:
            return gone, True
    return gone, False


def _bogs_at(board: Board, start: Point, a: Point, b: Point) -> float | None:
    """How far along a leg the base has got wholly inside rough going, or a building."""
    leg, found = distance(a, b), []
    for piece in board.along(a, b, 0.0):
        if piece.kind.movement in ("loose", "dense", "doors") and not piece.holds(start):
            for share in [0.0] if piece.holds(a) else piece.entries(a, b):
                inches = share * leg
                while inches <= leg and piece.holds(point := toward(a, b, inches + 0.001)):
                    if piece.edge_gap(point) >= RADIUS:
                        found.append(inches + 0.001)
                        break
                    inches += _STEP
    return min(found, default=None)


def settle(points: Sequence[Point], inches: float, free: Callable[[Point], bool]) -> list[Point] | None:
    """The path up to the last place within `inches` at which there is room to stand."""
    while inches > 0:
        path = cut(points, inches)
        path[-1] = snap(path[-1])
        if free(path[-1]):
            return path
        inches -= _STEP
    return None
