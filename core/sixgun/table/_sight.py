"""Works out whether terrain blocks a line of fire, and what cover it gives the target."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from sixgun.core import Cover, Point

from ._geometry import EPSILON, Segment, crossings, distance, fraction_along, gap
from ._pieces import Opening, Piece

if TYPE_CHECKING:
    from ._board import Board

_NEAR_INCHES = 1.0 + EPSILON
"""How near a figure must be to cover to be shielded by it, or to a door or window to see through it."""
_GRAZING_INCHES = 0.5 + EPSILON
"""How near a line of fire must pass to a corner or an edge for that to count as cover."""
HEIGHT_ADVANTAGE_INCHES = 2.0 - EPSILON
"""How far above its target an attacker must be to count as higher."""
_COVER_RANK = {cover: rank for rank, cover in enumerate(Cover)}
"""A number for each sort of cover, which is greater for better cover."""


class Outlook(NamedTuple):
    """The effect of terrain on a line of fire: whether the line is clear, and the target's cover."""

    clear: bool
    cover: Cover = Cover.NONE
    corner: bool = False
    cover_name: str = ""
    density: int = 0
    piece: int | None = None
    """The `Terrain.id` of the piece that gives the cover."""


_BLOCKED_OUTLOOK = Outlook(False)
_OPEN_OUTLOOK = Outlook(True)


def outlook(
    board: Board, eye: Point, target: Point, eye_height: float = 0.0, target_height: float = 0.0
) -> Outlook:
    """Return the effect of terrain on the line of fire from `eye` to `target`."""
    here = None if eye_height else board.building(eye)
    there = None if target_height else board.building(target)
    if here is there:
        return _trace_line(board, eye, target, eye_height, target_height, indoors=here is not None)
    if (eye_height and board.roof(eye) is there) or (target_height and board.roof(target) is here):
        return _BLOCKED_OUTLOOK  # one figure is on the roof of the building that the other is in
    best = _BLOCKED_OUTLOOK
    if (here and here.breached) or (there and there.breached):
        best = _trace_line(board, eye, target, eye_height, target_height)
    if not (ways_out := _usable_openings(here, eye, target)):
        return best
    for way_out, way_in in itertools.product(ways_out, _usable_openings(there, eye, target)):
        if way_out and not _no_wall_between(here, eye, way_out.sill[0]):
            continue
        if way_in and not _no_wall_between(there, target, way_in.sill[0]):
            continue
        start = way_out.sill[1] if way_out else eye
        end = way_in.sill[1] if way_in else target
        seen = _trace_line(board, start, end, eye_height, target_height, covers=way_in is None, shooter=eye)
        if not seen.clear:
            continue
        opening, building = (way_in, there) if way_in else (way_out, here)
        if opening and building and _shields_target(opening.at, target, eye):
            name = f"{'the door' if opening.door else 'a window'} of {building.called}"
            seen = _better_cover(
                seen, Outlook(True, building.cover, opening.door, name, seen.density, building.terrain.id)
            )
        if not best.clear or _COVER_RANK[seen.cover] < _COVER_RANK[best.cover]:
            best = seen
    return best


def _shields_target(cover: Point, target: Point, shooter: Point) -> bool:
    """Return whether cover at this point counts: within 1" of the target, but not of the shooter."""
    return distance(cover, target) <= _NEAR_INCHES < distance(cover, shooter)


def _usable_openings(building: Piece | None, eye: Point, target: Point) -> Sequence[Opening | None]:
    """Return the building's openings within 1" of either figure, or `(None,)` for no building."""
    if building is None:
        return (None,)
    return [
        o
        for o in building.openings
        if distance(eye, o.at) <= _NEAR_INCHES or distance(target, o.at) <= _NEAR_INCHES
    ]


def _no_wall_between(building: Piece | None, a: Point, b: Point) -> bool:
    return building is None or not crossings(a, b, building.walls)


