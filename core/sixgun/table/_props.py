"""A prop's shape and seats, and `BoardWithProps`, which lays props over a board without building it again."""

import functools
import itertools
import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sixgun.core import (
    Game,
    InputError,
    Name,
    Point,
    Prop,
    Terrain,
    TerrainKind,
    TerrainSpec,
    unknown,
    with_article,
)

from ._board import Board, shelters_of
from ._geometry import BASE_RADIUS, ahead, gap, snap
from ._paths import Hindrances, hindrances
from ._pieces import Piece, terrain_of_spec
from ._sight import Outlook, outlook

_FIRST_ID = 1_000_000
"""The least `Terrain.id` of a prop. A scenario's pieces and their fallen walls are numbered below it."""
_LEAST_INCHES, _MOST_INCHES = 0.1, 1_000.0
_SEAT_INCHES = 0.9
"""The distance between two seats, at which neighbours are in contact and their bases do not overlap."""
_SIGHT_MARGIN_INCHES = 2.1
"""No piece farther than this from a line of fire affects it, even where the line bends at a window."""
_CACHE_ENTRIES = 2_000


class Pose(NamedTuple):
    """A prop's place and extent. Its own axes run `across` to its right, and `along` the way it faces."""

    at: Point
    facing: float
    half_width: float
    half_length: float

    @classmethod
    def of(cls, prop: Prop) -> "Pose":
        """Return the pose of a prop on a map. A round prop is taken as the square that holds it."""
        if prop.at is None:
            raise ValueError(f"{prop} is not on the table")
        width, length = prop.size or (2 * prop.radius, 2 * prop.radius)
        return cls(prop.at, prop.facing, width / 2, length / 2)

    def point(self, across: float, along: float) -> Point:
        """Return the point on the table that is at this offset from the centre."""
        east, north = ahead((0.0, 0.0), self.facing, 1.0)
        return (self.at[0] + across * north + along * east, self.at[1] - across * east + along * north)

    def offset(self, point: Point) -> Point:
        """Return how far a point on the table is across and along from the centre."""
        east, north = ahead((0.0, 0.0), self.facing, 1.0)
        dx, dy = point[0] - self.at[0], point[1] - self.at[1]
        return (dx * north - dy * east, dx * east + dy * north)

    @property
    def corners(self) -> list[Point]:
        """The corners, anticlockwise from the front right, so that the first edge is the front."""
        signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
        return [self.point(across * self.half_width, along * self.half_length) for across, along in signs]

    def carry(self, point: Point, to: "Pose") -> Point:
        """Return where something aboard at `point` is once the prop is at `to`.

        Its offset is rounded to a twentieth of an inch, so that it does not creep from move to move.
        """
        return snap(to.point(*(round(inches * 20) / 20 for inches in self.offset(point))))


def seats(prop: Prop) -> Iterator[Point]:
    """Yield the places at which figures ride on a prop, from its front row to its back."""
    pose, share = Pose.of(prop), 2.0 if prop.size else math.sqrt(2.0)
    files, rows = (max(1, int(share * half / _SEAT_INCHES)) for half in (pose.half_width, pose.half_length))
    for row, file in itertools.product(range(rows), range(files)):
        yield snap(pose.point(((files - 1) / 2 - file) * _SEAT_INCHES, ((rows - 1) / 2 - row) * _SEAT_INCHES))


def terrain_of(prop: Prop, kinds: Mapping[str, TerrainKind]) -> Terrain:
    """Return a prop as terrain. Its `id` comes from its name, so no other change to the table alters it."""
    kind = kinds[prop.kind]
    return Terrain(_FIRST_ID + zlib.crc32(prop.name.encode()), with_article(prop.name), kind, kind.cover)


def known_terrain(game: Game) -> list[tuple[str, Terrain]]:
    """Return every piece of terrain with its name, if any. At a real table, the scenario's and the props."""
    if board := getattr(game.space, "board", None):
        return [(piece.spec.name, piece.terrain) for piece in board.pieces]
    kinds, specs = game.rules.terrain_kinds, game.rules.scenario.terrain if game.rules.scenario else ()
    return [
        *((s.name, terrain_of_spec(n, s, kinds[s.kind])) for n, s in enumerate(specs) if s.kind in kinds),
        *((name, terrain_of(prop, kinds)) for name, prop in game.state.props.items()),
    ]


