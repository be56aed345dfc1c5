"""Finding the quickest way between two points."""

from __future__ import annotations

import heapq
from typing import TYPE_CHECKING

from sixgun.core import Point

from ._geometry import crossings, distance
from ._pieces import Piece

if TYPE_CHECKING:
    from ._board import Board

OBSTACLE_COST = 2.0
_MOST_LEGS = 3_000


def hindrances(board: Board, a: Point, b: Point) -> tuple[Piece | None, list[tuple[float, Piece]], float]:
    """For a straight leg: the first piece that bars it, where it enters obstacles, and where it is barred."""
    barrier, barred_at = None, 1.0
    obstacles: list[tuple[float, Piece]] = []
    for piece in board.near(a, b, 0.4):
        if piece.barriers:
            if (shares := crossings(a, b, piece.barriers)) and min(shares) <= barred_at:
                barrier, barred_at = piece, min(shares)
        elif piece.kind.movement == "obstacle":
            obstacles += [(share, piece) for share in piece.entries(a, b)]
    return barrier, obstacles, barred_at


def find_path(board: Board, start: Point, goal: Point, longest: float | None) -> tuple[Point, ...] | None:
    """A* over the waypoints of only those pieces that turn out to be in the way.

    A leg is tested only when it is the most promising, so an open table costs one test, and a
    crowded one costs no more than the pieces near the path.
    """
    limit = float("inf") if longest is None else longest
    to_goal = {goal: 0.0}
    reached: dict[Point, tuple[float, float, Point | None]] = {start: (0.0, 0.0, None)}  # cost, length, from
    met: list[Piece] = []
    queue: list[tuple[float, float, Point, Point, bool]] = []

    def propose(origin: Point, point: Point) -> None:
        cost, length, _ = reached[origin]
        leg = distance(origin, point)
        if point not in reached and length + leg + to_goal[point] <= limit:
            heapq.heappush(queue, (round(cost + leg + to_goal[point], 6), cost + leg, point, origin, False))

    propose(start, goal)
    for _ in range(_MOST_LEGS):
        if not queue:
            break
        estimate, cost, point, origin, tested = heapq.heappop(queue)
        if point in reached:
            continue
        if not tested:
            barrier, obstacles, _ = hindrances(board, origin, point)
            for piece in [barrier] if barrier else [piece for _, piece in obstacles]:
                if piece not in met:
                    met.append(piece)
                    for waypoint in piece.waypoints:
                        if waypoint not in to_goal and board.on_table(waypoint):
                            to_goal[waypoint] = distance(waypoint, goal)
                            for known in reached:
                                propose(known, waypoint)
            if barrier:
                continue
            if obstacles:
                extra = OBSTACLE_COST * len(obstacles)
                heapq.heappush(queue, (estimate + extra, cost + extra, point, origin, True))
                continue
        reached[point] = (cost, reached[origin][1] + distance(origin, point), origin)
        if point == goal:
            path = [goal]
            while (previous := reached[path[-1]][2]) is not None:
                path.append(previous)
            return tuple(reversed(path))
        for waypoint in to_goal:
            propose(point, waypoint)
    return (start,) if start == goal else None
