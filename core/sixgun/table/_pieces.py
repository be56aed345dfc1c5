"""One piece of terrain, with the geometry that sight and movement need."""

import itertools
import math
from collections.abc import Mapping, Sequence

from sixgun.core import Cover, InputError, Point, Terrain, TerrainKind, TerrainSpec, unknown, with_article

from ._geometry import (
    EPSILON,
    Box,
    Segment,
    beside,
    between,
    crossings,
    distance,
    distance_to_edges,
    encloses,
    fraction_along,
    gap,
    snap,
    toward,
)

_CIRCLE_SIDES = 16
"""How many sides the polygon has that stands in for a circular piece."""
_MOST_OUTLINE_POINTS = 200
_WALL_OVERHANG_INCHES = 0.35
"""How far past each of its ends a wall blocks movement, which keeps a base off the corners."""
_HALF_DOOR_INCHES = 0.4
_CLEARANCE_INCHES = 0.6
"""How far from a wall a waypoint, or a place to stand by an opening, is put."""
_COVER_BY_MATERIAL = {"wooden": Cover.WOODEN, "adobe": Cover.SOLID, "stone": Cover.SOLID}


class Opening:
    """A door, a window or some stairs: its place on the wall, and a place to stand on either side."""

    def __init__(self, point: Point, edge: Segment, door: bool) -> None:
        self.edge = edge
        self.door = door
        self.at = between(*edge, min(1.0, max(0.0, fraction_along(point, *edge))))
        self.inside = snap(beside(*edge, self.at, _CLEARANCE_INCHES))
        self.outside = snap(beside(*edge, self.at, -_CLEARANCE_INCHES))
        self.sill = (beside(*edge, self.at, 0.01), beside(*edge, self.at, -0.01))
        """The points just inside and just outside, through which lines of sight are traced."""


class Piece:
    """A piece of terrain on the board. `fallen` lists the indices of its walls that have been breached."""

    def __init__(
        self, number: int, spec: TerrainSpec, kinds: Mapping[str, TerrainKind], fallen: Sequence[int] = ()
    ) -> None:
        if spec.kind not in kinds:
            raise unknown("terrain kind", spec.kind, kinds).under("kind")
        self.spec = spec
        self.kind = kind = kinds[spec.kind]
        self.terrain = terrain_of_spec(number, spec, kind)
        self.called = self.terrain.called
        """The narration's phrase for the piece, such as `the Saloon`."""
        self.cover = self.terrain.cover
        self.height = spec.height
        self.walled = kind.sight == "walls" or kind.movement == "doors"
        """Whether the piece is a building, with walls round an inside."""
        self.opaque = kind.sight != "clear"
        self.closed = spec.line is None
        """Whether the outline encloses an area, and is not just a line."""
        self.points = _read_outline(spec)
        ring = (*self.points, self.points[0]) if self.closed else self.points
        self.edges: list[Segment] = list(itertools.pairwise(ring))
        self.walls = [edge for index, edge in enumerate(self.edges) if index not in fallen]
        """The edges that have not been breached."""
        self.breached = bool(fallen)
        xs, ys = zip(*self.points, strict=True)
        self.box: Box = (min(xs), min(ys), max(xs), max(ys))
        self.middle = between(self.box[:2], self.box[2:], 0.5)
        self.reach = distance(self.middle, self.box[:2])
        """No part of the piece is farther than this from its `middle`."""

        if not self.closed and (self.walled or kind.movement in ("loose", "dense")):
            raise InputError(f"a piece of kind {kind.name!r} covers ground: give a rect, circle or polygon")
        if (spec.doors or spec.windows) and not self.walled:
            raise InputError("only a building has doors and windows")
        if spec.stairs and not (spec.height and self.closed):
            raise InputError("stairs need a roof to lead to: give the piece a `height`", place="stairs")
        self.doors = self._read_openings("doors", spec.doors)
        self.openings = self.doors + self._read_openings("windows", spec.windows)
        self.openings = [opening for opening in self.openings if opening.edge in self.walls]
        self.stairs = self._read_openings("stairs", spec.stairs)
        self.barriers = self._barriers() if kind.movement in ("doors", "blocks") else []
        self.waypoints = self._corner_waypoints() + [
            p for door in self.doors for p in (door.outside, door.inside)
        ]
        """The points by which a path can go round or through the piece."""
        for a, b in (edge for edge in self.edges if edge not in self.walls):
            self.waypoints += [
                snap(beside(a, b, between(a, b, 0.5), side))
                for side in (-_CLEARANCE_INCHES, _CLEARANCE_INCHES)
            ]

    def holds(self, point: Point) -> bool:
        """Return whether `point` is inside the piece's outline."""
        x0, y0, x1, y1 = self.box
        return self.closed and x0 <= point[0] <= x1 and y0 <= point[1] <= y1 and encloses(self.edges, point)

    def edge_gap(self, point: Point) -> float:
        """Return the distance from `point` to the piece's outline."""
        return distance_to_edges(point, self.edges)

    def near_box(self, point: Point, inches: float) -> bool:
        """Return whether `point` is within `inches` of the piece's bounding box, along each axis."""
        x0, y0, x1, y1 = self.box
        inches += EPSILON
        return x0 - inches <= point[0] <= x1 + inches and y0 - inches <= point[1] <= y1 + inches

    def within(self, point: Point, inches: float) -> bool:
        """Return whether `point` is inside the piece or within `inches` of its outline."""
        return self.near_box(point, inches) and (
            self.holds(point) or self.edge_gap(point) <= inches + EPSILON
        )

    def entries(self, a: Point, b: Point) -> list[float]:
        """Return where a walker from `a` to `b` enters or crosses the piece, as fractions of the way."""
        if not (crossed := crossings(a, b, self.edges)):
            return []
        shares = sorted({round(share, 9) for share in crossed})
        if not self.closed:
            return [share for share in shares if share > 0]
        ends = itertools.pairwise([*shares, 1.0])
        return [start for start, end in ends if start < end and self.holds(between(a, b, (start + end) / 2))]

    def _read_openings(self, key: str, points: Sequence[Point]) -> list[Opening]:
        found = []
        for index, point in enumerate(points, 1):
            off, edge = min((gap(point, *edge), edge) for edge in self.edges)
            if off > 0.5:
                raise InputError(
                    f'{list(point)} is {off:.1f}" from the nearest wall', place=f"{key}[{index}]"
                )
            found.append(Opening(point, edge, door=key == "doors"))
        return found

    def _barriers(self) -> list[Segment]:
        """Return the segments that block movement: the walls, with a gap wherever a door is near."""
        barriers = []
        for a, b in self.walls:
            begun, end = -_WALL_OVERHANG_INCHES, distance(a, b) + _WALL_OVERHANG_INCHES
            doorways = sorted(span for door in self.doors if (span := _doorway_span(door.at, a, b)))
            for opens, closes in [*doorways, (end, end)]:
                if begun < min(opens, end):
                    barriers.append((toward(a, b, begun), toward(a, b, min(opens, end))))
                begun = max(begun, closes)
        return barriers

    def _corner_waypoints(self) -> list[Point]:
        """Return the waypoints by which a path can go round the piece."""
        if self.spec.circle:
            x, y, radius = self.spec.circle
            return circle_points(x, y, (radius + _CLEARANCE_INCHES) * 1.09, 8)
        inner_too = not self.closed or (self.walled and not self.spec.rect)
        sides = (-_CLEARANCE_INCHES, _CLEARANCE_INCHES) if inner_too else (-_CLEARANCE_INCHES,)
        found = [
            snap(beside(a, b, toward(end, other, -_CLEARANCE_INCHES), side))
            for a, b in self.edges
            for end, other in ((a, b), (b, a))
            for side in sides
        ]
        return [p for p in dict.fromkeys(found) if self.edge_gap(p) >= _CLEARANCE_INCHES - 0.02]