def _fault_of(prop: Prop, kinds: Mapping[str, TerrainKind]) -> str | None:
    """Return why the prop cannot be on a table, or None if it can."""
    if not (prop.name.strip() and prop.name.isprintable() and len(prop.name) <= 80):
        return "a name needs 1 to 80 printable characters"
    if prop.kind not in kinds:
        return unknown("terrain kind", prop.kind, kinds).cause
    if kinds[prop.kind].sight == "walls" or kinds[prop.kind].movement == "doors":
        return "a prop cannot be a building"
    if bool(prop.size) == bool(prop.radius):
        return "give it either a size or a radius"
    if not all(_LEAST_INCHES <= inches <= _MOST_INCHES for inches in prop.size or (prop.radius,)):
        return f"its measurements must be from {_LEAST_INCHES:g} to {_MOST_INCHES:,g} inches"
    return None if prop.seen_by is None else "every side sees a prop, so it takes no seen_by"


def check_prop(game: Game, prop: Prop) -> None:
    """Raise `ValueError` unless the prop may be put in this game."""
    taken = prop.name in game.figures and "a figure has that name"
    if fault := taken or _fault_of(prop, game.rules.terrain_kinds):
        raise ValueError(f"the prop {prop.name!r}: {fault}")


def check_saved_props(props: Mapping[str, Prop], kinds: Mapping[str, TerrainKind], mapped: bool) -> None:
    """Raise `InputError` if a prop in a state that has been restored cannot be on the table."""
    for name, prop in props.items():
        nowhere = mapped and not prop.at and "it is nowhere"
        misnamed = name != prop.name and f"it is named {prop.name!r}"
        if fault := misnamed or nowhere or _fault_of(prop, kinds):
            raise InputError(fault, place=f"props.{name}")


def piece_of(prop: Prop, kinds: Mapping[str, TerrainKind]) -> Piece:
    """Return the piece of terrain that a prop is, where it now stands."""
    pose = Pose.of(prop)
    spec = TerrainSpec(
        name=prop.name,
        kind=Name(prop.kind),
        polygon=tuple(pose.corners) if prop.size else None,
        circle=None if prop.size else (*pose.at, prop.radius),
    )
    return Piece(terrain_of(prop, kinds).id, spec, kinds)


class BoardWithProps(Board):
    """The board `ground` with the pieces `props` on it. `ground` answers for what no prop is near to."""

    def __init__(self, ground: Board, props: Sequence[Piece]) -> None:
        self.ground, self.props, self.scenery = ground, props, ground.scenery
        self.width, self.depth, self.kinds = ground.width, ground.depth, ground.kinds
        self.pieces = [*ground.pieces, *props]
        self.stairways, self.building = ground.stairways, ground.building
        self.at, self.along, self.around = self._at, self._along, self._around
        cached = functools.lru_cache(_CACHE_ENTRIES)
        self.outlook, self.path = cached(self._outlook), cached(self._path)
        self.hindrances, self.shelters_round = cached(self._hindrances), cached(self._shelters_round)
        self.has_room, self.hard_cover = cached(self._has_room), cached(self._hard_cover)

    def _at(self, point: Point) -> list[Piece]:
        return self.ground.at(point) + [piece for piece in self.props if piece.near_box(point, 1.01)]

    def _along(self, a: Point, b: Point, margin: float) -> Iterator[Piece]:
        return itertools.chain(self.ground.along(a, b, margin), self._props_along(a, b, margin))

    def _around(self, a: Point, b: Point, margin: float) -> list[Piece]:
        return self.ground.around(a, b, margin) + self._props_along(a, b, margin)

    def _props_along(self, a: Point, b: Point, margin: float) -> list[Piece]:
        """Return every prop within `margin` of a segment, and perhaps a few more."""
        return [piece for piece in self.props if gap(piece.middle, a, b) <= piece.reach + margin]

    def _outlook(
        self, eye: Point, target: Point, eye_height: float = 0.0, target_height: float = 0.0
    ) -> Outlook:
        if self._props_along(eye, target, _SIGHT_MARGIN_INCHES):
            return outlook(self, eye, target, eye_height, target_height)
        return self.ground.outlook(eye, target, eye_height, target_height)

    def _hindrances(self, a: Point, b: Point) -> Hindrances:
        return (
            hindrances(self, a, b) if self._props_along(a, b, BASE_RADIUS) else self.ground.hindrances(a, b)
        )

    def _path(self, start: Point, goal: Point, longest: float | None = None) -> tuple[Point, ...] | None:
        """Return the path over the bare ground, unless a prop lies near it. A prop opens no new way."""
        path = self.ground.path(start, goal, longest)
        if path and any(self._props_along(a, b, BASE_RADIUS) for a, b in itertools.pairwise(path)):
            return super()._path(start, goal, longest)
        return path

    @functools.cached_property
    def shelters(self) -> list[tuple[Point, Piece]]:
        solid = [piece for piece in self.props if piece.barriers]
        kept = self.ground.shelters
        if solid:
            kept = [each for each in kept if not any(p.within(each[0], BASE_RADIUS) for p in solid)]
        return kept + shelters_of(self, self.props)
