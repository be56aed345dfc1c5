"""The ground without its figures. It never changes, so games of one scenario share it and its caches."""

import bisect
import functools
import itertools
import operator
from collections.abc import Mapping, Sequence

from sixgun.core import Going, InputError, Point, TableSpec, TerrainKind, TerrainSpec

from ._geometry import EPSILON, RADIUS, beside, between, distance, snap, toward
from ._paths import find_path
from ._pieces import Piece
from ._sight import Outlook, outlook

_CACHED = 20_000
_SNAPPED_RADIUS = RADIUS - 0.015  # rounding a position may bring a base this near to a wall


class Board:
    def __init__(
        self, table: TableSpec, terrain: Sequence[TerrainSpec], kinds: Mapping[str, TerrainKind]
    ) -> None:
        self.width, self.depth = table.width, table.depth
        self.pieces: list[Piece] = []
        for number, spec in enumerate(terrain, 1):
            try:
                piece = Piece(spec, kinds)
                x0, y0, x1, y1 = piece.box
                if x1 < 0 or y1 < 0 or x0 > self.width or y0 > self.depth:
                    raise InputError(f"it lies off the table, which is {self.width:g} by {self.depth:g}")
            except InputError as error:
                raise error.under(f"terrain[{spec.name!r}]" if spec.name else f"terrain[{number}]") from None
            self.pieces.append(piece)
        self._sides = [_Sorted([piece.box[side] for piece in self.pieces]) for side in range(4)]
        self._group = functools.lru_cache(_CACHED)(self._pieces_in)
        self._outlook = functools.lru_cache(_CACHED)(functools.partial(outlook, self))
        self._path = functools.lru_cache(_CACHED)(functools.partial(find_path, self))

    def outlook(
        self, eye: Point, target: Point, eye_height: float = 0.0, target_height: float = 0.0
    ) -> Outlook:
        """What terrain does to the line of fire between two points."""
        return self._outlook(eye, target, eye_height, target_height)

    def path(self, start: Point, goal: Point, longest: float | None = None) -> tuple[Point, ...] | None:
        """The quickest way on foot, if there is one that is no longer than `longest`."""
        return self._path(start, goal, longest)

    def near(self, a: Point, b: Point, margin: float = 0.0) -> tuple[Piece, ...]:
        """The pieces whose boxes come within `margin` of the box round two points."""
        x0, x1 = (a[0], b[0]) if a[0] < b[0] else (b[0], a[0])
        y0, y1 = (a[1], b[1]) if a[1] < b[1] else (b[1], a[1])
        west, south, east, north = self._sides
        begun = west.up_to(x1 + margin) & south.up_to(y1 + margin)
        return self._group(begun & ~(east.below(x0 - margin) | north.below(y0 - margin)))

    def clamp(self, point: Point) -> Point:
        """The nearest point at which a base is wholly on the table."""
        x, y = point
        return (min(max(x, RADIUS), self.width - RADIUS), min(max(y, RADIUS), self.depth - RADIUS))

    def confine(self, start: Point, goal: Point) -> Point:
        """The goal, or else where a base that heads straight for it meets the table's edge."""
        share = 1.0
        for begin, end, limit in zip(start, goal, self.clamp(goal), strict=True):
            if limit != end and begin != end:
                share = min(share, max(0.0, (limit - begin) / (end - begin)))
        return self.clamp(between(start, goal, share))

    def on_table(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.depth

    def obstruction(self, point: Point, height: float = 0.0) -> Piece | None:
        """The piece that leaves no room for a base here."""
        for piece in self.near(point, point, RADIUS):
            if not piece.barriers:
                continue
            buried = not (piece.walled or height) and piece.holds(point)
            if buried or piece.edge_gap(point) < _SNAPPED_RADIUS:
                return piece
        return None

    def has_room(self, point: Point, height: float = 0.0) -> bool:
        """A base could stand here: on the ground, or on a roof of this height."""
        if height and not ((roof := self.roof(point)) and roof.height == height):
            return False
        return self.on_table(point) and self.obstruction(point, height) is None

    def building(self, point: Point) -> Piece | None:
        return next((piece for piece in self.near(point, point) if piece.walled and piece.holds(point)), None)

    def sealed(self, point: Point) -> bool:
        """It is in a building that has no door."""
        building = self.building(point)
        return building is not None and not building.doors

    def roof(self, point: Point) -> Piece | None:
        """The highest over this point."""
        over = [piece for piece in self.near(point, point) if piece.height and piece.holds(point)]
        return max(over, key=lambda piece: piece.height, default=None)

    def going(self, point: Point) -> Going:
        under = [piece.kind.movement for piece in self.near(point, point) if piece.holds(point)]
        if "doors" in under:
            return "indoors"
        if "dense" in under:
            return "dense"
        return "loose" if "loose" in under else "open"

    def hard_cover(self, point: Point) -> Piece | None:
        """A piece of wooden or solid cover within 1". Of a building, only the walls count."""
        for piece in self.near(point, point, 1.0 + EPSILON):
            if not piece.cover.hard:
                continue
            if piece.edge_gap(point) <= 1.0 + EPSILON or (piece.holds(point) and not piece.walled):
                return piece
        return None

    @functools.cached_property
    def shelters(self) -> list[tuple[Point, Piece]]:
        """Places from which a figure has cover in some direction, each with the piece that gives it."""
        found = {snap(p): piece for piece in self.pieces if piece.cover != "none" for p in _shelters(piece)}
        return [(p, piece) for p, piece in found.items() if self.clamp(p) == p and self.has_room(p)]

    def _pieces_in(self, mask: int) -> tuple[Piece, ...]:
        return tuple(piece for index, piece in enumerate(self.pieces) if mask >> index & 1)


class _Sorted:
    """One side of every piece's box, in order, so that two bisections give a set of pieces as bits."""

    def __init__(self, values: Sequence[float]) -> None:
        order = sorted(range(len(values)), key=values.__getitem__)
        self._values = [values[index] for index in order]
        self._masks = [0, *itertools.accumulate((1 << index for index in order), operator.or_)]

    def up_to(self, value: float) -> int:
        return self._masks[bisect.bisect_right(self._values, value)]

    def below(self, value: float) -> int:
        return self._masks[bisect.bisect_left(self._values, value)]


def _shelters(piece: Piece) -> list[Point]:
    if not piece.cover.hard:
        x0, y0, x1, y1 = piece.box
        inner = [
            toward(p, ((x0 + x1) / 2, (y0 + y1) / 2), 1.0)
            for p in piece.points[:: 4 if piece.spec.circle else 1]
        ]
        return [point for point in inner if piece.holds(point)]
    edges = piece.edges[::2] if piece.spec.circle else piece.edges
    if piece.barriers:  # peeping round each corner, and at each door and window
        ends = [(a, b, toward(end, other, -0.15)) for a, b in edges for end, other in ((a, b), (b, a))]
        return [beside(a, b, end, -0.55) for a, b, end in ends] + [o.inside for o in piece.openings]
    found = []
    for a, b in edges:
        places = max(1, min(6, int(distance(a, b) / 1.4)))
        for place, side in itertools.product(range(places), (-0.6,) if piece.closed else (-0.6, 0.6)):
            found.append(beside(a, b, between(a, b, (place + 0.5) / places), side))
    return found
