"""Finds the quickest path between two points, with A*."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from sixgun.core import Point

from ._geometry import BASE_RADIUS, between, crossings, distance, toward
from ._pieces import Piece

if TYPE_CHECKING:
    from ._board import Board

OBSTACLE_COST_INCHES = 2.0
"""The movement that crossing one obstacle uses up."""
_REFUSABLE = ("loose", "dense", "obstacle", "blocks", "doors")
_MOST_LEGS_TESTED = 3_000
"""How many straight legs a search tests before it gives up on finding the best path."""
_GREEDY_WEIGHT = 3.0
"""The weight on the distance left in the second search, which settles for a good path."""


class Hindrances(NamedTuple):
    """The terrain that a straight segment meets. A position is a fraction of the way along the segment."""

    barrier: Piece | None
    """The first piece that blocks the segment."""
    obstacles: list[tuple[float, Piece]]
    """The position and the piece of each obstacle that the segment crosses."""
    barred_at: float
    """The position of the barrier, or 1 if there is none."""


NO_HINDRANCES = Hindrances(None, [], 1.0)


def hindrances(board: Board, a: Point, b: Point) -> Hindrances:
    """Return the first barrier, and all the obstacles, on the straight line from `a` to `b`."""
    barrier, barred_at = None, 1.0
    obstacles: list[tuple[float, Piece]] = []
    for piece in board.along(a, b, BASE_RADIUS):
        if piece.barriers:
            if (shares := crossings(a, b, piece.barriers)) and min(shares) <= barred_at:
                barrier, barred_at = piece, min(shares)
        elif piece.kind.movement == "obstacle":
            obstacles += [(share, piece) for share in piece.entries(a, b)]
    return Hindrances(barrier, obstacles, barred_at) if barrier or obstacles else NO_HINDRANCES


class Ground(Protocol):
    """A board as one traveller finds it."""

    @property
    def hindrances(self) -> Callable[[Point, Point], Hindrances]:
        """Gives what a straight leg meets: `NO_HINDRANCES` itself, if it meets nothing."""

    def waypoints(self, piece: Piece) -> list[Point]:
        """Return the points on the table by which a path can go round or through a piece."""


def check_refusals(refuses: Sequence[str]) -> None:
    """Raise `ValueError` unless each word is a sort of terrain that a route can keep out of."""
    if not set(refuses) <= set(_REFUSABLE):
        raise ValueError(f"refuses takes a list of {', '.join(_REFUSABLE)}; found {refuses!r}")


class RefusingGround:
    """`board` for a figure at `start` that keeps out of the `refused` values of `TerrainKind.movement`."""

    def __init__(self, board: Board, start: Point, refused: Sequence[str]) -> None:
        self._board, self._start, self._refused = board, start, refused
        self.waypoints = board.waypoints

    def hindrances(self, a: Point, b: Point) -> Hindrances:
        found = self._first_refused(a, b)
        return Hindrances(found[1], [], found[0]) if found else self._board.hindrances(a, b)

    def cut_short(self, points: Sequence[Point]) -> list[Point]:
        """Return a path as far as the last place before it would enter a refused piece."""
        kept = [points[0]]
        for b in points[1:]:
            a = kept[-1]
            if found := self._first_refused(a, b):
                inches = distance(a, between(a, b, found[0])) - BASE_RADIUS
                return [*kept, toward(a, b, max(0.0, inches))]
            kept.append(b)
        return kept

    def _first_refused(self, a: Point, b: Point) -> tuple[float, Piece] | None:
        found = [
            (share, piece)
            for piece in self._board.along(a, b, 0.0)
            if piece.kind.movement in self._refused and not piece.holds(self._start)
            for share in piece.entries(a, b)
        ]
        return min(found, key=lambda each: each[0], default=None)


def find_path(
    board: Ground, start: Point, goal: Point, longest: float | None, weight: float = 1.0
) -> tuple[Point, ...] | None:
    """Return the quickest path of at most `longest` inches, or None if there is none.

    This is A* over the waypoints of only those pieces that turn out to be in the way. A leg is tested only
    when it is the most promising, so an open table costs one test. After too many tests the search restarts
    with a `weight` above 1 on the distance left, which soon finds a good path, if not the best.
    """
    if start == goal:
        return (start,)
    limit = float("inf") if longest is None else longest
    if board.hindrances(start, goal) is NO_HINDRANCES:
        return (start, goal) if distance(start, goal) <= limit else None
    to_goal = {goal: 0.0}
    reached: dict[Point, tuple[float, float, Point | None]] = {start: (0.0, 0.0, None)}  # cost, length, from
    met: list[Piece] = []
    queue: list[tuple[float, float, Point, Point, bool]] = []

    def propose(origin: Point, points: Iterable[Point]) -> None:
        cost, length, _ = reached[origin]
        for point in points:
            if point not in reached:
                leg, left = distance(origin, point), to_goal[point]
                if length + leg + left <= limit:
                    estimate = round(cost + leg + weight * left, 6)
                    heapq.heappush(queue, (estimate, cost + leg, point, origin, False))

    def meet(piece: Piece) -> None:
        met.append(piece)
        new = {point: distance(point, goal) for point in board.waypoints(piece) if point not in to_goal}
        to_goal.update(new)
        for known in reached:
            propose(known, new)

    propose(start, [goal])
    tests = 0
    while queue and tests < _MOST_LEGS_TESTED:
        estimate, cost, point, origin, tested = heapq.heappop(queue)
        if point in reached:
            continue
        if not tested:
            tests += 1
            barrier, obstacles, _ = board.hindrances(origin, point)
            for piece in [barrier] if barrier else [piece for _, piece in obstacles]:
                if piece not in met:
                    meet(piece)
            if barrier:
                continue
            if obstacles:
                extra = OBSTACLE_COST_INCHES * len(obstacles)
                heapq.heappush(queue, (estimate + extra, cost + extra, point, origin, True))
                continue
        reached[point] = (cost, reached[origin][1] + distance(origin, point), origin)
        if point == goal:
            path = [goal]
            while (previous := reached[path[-1]][2]) is not None:
                path.append(previous)
            return tuple(reversed(path))
        propose(point, to_goal)
    if queue and weight == 1:
        return find_path(board, start, goal, longest, _GREEDY_WEIGHT)
    return None
