"""Movement in a straight line, such as that of a galloping horse, a shoved figure or a thrown object."""

import math
from collections.abc import Iterator, Sequence

from sixgun.core import Figure, Meeting, Point

from ._board import Board
from ._geometry import (
    BASE_RADIUS,
    EPSILON,
    ahead,
    between,
    crossings,
    distance,
    fraction_along,
    gap,
    snap,
    toward,
)
from ._routes import path_along_roof, trim_to_free_point

_OPENING_RADIUS_INCHES = 0.5
"""A thrown object goes through a door or a window if it meets the wall this near to the centre."""
_SHORT_OF_A_WALL_INCHES = 0.1
"""How far in front of a wall a thrown object lands when the wall stops it."""
_PASSING_INCHES = 1.0
"""A run reports a figure to one side if the runner's base passes this near to the figure's centre."""


def straight_run(
    board: Board, start: Point, bearing: float, inches: float, height: float
) -> tuple[Point, bool, bool]:
    """Return where a run ends, whether it was cut short, and whether the table's edge cut it short."""
    wanted = ahead(start, bearing, inches)
    end = board.confine(start, wanted)
    leaves = distance(end, wanted) > 0.01
    solid = [wall for piece in board.along(start, end, 0.0) if piece.barriers for wall in piece.walls]
    if height:
        end, leaves = path_along_roof(board, start, end, height)[-1], False
    elif shares := crossings(start, end, solid):
        end, leaves = between(start, end, min(shares)), False
    path = trim_to_free_point(
        [start, end], distance(start, end) + EPSILON, lambda point: board.has_room(point, height)
    )
    end = path[-1] if path else start
    return end, distance(end, wanted) > BASE_RADIUS / 4, leaves


def meetings(
    board: Board, figure: Figure, start: Point, end: Point, others: Sequence[Figure]
) -> tuple[Meeting, ...]:
    """Return the obstacles and the figures that a run meets or passes close to, nearest first."""
    length, found = distance(start, end), []
    for piece in board.along(start, end, 0.0) if length and not figure.height else ():
        if piece.kind.movement == "obstacle":
            found += [
                Meeting(round(share * length, 2), terrain=piece.terrain)
                for share in piece.entries(start, end)
            ]
    for other in others if length else ():
        assert other.at
        touch, off = figure.radius + other.radius, gap(other.at, start, end)
        abreast = fraction_along(other.at, start, end) * length
        if abreast > 0 and off < touch:
            aside = distance(other.at, toward(start, end, abreast))
            along = abreast - math.sqrt(max(0.0, touch * touch - aside * aside)) - 0.02
            found.append(Meeting(round(max(0.0, along), 2), other))
        elif abreast > 0 and off <= figure.radius + _PASSING_INCHES:
            found.append(Meeting(round(min(abreast, length), 2), other, in_path=False))
    return tuple(sorted(found, key=lambda meeting: meeting.along))


def landing_point(board: Board, start: Point, bearing: float, inches: float) -> tuple[Point, bool]:
    """Return where a thrown object lands, and whether the object went the whole distance."""
    wanted = ahead(start, bearing, inches)
    end = board.confine(start, wanted)
    stops = [
        share
        for piece in board.along(start, end, 0.0)
        if piece.walled
        for share in crossings(start, end, piece.walls)
        if not any(
            distance(between(start, end, share), opening.at) <= _OPENING_RADIUS_INCHES
            for opening in piece.openings
        )
    ]
    if stops:
        end = toward(start, end, max(0.0, min(stops) * distance(start, end) - _SHORT_OF_A_WALL_INCHES))
    return snap(end), distance(end, wanted) <= 0.01


def points_around(board: Board, centre: Point) -> Iterator[Point]:
    """Yield points in widening rings round `centre`, leaving out those that are beyond a wall."""
    yield snap(board.clamp(centre))
    for ring in range(2, 16):
        for step in range(12):
            point = snap(board.clamp(ahead(centre, 30.0 * step, 0.4 * ring + 0.01)))
            if board.building(point) is board.building(centre):
                yield point