def _better_cover(one: Outlook, other: Outlook) -> Outlook:
    return other if _COVER_RANK[other.cover] > _COVER_RANK[one.cover] else one


def _trace_line(
    board: Board,
    eye: Point,
    target: Point,
    eye_height: float,
    target_height: float,
    *,
    indoors: bool = False,
    covers: bool = True,
    shooter: Point | None = None,
) -> Outlook:
    """Return the outlook along one straight line, ignoring doors and windows.

    `covers` says whether to look for cover. `shooter` is where the shot starts, if not at `eye`.
    """
    seen, density = _OPEN_OUTLOOK, 0
    covers = covers and not target_height
    for piece in board.along(eye, target, _GRAZING_INCHES):
        if piece.height and ((eye_height and piece.holds(eye)) or (target_height and piece.holds(target))):
            continue  # a roof does not hide or cover a figure that stands on it
        if piece.opaque:
            if shares := crossings(eye, target, piece.walls):
                if not piece.height or _lowest_height(shares, eye_height, target_height) < piece.height:
                    return _BLOCKED_OUTLOOK
                continue
        elif piece.kind.density and not (indoors or piece.holds(eye) or piece.holds(target)):
            density += piece.kind.density if crossings(eye, target, piece.walls) else 0
        if covers and _COVER_RANK[piece.cover] > _COVER_RANK[seen.cover] and piece.within(target, 1.0):
            seen = (
                _cover_from_piece(
                    piece, shooter or eye, eye, target, higher=eye_height >= HEIGHT_ADVANTAGE_INCHES
                )
                or seen
            )
    return seen._replace(density=density) if density else seen


def _lowest_height(shares: list[float], eye_height: float, target_height: float) -> float:
    """Return the least height of the line of fire at these fractions of the way along the line."""
    if eye_height == target_height:
        return eye_height
    return min(eye_height + (target_height - eye_height) * share for share in shares)


def _cover_from_piece(
    piece: Piece, shooter: Point, eye: Point, target: Point, higher: bool
) -> Outlook | None:
    """Return the cover that a piece within 1" of the target gives, or None."""
    if piece.opaque:
        if any(_shields_target(p, target, shooter) for p in _grazed(piece.points, eye, target)):
            name = f"the corner of {piece.called}" if piece.walled else piece.called
            return Outlook(True, piece.cover, True, name, 0, piece.terrain.id)
        return None
    if piece.kind.movement in ("loose", "dense", "open") and piece.closed:
        sheltered = piece.holds(target) and distance(shooter, target) > _NEAR_INCHES
    elif higher:
        sheltered = False
    elif piece.closed:
        sheltered = _crosses_or_grazes(piece.edges, eye, target) and not piece.within(shooter, 1.0)
    else:  # each stretch of a fence counts by itself, for a corral has a near side and a far one
        near = [edge for edge in piece.edges if gap(target, *edge) <= _NEAR_INCHES < gap(shooter, *edge)]
        sheltered = _crosses_or_grazes(near, eye, target)
    return Outlook(True, piece.cover, False, piece.called, 0, piece.terrain.id) if sheltered else None


def _crosses_or_grazes(edges: Sequence[Segment], eye: Point, target: Point) -> bool:
    """Return whether the line of fire crosses these edges or passes within half an inch of them."""
    return bool(crossings(eye, target, edges) or _grazed(itertools.chain(*edges), eye, target))


def _grazed(points: Iterable[Point], eye: Point, target: Point) -> list[Point]:
    """Return the points that the line of fire passes within half an inch of, between its two ends."""
    x, y = eye
    dx, dy = target[0] - x, target[1] - y
    slack = _GRAZING_INCHES * (abs(dx) + abs(dy)) + EPSILON
    return [
        point
        for point in points
        if -slack <= dx * (point[1] - y) - dy * (point[0] - x) <= slack  # a quick, rough test
        and gap(point, eye, target) <= _GRAZING_INCHES
        and 0 < fraction_along(point, eye, target) < 1
    ]