def terrain_of_spec(number: int, spec: TerrainSpec, kind: TerrainKind) -> Terrain:
    """Return a scenario's piece as the rules know it, with `number` as its `id`."""
    called = with_article(spec.name) if spec.name else kind.called or f"the {kind.name}"
    return Terrain(number, called, kind, _COVER_BY_MATERIAL[spec.material] if spec.material else kind.cover)


def _doorway_span(door: Point, a: Point, b: Point) -> tuple[float, float] | None:
    """Return the stretch of the line through `a` and `b` that a door opens, in inches from `a`."""
    share = fraction_along(door, a, b)
    off = distance(door, between(a, b, share))
    if off >= _HALF_DOOR_INCHES:
        return None
    middle, half = share * distance(a, b), math.sqrt(_HALF_DOOR_INCHES * _HALF_DOOR_INCHES - off * off)
    return (middle - half, middle + half)


def circle_points(x: float, y: float, radius: float, sides: int) -> list[Point]:
    angles = [2 * math.pi * step / sides for step in range(sides)]
    return [(round(x + radius * math.cos(a), 4), round(y + radius * math.sin(a), 4)) for a in angles]


def _read_outline(spec: TerrainSpec) -> tuple[Point, ...]:
    """Check a piece's shape and return its points. A closed shape runs anticlockwise, inside on the left."""
    if sum(shape is not None for shape in (spec.rect, spec.circle, spec.polygon, spec.line)) != 1:
        raise InputError("give it exactly one of rect, circle, polygon and line")
    if spec.rect:
        x, y, width, depth = spec.rect
        if min(width, depth) < 0.01:
            raise InputError("a rect is [x, y, width, depth], with a width and depth above 0", place="rect")
        return ((x, y), (x + width, y), (x + width, y + depth), (x, y + depth))
    if spec.circle:
        if spec.circle[2] < 0.01:
            raise InputError("a circle is [x, y, radius], with a radius above 0", place="circle")
        return tuple(circle_points(*spec.circle, _CIRCLE_SIDES))
    key, fewest = ("line", 2) if spec.polygon is None else ("polygon", 3)
    points = [point for point, _ in itertools.groupby(map(snap, spec.polygon or spec.line or ()))]
    if spec.polygon and points[0] == points[-1]:
        points.pop()
    if not fewest <= len(points) <= _MOST_OUTLINE_POINTS:
        raise InputError(f"a {key} needs {fewest} to {_MOST_OUTLINE_POINTS} different points", place=key)
    if spec.line:
        return tuple(points)
    edges = list(itertools.pairwise([*points, points[0]]))
    if any(_crosses_another(edges, index) for index in range(len(edges))):
        raise InputError("this polygon crosses itself; give its corners in order round it", place=key)
    area = math.fsum(a[0] * b[1] - b[0] * a[1] for a, b in edges)
    if abs(area) < 0.001:
        raise InputError("this polygon encloses nothing; give its corners in order round it", place=key)
    return tuple(points if area > 0 else reversed(points))


def _crosses_another(edges: Sequence[Segment], index: int) -> bool:
    """Return whether the edge at `index` crosses any later edge."""
    return any(EPSILON < share < 1 - EPSILON for share in crossings(*edges[index], edges[index + 1 :]))
