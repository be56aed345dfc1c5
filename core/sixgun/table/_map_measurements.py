"""The methods of `MapSpace` that measure the map and change nothing."""

import functools
from collections.abc import Sequence
from operator import itemgetter

from attrs import evolve

from sixgun.core import (
    DEAD,
    DUCKED,
    Aspect,
    Figure,
    Game,
    Going,
    Marker,
    Place,
    Point,
    PracticeTarget,
    Prop,
    Sight,
    Situation,
    Terrain,
    hookspecs,
)

from ._board import Board
from ._geometry import (
    EPSILON,
    aspect,
    bearing,
    crossings,
    distance,
    fraction_along,
    gap,
    touching,
)
from ._pieces import Piece
from ._props import BoardWithProps, check_saved_props, piece_of
from ._sight import HEIGHT_ADVANTAGE_INCHES

_WIDEST_BASE_INCHES = 1.5
_WIDEST_CONTACT_INCHES = 1.71
"""Just over the greatest distance between the centres of two large bases that are in contact."""
_CLEAR, _BLOCKED, _FRONT = Sight.CLEAR, Sight.BLOCKED, Aspect.FRONT  # quicker than reading the enums


def point_of(place: Place) -> Point:
    """Return the position of a figure, marker or point. Raise `ValueError` if it is not on the table."""
    point = place if isinstance(place, tuple) else place.at
    if point is None:
        raise ValueError(f"{place} is not on the table")
    return point


@functools.lru_cache(2_000)
def _range_and_bearing(eye: Point, aim: Point) -> tuple[float, float]:
    return round(distance(eye, aim), 6), bearing(eye, aim)


