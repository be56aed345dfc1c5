"""From the way that a figure would like to go, to the way that it does."""

import itertools
from collections.abc import Callable, Sequence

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
from ._paths import OBSTACLE_COST, hindrances

_BERTH = 0.9
_STEP = 0.05


def plan(board: Board, start: Point, goal: Point, detour: float | None, least: float) -> list[Point]:
    """The path to the goal, or a straight line where there is none, carried on to `least` inches."""
    points = list(board.path(start, goal, detour and detour * distance(start, goal)) or (start, goal))
    short = least - length_of(points)
    if short > 0 and len(points) > 1:
        beyond = toward(points[-1], points[-2], -short)
        if board.clamp(beyond) != beyond:
            rim = [
                board.clamp(p)
                for p in ((0, 0), (board.width, 0), (board.width, board.depth), (0, board.depth))
            ]
            shares = crossings(points[-1], beyond, list(itertools.pairwise([*rim, rim[0]])))
            beyond = board.clamp(between(points[-1], beyond, max(shares, default=0.0)))
        points.append(beyond)
    return points


def round_figures(
    board: Board, points: list[Point], seen: Sequence[Point], unseen: Sequence[Point]
) -> list[Point]:
    """Step round the figures that are seen, where there is room. Any other in the way ends the path."""
    done = [points[0]]
    for b in points[1:]:
        a = done[-1]
        in_way = [(share_along(p, a, b), p) for p in (*seen, *unseen) if gap(p, a, b) < 2 * RADIUS - 0.02]
        for share, figure in sorted(in_way):
            if share <= 0:
                continue
            way = (
                None
                if figure in unseen or distance(figure, b) < CONTACT
                else _sidestep(board, done[-1], b, figure)
            )
            if way is None:
                return [*done, between(a, b, min(share, 1.0))] if done[-1] == a else done
            done += way
        done.append(b)
    return done


def _sidestep(board: Board, a: Point, b: Point, figure: Point) -> list[Point] | None:
    ways = [beside(a, b, figure, side) for side in (_BERTH, -_BERTH)]
    for way in sorted(ways, key=lambda point: round(gap(point, a, b), 6)):
        if board.on_table(way) and not (hindrances(board, a, way)[0] or hindrances(board, way, b)[0]):
            return [way]
    return None


def spend(board: Board, points: Sequence[Point], inches: float, bogs: bool) -> tuple[float, bool]:
    """How much of the path so many inches pay for, and whether something ends it before they run out."""
    gone = 0.0
    for a, b in itertools.pairwise(points):
        leg = distance(a, b)
        barrier, obstacles, open_share = hindrances(board, a, b)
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
    for piece in board.near(a, b):
        if piece.kind.movement in ("loose", "dense", "doors") and not piece.holds(start):
            for share in [0.0] if piece.holds(a) else piece.entries(a, b):
                inches = share * leg
                while inches <= leg and (piece.holds(point := toward(a, b, inches + 0.001))):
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
