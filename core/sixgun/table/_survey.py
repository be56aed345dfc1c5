"""The half of a map's Space that measures, and moves nothing."""

from collections.abc import Sequence

from sixgun.core import (
    DUCKED,
    Aspect,
    Cover,
    Figure,
    Game,
    Going,
    Marker,
    Place,
    Point,
    Sight,
    Situation,
    Terrain,
)

from ._board import Board
from ._geometry import (
    EPSILON,
    aspect,
    bearing,
    crossings,
    distance,
    gap,
    share_along,
    touching,
)
from ._sight import HIGHER


def point_of(place: Place) -> Point:
    point = place if isinstance(place, tuple) else place.at
    if point is None:
        raise ValueError(f"{place} is not on the table")
    return point


class Survey:
    """See `sixgun.core.Space` for what each method means."""

    mapped = True

    def __init__(self, board: Board, game: Game) -> None:
        self.board = board.breached(tuple(game.state.breaches))
        self._game = game

    def targets(self, figure: Figure, among: Sequence[Figure]) -> Sequence[Figure]:
        return among

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        eye, mark = point_of(attacker), point_of(target)
        seen = self.board.outlook(eye, mark, attacker.height, target.height)
        inches = round(distance(eye, mark), 6)
        line = bearing(eye, mark)
        contact = seen.clear and inches <= touching(attacker, target) and attacker.height == target.height
        sight = Sight.CLEAR if seen.clear else Sight.BLOCKED
        if seen.cover is not Cover.NONE and DUCKED in target.conditions and not contact:
            sight = Sight.DUCKED
        return Situation(
            inches,
            sight,
            seen.cover,
            seen.corner,
            seen.cover_name,
            aspect(target.facing, line + 180),
            aspect(attacker.facing, line) is Aspect.FRONT,
            contact,
            attacker.height - target.height >= HIGHER,
            seen.density,
        )

    def distance(self, one: Place, other: Place) -> float:
        return round(distance(point_of(one), point_of(other)), 6)

    def within(self, place: Place, inches: float, among: Sequence[Figure]) -> list[Figure]:
        centre = point_of(place)
        found = [(distance(centre, f.at), f) for f in among if f.at and f is not place]
        return [figure for off, figure in sorted(found, key=lambda pair: pair[0]) if off <= inches + EPSILON]

    def contacts(self, figure: Figure) -> list[Figure]:
        x, y = point_of(figure)
        return [
            other
            for other in self._game.figures.values()
            if (at := other.at)
            and -1.71 < at[0] - x < 1.71
            and -1.71 < at[1] - y < 1.71
            and other is not figure
            and other.present
            and self.situation(figure, other).contact
            and not self._game.concealed(other, figure.side)
        ]

    def between(self, attacker: Figure, target: Figure) -> list[Figure]:
        a, b = point_of(attacker), point_of(target)
        found = [
            other
            for other in self._game.figures.values()
            if (at := other.at)
            and gap(at, a, b) <= 0.5 + EPSILON
            and 0 < share_along(at, a, b) < 1
            and other.standing
            and other.carried_by is None
            and other.height == attacker.height == target.height
            and self.board.outlook(a, at, attacker.height, other.height).clear
            and not self._game.concealed(other, attacker.side)
        ]
        return sorted(found, key=lambda other: distance(a, point_of(other)))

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