class MapMeasurements:
    """The read-only half of `MapSpace`. See `sixgun.core.Space` for what each method means."""

    mapped = True

    def __init__(self, board: Board, game: Game) -> None:
        self._game, self._state = game, game.state
        self._scenery = self._board = board.scenery
        self._changes: object = None
        self._pieces: dict[tuple[object, ...], Piece] = {}
        check_saved_props(game.state.props, board.kinds, mapped=True)
        self._changed_board()

    @property
    def board(self) -> Board:
        """The terrain as the game's state now has it, however that state came to change."""
        state = self._state
        return self._changed_board() if state.props or state.breaches else self._scenery

    def _changed_board(self) -> Board:
        """Return the board with its breaches and props. Only a prop that has changed is measured again."""
        props, breaches = self._state.props.values(), tuple(self._state.breaches)
        keys = [(p.name, p.kind, p.at, p.facing, p.size, p.radius) for p in props]
        if (keys, breaches) != self._changes:
            ground = self._scenery.breached(breaches)
            self._pieces = {
                key: self._pieces.get(key) or piece_of(prop, ground.kinds)
                for key, prop in zip(keys, props, strict=True)
            }
            self._board = BoardWithProps(ground, list(self._pieces.values())) if keys else ground
            self._changes = (keys, breaches)
        return self._board

    def _piece(self, prop: Prop) -> Piece:
        """Return the piece of terrain that a prop is. Raise `ValueError` if it is not on the table."""
        if found := [piece for piece in self.board.props if piece.spec.name == prop.name]:
            return found[0]
        raise ValueError(f"{prop} is not on the table")

    def targets(self, figure: Figure, among: Sequence[Figure]) -> Sequence[Figure]:
        """Leave out figures that terrain hides, unless an `adjust_situation` hook might reveal them."""
        if not figure.at or self._game.hooks.bound(hookspecs.adjust_situation):
            return among
        outlook, eye, height = self.board.outlook, figure.at, figure.height
        return [f for f in among if not f.at or outlook(eye, f.at, height, f.height).clear]

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        if isinstance(target, PracticeTarget):
            return evolve(target.situation)
        eye, aim = point_of(attacker), point_of(target)
        seen = self.board.outlook(eye, aim, attacker.height, target.height)
        clear, cover, corner, name, density, piece = seen
        inches, line = _range_and_bearing(eye, aim)
        rise = attacker.height - target.height
        contact = (
            clear and inches < _WIDEST_CONTACT_INCHES and inches <= touching(attacker, target) and not rise
        )
        sight = _CLEAR if clear else _BLOCKED
        if DUCKED in target.conditions and cover != "none" and not contact:
            sight = Sight.DUCKED
        quarter, ahead = aspect(target.facing, line + 180.0), aspect(attacker.facing, line) is _FRONT
        ruled = self._state.protects.get(str(piece)) if self._state.protects else None
        return Situation(
            inches,
            sight,
            cover,
            corner,
            name,
            quarter,
            ahead,
            contact,
            rise >= HEIGHT_ADVANTAGE_INCHES,
            density,
            None,
            None if ruled is None else tuple(ruled),
        )

    def distance(self, one: Place, other: Place) -> float:
        for end in (one, other):
            if isinstance(end, PracticeTarget):
                return end.situation.range
        return round(distance(point_of(one), point_of(other)), 6)

    def within(self, place: Place, inches: float, among: Sequence[Figure]) -> list[Figure]:
        if isinstance(place, PracticeTarget):
            return []
        x, y = centre = point_of(place)
        limit = inches + EPSILON
        west, east, south, north = x - limit, x + limit, y - limit, y + limit
        found = [
            (off, figure)
            for figure in among
            if (at := figure.at)
            and west <= at[0] <= east
            and south <= at[1] <= north
            and figure is not place
            and (off := distance(centre, at)) <= limit
        ]
        found.sort(key=itemgetter(0))
        return [figure for _, figure in found]

    def contacts(self, figure: Figure) -> list[Figure]:
        if isinstance(figure, PracticeTarget):
            return []
        x, y = centre = point_of(figure)
        west, east = x - _WIDEST_CONTACT_INCHES, x + _WIDEST_CONTACT_INCHES
        found = []
        for other in self._game.figures.values():
            if (
                (at := other.at)
                and west < at[0] < east
                and other is not figure
                and abs(at[1] - y) < _WIDEST_CONTACT_INCHES
                and distance(centre, at) <= touching(figure, other) + EPSILON
                and other.present
                and self.situation(figure, other).contact
                and not self._game.concealed(other, figure.side)
            ):
                found.append(other)
        return found

    def between(self, attacker: Figure, target: Figure) -> list[Figure]:
        if isinstance(target, PracticeTarget):
            return []
        a, b = point_of(attacker), point_of(target)
        found = [
            other
            for at, other in self._figures_near_segment(a, b, 0.5 + EPSILON, but=target)
            if 0 < fraction_along(at, a, b) < 1
            and other.standing
            and other.carried_by is None
            and other.height == attacker.height == target.height
            and self.board.outlook(a, at, attacker.height, other.height).clear
            and not self._game.concealed(other, attacker.side)
        ]
        return sorted(found, key=lambda other: distance(a, point_of(other))) if found else found

    def going(self, figure: Figure) -> Going:
        return "open" if figure.height else self.board.going(point_of(figure))

    def by_cover(self, figure: Figure) -> bool:
        return not figure.height and self.board.hard_cover(point_of(figure)) is not None

    def bearing(self, one: Place, other: Place) -> float:
        return bearing(point_of(one), point_of(other))

    def clear(self, one: Place, other: Place) -> bool:
        heights = (getattr(place, "height", 0.0) for place in (one, other))
        return self.board.outlook(point_of(one), point_of(other), *heights).clear

    def crosses(self, one: Place, other: Place, marker: Marker) -> bool:
        return gap(point_of(marker), point_of(one), point_of(other)) <= marker.radius + EPSILON

    def inside(self, place: Place, marker: Marker) -> bool:
        point = point_of(place)
        return distance(point, marker.nearest(point)) <= EPSILON

    def terrain(self, place: Place, inches: float, kind: str | None = None) -> list[Terrain]:
        point = point_of(place)
        near = self.board.at(point) if inches <= 1 else self.board.pieces
        return [p.terrain for p in near if (kind is None or p.kind.is_a(kind)) and p.within(point, inches)]

    def terrain_between(self, one: Place, other: Place) -> list[Terrain]:
        a, b = point_of(one), point_of(other)
        return [piece.terrain for piece in self.board.along(a, b, 0.0) if crossings(a, b, piece.walls)]

    def _figures_near_segment(
        self, a: Point, b: Point, inches: float, but: Figure | None = None
    ) -> list[tuple[Point, Figure]]:
        """Return (point, figure) for each figure within `inches` of a segment, less `but` and any at `a`."""
        ax, ay = a
        dx, dy = b[0] - ax, b[1] - ay
        slack = inches * (abs(dx) + abs(dy)) + EPSILON
        return [
            (at, figure)
            for figure in self._game.figures.values()
            if (at := figure.at)
            and -slack <= dx * (at[1] - ay) - dy * (at[0] - ax) <= slack
            and at != a
            and figure is not but
            and gap(at, a, b) <= inches
        ]

    def _has_room_for(self, figure: Figure, point: Point, height: float, expected: bool = False) -> bool:
        """Return whether `figure` fits at `point`. With `expected`, ignore figures hidden from its side."""
        west, east = point[0] - _WIDEST_BASE_INCHES, point[0] + _WIDEST_BASE_INCHES
        for other in self._game.figures.values():
            if (
                (at := other.at)
                and west < at[0] < east
                and other is not figure
                and distance(at, point) < figure.radius + other.radius - EPSILON
                and takes_room(other, height)
                and not (expected and self._game.concealed(other, figure.side))
            ):
                return False
        return self.board.has_room(point, height)


def takes_room(figure: Figure, height: float, dead_too: bool = False) -> bool:
    """Return whether the figure occupies space at this height, so that no other base can overlap it."""
    there = figure.present or (dead_too and DEAD in figure.conditions)
    return there and figure.at is not None and figure.height == height and figure.carried_by is None
