"""Places worth going to or aiming at, for a prompt to list and a bot to weigh. They come from a view."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixgun.core import COMPASS, Figure, Offer, Option, Point, View, Where

from ._board import Board
from ._geometry import CONTACT, bearing, compass, cut, distance, length_of, snap, toward

_MOST_ENEMIES = 3
_MOST_SHELTERS = 8
_STEPS = (
    (0, 1),
    (0.7071, 0.7071),
    (1, 0),
    (0.7071, -0.7071),
    (0, -1),
    (-0.7071, -0.7071),
    (-1, 0),
    (-0.7071, 0.7071),
)


class Spot(NamedTuple):
    """`inches` is the way there on foot. `purpose` and `about` say why it is of interest."""

    point: Point
    inches: float
    purpose: str
    about: str
    closing: bool = False
    """It lies on the way to an enemy."""

    def label(self, view: View, figure: Figure | None) -> str:
        way = f" {compass(bearing(figure.at, self.point))}" if figure and figure.at else ""
        far = f", {view.rules.length(self.inches)}{way}" if self.inches else ""
        return f"{self.purpose} {self.about}".strip() + f"{far} (at {self.point[0]:g}, {self.point[1]:g})"


def reach_of(option: Option) -> float:
    """How far off an option with a `where` is likely to get."""
    pace = option.pace if isinstance(option, Offer) else None
    return (option.where and option.where.reach) or (pace.likely if pace else 6.0)


def spots(view: View, option: Option, bearings: bool = True) -> list[Spot]:
    """Points that would do for an option with a `where`. `bearings` adds one in each compass direction."""
    board, where, figure = view.board, option.where, option.figure
    if not isinstance(board, Board) or where is None:
        return []
    if where.points or figure is None or figure.at is None:
        return [Spot(point, 0.0, "Here", "") for point in where.points]
    at = figure.at
    reach = reach_of(option)
    enemies = sorted(
        ((e.at, e) for e in view.enemies(figure) if e.at), key=lambda pair: distance(at, pair[0])
    )
    if where.purpose == "move":
        found = [
            *_closing(board, at, where, reach, enemies[:_MOST_ENEMIES]),
            *_sheltering(view, board, at, where, reach),
        ]
        found += _stairs(board, figure, at, reach)
    else:
        found = [Spot(point, distance(at, point), "At", enemy.name) for point, enemy in enemies]
    if bearings or not found:
        for name, (east, north) in zip(COMPASS, _STEPS, strict=True):
            point = snap(board.clamp((at[0] + east * reach, at[1] + north * reach)))
            found.append(Spot(point, distance(at, point), "Away to the", name))
    return [spot for spot in found if where.allows is None or where.allows(spot.point)]


def _closing(
    board: Board, at: Point, where: Where, reach: float, enemies: Sequence[tuple[Point, Figure]]
) -> Iterator[Spot]:
    for point, enemy in enemies:
        roof = board.roof(point) if enemy.height else None
        path = board.path(at, roof.stairs[0].outside if roof and roof.stairs else point) or (at, point)
        way = length_of(path) - (0 if roof else CONTACT - 0.1)
        for inches in dict.fromkeys((min(way, reach), min(way - 3, reach))):
            part = cut(path, inches)
            while len(part) > 2 and where.detour and length_of(part) > where.detour * distance(at, part[-1]):
                part.pop()
            if inches >= 0.5:
                there = inches == way and part[-1] == cut(path, way)[-1]
                yield Spot(snap(part[-1]), length_of(part), "Up to" if there else "Toward", enemy.name, True)
        if enemy is enemies[0][1] and reach > way:
            for side in (2.5, -2.5):
                east, north = (point[0] - at[0]) / (way + 1), (point[1] - at[1]) / (way + 1)
                flank = snap(board.clamp(toward((point[0] - north * side, point[1] + east * side), at, -1.5)))
                if board.has_room(flank) and (far := _way(board, at, flank, where, reach)):
                    yield Spot(flank, far, "Round the side of", enemy.name)


def _sheltering(view: View, board: Board, at: Point, where: Where, reach: float) -> Iterator[Spot]:
    """Cover in reach. Where there is much, that which is nearest the enemy."""
    others = [f for f in view.figures if f.at and f.at != at and f.present]
    taken = [f.at for f in others if f.at and distance(f.at, at) < reach + 1]
    foes = [f.at for f in others if f.at and f.side != view.side and not f.down] or [at]
    foe = min(foes, key=lambda point: distance(at, point))
    near = [(p, piece) for p, piece in board.shelters if max(0.2, where.least) <= distance(at, p) <= reach]
    count = 0
    for point, piece in sorted(near, key=lambda pair: distance(pair[0], foe)):
        covered = board.outlook(foe, point).cover != "none"
        if (
            covered
            and all(distance(point, p) >= 0.8 for p in taken)
            and (inches := _way(board, at, point, where, reach))
        ):
            yield Spot(point, inches, "Into cover at", piece.called)
            if (count := count + 1) == _MOST_SHELTERS:
                return


def _stairs(board: Board, figure: Figure, at: Point, reach: float) -> Iterator[Spot]:
    for piece in board.near(at, at, reach):
        for stairs in piece.stairs:
            point = stairs.inside if figure.height else stairs.outside
            yield Spot(point, distance(at, point), "To the stairs of", piece.called)


def _way(board: Board, at: Point, point: Point, where: Where, reach: float) -> float | None:
    path = board.path(at, point, min(reach, where.detour * distance(at, point)) if where.detour else reach)
    return length_of(path) if path else None
