"""Turns an intended path into the actual one, allowing for figures, obstacles and rough going."""

import itertools
from collections.abc import Callable, Iterator, Sequence

from sixgun.core import Point

from ._board import Board
from ._geometry import (
    BASE_RADIUS,
    CONTACT_INCHES,
    beside,
    between,
    crossings,
    cut,
    distance,
    fraction_along,
    gap,
    length_of,
    snap,
    toward,
)
from ._paths import OBSTACLE_COST_INCHES, Ground, find_path

_SIDESTEP_INCHES = (0.9, -0.9, 1.8, -1.8)
"""How far to the left of a figure in the way a path may pass. A negative distance is to the right."""
_COLLISION_INCHES = 2 * BASE_RADIUS - 0.02
"""Two standard bases collide if their centres come nearer than this."""
_SEARCH_STEP_INCHES = 0.05
"""The spacing of the points that are tried in a search along a path."""


def plan_path(
    board: Board, start: Point, goal: Point, detour: float | None, least: float, ground: Ground | None
) -> list[Point]:
    """Return the path to `goal`, or a straight line if there is none, extended to `least` inches."""
    longest = None if detour is None else detour * distance(start, goal)
    path = find_path(ground, start, goal, longest) if ground else board.path(start, goal, longest)
    points = list(path or (start, goal))
    short = least - length_of(points)
    if short > 0 and len(points) > 1:
        points.append(board.confine(points[-1], toward(points[-1], points[-2], -short)))
    return points


def exit_points(board: Board, start: Point, free: Callable[[Point], bool]) -> Iterator[Point]:
    """Yield, for each edge of the table, the nearest point at which there is room to leave."""
    x, y = start
    shifts = [0, *(way * inches for inches in range(1, 13) for way in (1, -1))]
    edges = [[(side, y + shift) for shift in shifts] for side in (0, board.width)]
    edges += [[(x + shift, side) for shift in shifts] for side in (0, board.depth)]
    for edge in edges:
        places = (snap(board.clamp(point)) for point in edge)
        if place := next((p for p in places if free(p) and not board.sealed(p)), None):
            yield place


def path_along_roof(board: Board, start: Point, goal: Point, height: float) -> list[Point]:
    """Return a straight path toward `goal` that stops at the roof's edge or at a higher wall."""
    edges = [
        edge for piece in board.along(start, goal, 0.0) if piece.height >= height for edge in piece.edges
    ]
    shares = crossings(start, goal, edges)
    return [start, between(start, goal, min(shares)) if shares else goal]


def steer_round_figures(
    board: Board, points: list[Point], avoided: Sequence[Point], halting: Sequence[Point]
) -> list[Point]:
    """Return the path with sidesteps round the `avoided` figures, where there is room.

    The path ends at any `halting` figure in the way, and at any figure that cannot be avoided.
    """
    done, avoided = [points[0]], list(avoided)
    for b in points[1:]:
        while figure := _first_figure_hit(done[-1], b, [*avoided, *halting]):
            a, way = done[-1], None
            if figure in avoided and distance(figure, b) >= CONTACT_INCHES:
                avoided.remove(figure)
                way = _sidestep(board, a, b, figure, avoided)
            if way is None:
                return [*done, between(a, b, min(fraction_along(figure, a, b), 1.0))]
            done.append(way)
            if _first_figure_hit(a, way, halting):
                return steer_round_figures(board, done, (), halting)
        done.append(b)
    return done


def _first_figure_hit(a: Point, b: Point, figures: Sequence[Point]) -> Point | None:
    """Return the first figure that a base moving from `a` to `b` would hit, ignoring any behind `a`."""
    met = [
        (fraction_along(figure, a, b), figure) for figure in figures if gap(figure, a, b) < _COLLISION_INCHES
    ]
    return next((figure for share, figure in sorted(met) if share > 0), None)


def _sidestep(board: Board, a: Point, b: Point, figure: Point, others: Sequence[Point]) -> Point | None:
    """Return a point beside `figure` by which a move from `a` to `b` can pass it, or None."""
    ways = [beside(a, b, figure, side) for side in _SIDESTEP_INCHES]
    for way in sorted(ways, key=lambda point: round(gap(point, a, b), 6)):
        barred = board.hindrances(a, way).barrier or board.hindrances(way, b).barrier
        if board.on_table(way) and not barred and not _first_figure_hit(a, way, others):
            return way
    return None


def affordable_length(board: Board, points: Sequence[Point], inches: float, bogs: bool) -> tuple[float, bool]:
    """Return how far along the path `inches` of movement go, and whether terrain ends the move early."""
    gone = 0.0
    for a, b in itertools.pairwise(points):
        leg = distance(a, b)
        barrier, obstacles, open_share = board.hindrances(a, b)
        end = leg * open_share
        bogged = _enters_rough_going_at(board, points[0], a, b) if bogs else None
        if bogged is not None:
            end = min(end, bogged)
        for share in sorted(share for share, _ in obstacles if share * leg <= end):
            if gone + share * leg + OBSTACLE_COST_INCHES >= inches:
                return min(inches, max(0.0, gone + share * leg - BASE_RADIUS)), False
            inches -= OBSTACLE_COST_INCHES
        if gone + end >= inches:
            return inches, False
        gone += end
        if barrier or bogged is not None:
            return gone, True
    return gone, False


def _enters_rough_going_at(board: Board, start: Point, a: Point, b: Point) -> float | None:
    """Return how far from `a` toward `b` a base is first wholly in rough going or a building, or None."""
    leg, found = distance(a, b), []
    for piece in board.along(a, b, 0.0):
        if piece.kind.movement in ("loose", "dense", "doors") and not piece.holds(start):
            for share in [0.0] if piece.holds(a) else piece.entries(a, b):
                inches = share * leg
                while inches <= leg and piece.holds(point := toward(a, b, inches + 0.001)):
                    if piece.edge_gap(point) >= BASE_RADIUS:
                        found.append(inches + 0.001)
                        break
                    inches += _SEARCH_STEP_INCHES
    return min(found, default=None)


def trim_to_free_point(
    points: Sequence[Point], inches: float, free: Callable[[Point], bool]
) -> list[Point] | None:
    """Return the path up to the last point within `inches` that has room to stand, or None."""
    while inches > 0:
        path = cut(points, inches)
        path[-1] = snap(path[-1])
        if free(path[-1]):
            return path
        inches -= _SEARCH_STEP_INCHES
    return None
