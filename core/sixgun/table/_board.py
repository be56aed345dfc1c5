"""`Board`: the terrain of a map, without figures. Games of one scenario share a board and its caches."""

import functools
import itertools
from collections.abc import Mapping, Sequence
from typing import Literal

from sixgun.core import Going, InputError, Name, Point, TableSpec, TerrainKind, TerrainSpec

from ._geometry import BASE_RADIUS, EPSILON, beside, between, distance, snap, toward
from ._paths import find_path, hindrances
from ._pieces import Piece
from ._sight import outlook
from ._spatial_index import SpatialIndex

_LARGE_CACHE_ENTRIES = 20_000
_SMALL_CACHE_ENTRIES = 2_000  # for answers that serve only while the figures stay where they are
_MOST_CACHED_BREACHED_BOARDS = 8
_LONG_MOVE_INCHES = 12.0
"""How far from a figure, along each axis, places of cover are looked for."""
_LEAST_WALL_GAP_INCHES = BASE_RADIUS - 0.015
"""How near to a wall a base's centre may be: its radius, less an allowance for rounding."""

Breaches = tuple[tuple[int, int], ...]
"""The walls that are down, each as (index of the piece, index of the wall)."""


class Board:
    """The terrain pieces of one table, with cached queries for sight, paths and cover. It never changes."""

    def __init__(
        self,
        table: TableSpec,
        terrain: Sequence[TerrainSpec],
        kinds: Mapping[str, TerrainKind],
        breaches: Breaches = (),
    ) -> None:
        self._specs = (table, terrain, kinds)
        self._breaches = breaches
        self._breached_boards: dict[Breaches, Board] = {}
        self.scenery = self
        """The board as the scenario gives it, with no breaches and no props."""
        self.width, self.depth, self.kinds = table.width, table.depth, kinds
        self.props: Sequence[Piece] = ()
        self.pieces: list[Piece] = []
        for number, spec in enumerate(terrain, 1):
            try:
                piece = Piece(number - 1, spec, kinds, [wall for at, wall in breaches if at == number - 1])
                x0, y0, x1, y1 = piece.box
                if x1 < 0 or y1 < 0 or x0 > self.width or y0 > self.depth:
                    raise InputError(f"it lies off the table, which is {self.width:g} by {self.depth:g}")
            except InputError as error:
                raise error.under(f"terrain[{spec.name!r}]" if spec.name else f"terrain[{number}]") from None
            self.pieces.append(piece)
        for at, wall in breaches:
            if at not in range(len(terrain)) or wall not in range(len(self.pieces[at].edges)):
                raise InputError("there is no such wall", place="breaches")
            self.pieces.append(self._rubble(self.pieces[at], wall, kinds))
        index = SpatialIndex(self.pieces, self.width, self.depth)
        self.at, self.along, self.around = index.at, index.along, index.around
        self.stairways = [piece for piece in self.pieces if piece.stairs]
        cache_size = (
            _SMALL_CACHE_ENTRIES if breaches else _LARGE_CACHE_ENTRIES
        )  # breached boards are rarely reused
        self.outlook = functools.lru_cache(cache_size)(functools.partial(outlook, self))
        self.path = functools.lru_cache(cache_size)(self._path)
        self.shelters_round = functools.lru_cache(cache_size // 20)(self._shelters_round)
        self.hindrances = functools.lru_cache(_SMALL_CACHE_ENTRIES)(functools.partial(hindrances, self))
        self.building = functools.lru_cache(_SMALL_CACHE_ENTRIES)(self._building)
        self.has_room = functools.lru_cache(_SMALL_CACHE_ENTRIES)(self._has_room)
        self.hard_cover = functools.lru_cache(_SMALL_CACHE_ENTRIES)(self._hard_cover)

    def breached(self, breaches: Breaches) -> "Board":
        """Return a board with the same terrain and with these walls down."""
        if breaches == self._breaches:
            return self
        if breaches not in self._breached_boards:
            if len(self._breached_boards) == _MOST_CACHED_BREACHED_BOARDS:
                self._breached_boards.clear()
            board = self._breached_boards[breaches] = Board(*self._specs, breaches)
            board._breached_boards = self._breached_boards  # one shared cache, so one limit holds
            board.scenery = self.scenery
        return self._breached_boards[breaches]

    def _rubble(self, building: Piece, wall: int, kinds: Mapping[str, TerrainKind]) -> Piece:
        """Return the low wall that is left where a building's wall has fallen."""
        material: Literal["wooden", "stone"] = "wooden" if building.cover == "wooden" else "stone"
        spec = TerrainSpec(
            name="fallen wall", kind=Name("wall"), material=material, line=building.edges[wall]
        )
        return Piece(len(self.pieces), spec, kinds)

    def _path(self, start: Point, goal: Point, longest: float | None = None) -> tuple[Point, ...] | None:
        """Return the quickest path on foot, or None if there is none of at most `longest` inches."""
        return find_path(self, start, goal, longest)

    def waypoints(self, piece: Piece) -> list[Point]:
        """Return the points on the table by which a figure can go round or through a piece."""
        return [point for point in piece.waypoints if self.on_table(point)]

    def piece(self, number: int) -> Piece:
        """Return the piece whose `Terrain.id` is `number`."""
        return next((p for p in self.props if p.terrain.id == number), None) or self.pieces[number]

    def _shelters_round(self, point: Point) -> list[tuple[float, Point, Piece]]:
        """Return (distance, point, piece) for each of the `shelters` within a long move of `point`."""
        x, y = point
        return [
            (distance(point, shelter), shelter, piece)
            for shelter, piece in self.shelters
            if abs(shelter[0] - x) < _LONG_MOVE_INCHES and abs(shelter[1] - y) < _LONG_MOVE_INCHES
        ]

    def clamp(self, point: Point) -> Point:
        """Return the nearest point at which a base is wholly on the table."""
        x, y = point
        if BASE_RADIUS <= x <= self.width - BASE_RADIUS and BASE_RADIUS <= y <= self.depth - BASE_RADIUS:
            return (x, y)
        return (
            min(max(x, BASE_RADIUS), self.width - BASE_RADIUS),
            min(max(y, BASE_RADIUS), self.depth - BASE_RADIUS),
        )

    def confine(self, start: Point, goal: Point) -> Point:
        """Return `goal`, or the point where a base that heads straight there meets the table's edge."""
        share = 1.0
        for begin, end, limit in zip(start, goal, self.clamp(goal), strict=True):
            if limit != end and begin != end:
                share = min(share, max(0.0, (limit - begin) / (end - begin)))
        return self.clamp(between(start, goal, share))

    def on_table(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.depth

    def obstruction(self, point: Point, height: float = 0.0) -> Piece | None:
        """Return the piece that leaves no room for a base at `point`, if there is one."""
        for piece in self.at(point):
            if not (piece.barriers and piece.near_box(point, BASE_RADIUS)):
                continue
            buried = not (piece.walled or height) and piece.holds(point)
            if buried or piece.edge_gap(point) < _LEAST_WALL_GAP_INCHES:
                return piece
        return None

    def _has_room(self, point: Point, height: float = 0.0) -> bool:
        """Return whether a base fits at `point`: on the ground, or on a roof of this `height`."""
        if height and not ((roof := self.roof(point)) and roof.height == height):
            return False
        return self.on_table(point) and self.obstruction(point, height) is None

    def _building(self, point: Point) -> Piece | None:
        """Return the building that `point` is inside, or None."""
        for piece in self.at(point):
            if piece.walled and piece.holds(point):
                return piece
        return None

    def sealed(self, point: Point) -> bool:
        """Return whether `point` is inside a building that has no door and no breach."""
        building = self.building(point)
        return building is not None and not (building.doors or building.breached)

    def roof(self, point: Point) -> Piece | None:
        """Return the highest piece with a roof over `point`, if there is one."""
        over = [piece for piece in self.at(point) if piece.height and piece.holds(point)]
        return max(over, key=lambda piece: piece.height, default=None)

    def going(self, point: Point) -> Going:
        """Return the sort of ground at `point`."""
        under = [piece.kind.movement for piece in self.at(point) if piece.holds(point)]
        if "doors" in under:
            return "indoors"
        if "dense" in under:
            return "dense"
        return "loose" if "loose" in under else "open"

    def _hard_cover(self, point: Point) -> Piece | None:
        """Return a piece of wooden or solid cover within 1", if any. Of a building, only the walls count."""
        for piece in self.at(point):
            if not (piece.cover.hard and piece.near_box(point, 1.0)):
                continue
            if piece.edge_gap(point) <= 1.0 + EPSILON or (piece.holds(point) and not piece.walled):
                return piece
        return None

    def could_cover(self, point: Point) -> bool:
        """Return False if no piece is near enough to cover `point`. This is a quick, rough test."""
        return any(piece.near_box(point, 1.0) for piece in self.at(point))

    @functools.cached_property
    def shelters(self) -> list[tuple[Point, Piece]]:
        """Places from which a figure has cover in some direction, each with the piece that gives it."""
        return shelters_of(self, self.pieces)


def shelters_of(board: Board, pieces: Sequence[Piece]) -> list[tuple[Point, Piece]]:
    """Return the places on a board at which a figure has room to take cover behind one of `pieces`."""
    found = {snap(p): piece for piece in pieces if piece.cover != "none" for p in _cover_points(piece)}
    return [(p, piece) for p, piece in found.items() if board.clamp(p) == p and board.has_room(p)]


def _cover_points(piece: Piece) -> list[Point]:
    """Return the points in or beside a piece at which a figure could take cover."""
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
