"""Suggests points to move to or aim at, for prompts and bots, using only what a `View` shows."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from sixgun.core import BROKEN, COMPASS, Figure, Goal, Offer, Option, Point, View, Where

from ._board import Board
from ._geometry import (
    BASE_RADIUS,
    CONTACT_INCHES,
    bearing,
    beside,
    between,
    compass,
    cut,
    distance,
    length_of,
    snap,
    toward,
)
from ._units import coordinates

_SQRT_HALF = 0.7071
_EAST_COMPONENTS = (0, _SQRT_HALF, 1, _SQRT_HALF, 0, -_SQRT_HALF, -1, -_SQRT_HALF)
"""For each direction of `COMPASS`, how far east a step of 1" in that direction goes."""
_CLOSE_RANGE_INCHES = 3.0
_FLANK_OFFSET_INCHES = 2.5
"""How far to one side of an enemy a on_flanks_of spot is."""
_INSIDE_GOAL_INCHES = 0.8
"""How far inside the edge of a goal's area a figure heads for."""


class Spot(NamedTuple):
    """A suggested point. `inches` is the walking distance, and `purpose` and `about` make up its label."""

    point: Point
    inches: float
    purpose: str
    about: str = ""
    closing: bool = False
    """Whether the point is on the way to an enemy."""
    goal: Goal | None = None
    """The goal that the point is on the way to, if any."""

    def label(self, view: View, figure: Figure | None) -> str:
        """Return the spot's text for a prompt: its purpose, its distance and direction, and its position."""
        way = f" {compass(bearing(figure.at, self.point))}" if figure and figure.at and self.about else ""
        far = f", {view.rules.length(self.inches)}{way}" if self.inches else ""
        return f"{self.purpose} {self.about}".strip() + f"{far} (at {coordinates(view.rules, self.point)})"


def reach_of(option: Option) -> float:
    """Return how many inches an option with a `where` is likely to reach."""
    pace = option.pace if isinstance(option, Offer) else None
    return (option.where and option.where.reach) or (pace.likely if pace else 6.0)


def spots(view: View, option: Option, few: bool = False) -> list[Spot]:
    """Return suitable points for an option with a `where`. With `few`, return only the most promising."""
    board, where, figure = view.board, option.where, option.figure
    if not isinstance(board, Board) or where is None:
        return []
    if where.points or figure is None or figure.at is None:
        return [Spot(point, 0.0, "Here") for point in where.points]
    at, reach = figure.at, reach_of(option)
    enemies = sorted([(distance(at, e.at), e.at, e) for e in view.enemies(figure) if e.at], key=itemgetter(0))
    found: list[Spot] = []
    if where.purpose != "move":
        found += [Spot(point, off, "At", enemy.name) for off, point, enemy in enemies]
    elif enemies:
        finder = _SpotFinder(board, at, where, reach, bool(figure.height))
        taken = [f.at for f in view.figures if f.at and f is not figure and f.present]
        worth_it = [each for each in enemies if BROKEN not in each[2].conditions] or enemies
        for index, (off, point, enemy) in enumerate(worth_it[: 2 if few else 4]):
            if not (few and index and off > reach):
                found += finder.toward_enemy(
                    _approach_point(board, figure, point, enemy.height),
                    enemy.name,
                    taken,
                    figure.height == enemy.height,
                )
        if not figure.height:
            found += finder.on_flanks_of(*worth_it[0][1:])
            found += finder.in_cover(worth_it[0][1], taken, 3 if few else 8)
        if not few:
            found += finder.at_stairs(figure)
    elif board.shelters:
        found += _SpotFinder(board, at, where, reach, bool(figure.height)).toward_hiding_place(
            view.round // 3 + len(figure.name)
        )
    if where.purpose == "move" and (goals := best_goals(view, figure)):
        finder = _SpotFinder(board, at, where, reach, bool(figure.height))
        taken = [f.at for f in view.figures if f.at and f is not figure and f.present]
        found += [spot for goal in goals for spot in finder.toward_goal(goal, figure, taken)]
    if not few:
        marked = [(m.at, m.name) for m in view.markers if m.at]
        found += [Spot(point, min(reach, distance(at, point)), "Toward", name) for point, name in marked]
    if not few or not (found or where.purpose == "move"):
        for index, name in enumerate(COMPASS):
            point = snap(
                board.clamp(
                    (
                        at[0] + _EAST_COMPONENTS[index] * reach,
                        at[1] + _EAST_COMPONENTS[(index + 2) % 8] * reach,
                    )
                )
            )
            found.append(Spot(point, distance(at, point), name.capitalize()))
    return [spot for spot in found if where.allows is None or where.allows(spot.point)]


def spot_at(view: View, option: Option, point: Point) -> Spot | None:
    """Return a spot at `point` if the move that `option` offers is likely to get there, and may end there."""
    board, where, figure = view.board, option.where, option.figure
    if not (isinstance(board, Board) and where and figure and figure.at) or figure.height or where.points:
        return None
    finder, point = _SpotFinder(board, figure.at, where, reach_of(option), False), snap(board.clamp(point))
    taken = [f.at for f in view.figures if f.at and f is not figure and f.present]
    if where.allows and not where.allows(point):
        return None
    return finder.exactly_at(point, taken)


def best_goals(view: View, figure: Figure) -> list[Goal]:
    """Return the figure's best two goals, at most, judged by worth and nearness."""
    at, goals = figure.at, view.goals(figure)
    if not (at and goals):
        return []
    return sorted(goals, key=lambda goal: -goal.worth / (12 + distance(at, goal.area.nearest(at))))[:2]


def _approach_point(board: Board, figure: Figure, point: Point, height: float) -> Point:
    """Return `point`, or the stairs that lead there if `height` is not the figure's own level."""
    if figure.at and figure.height != height:
        roof = board.roof(figure.at if figure.height else point)
        if roof and roof.stairs:
            return roof.stairs[0].inside if figure.height else roof.stairs[0].outside
    return point


def _last_point_before_barrier(board: Board, at: Point, point: Point) -> Point:
    """Return the farthest point on the straight line from `at` to `point` before a barrier."""
    return between(at, point, board.hindrances(at, point).barred_at)


class _SpotFinder(NamedTuple):
    """Generates the spots of each kind for a figure at `at` that can move `reach` inches."""

    board: Board
    at: Point
    where: Where
    reach: float
    on_roof: bool

    def toward_enemy(self, point: Point, name: str, taken: list[Point], level: bool = True) -> Iterator[Spot]:
        """Yield a spot as near to the enemy at `point` as possible, and another at close range."""
        board, at = self.board, self.at
        path = ((at, point) if self.on_roof else board.path(at, point)) or (
            at,
            _last_point_before_barrier(board, at, point),
        )
        whole = length_of(path) - (CONTACT_INCHES - 0.1 if level else 0.0)
        for inches in dict.fromkeys((min(whole, self.reach), min(whole - _CLOSE_RANGE_INCHES, self.reach))):
            if inches >= (0.1 if inches == whole else 0.5) and (
                leg := self._end_of_move(path, inches, taken)
            ):
                end, gone, all_of_it = leg
                yield Spot(end, gone, "Up to" if inches == whole and all_of_it else "Toward", name, True)

    def toward_goal(self, goal: Goal, figure: Figure, taken: list[Point]) -> Iterator[Spot]:
        """Yield the farthest spot on the path to a goal. A walled-in goal is approached at its centre."""
        board, at, area = self.board, self.at, goal.area
        point = snap(board.clamp(area.nearest(at, _INSIDE_GOAL_INCHES)))
        if area.at and not area.size and not (board.has_room(point) and board.outlook(point, area.at).clear):
            point = area.at
        point = _approach_point(board, figure, point, 0.0)
        path = ((at, point) if self.on_roof else board.path(at, point)) or (
            at,
            _last_point_before_barrier(board, at, point),
        )
        if (inches := min(length_of(path), self.reach)) >= 0.1 and (
            leg := self._end_of_move(path, inches, taken)
        ):
            yield Spot(leg[0], leg[1], "Toward", goal.name, goal=goal)

    def _end_of_move(
        self, path: Sequence[Point], inches: float, taken: list[Point]
    ) -> tuple[Point, float, bool] | None:
        """Return a free end point for a move along `path`, its length, and whether no leg was dropped."""
        part, detour = cut(path, inches), self.where.detour
        legs = len(part)
        while len(part) > 2 and detour and length_of(part) > detour * distance(self.at, part[-1]):
            part.pop()
        for side in (0.0, 0.9, -0.9):
            if self._is_vacant(end := snap(beside(part[-2], part[-1], part[-1], side)), taken):
                return end, length_of(part), len(part) == legs
        return None

    def toward_hiding_place(self, number: int) -> Iterator[Spot]:
        """Yield spots toward a place where an unseen enemy might hide. `number` picks the place."""
        point, piece = self.board.shelters[number * 7919 % len(self.board.shelters)]
        for spot in self.toward_enemy(point, piece.called, []):
            yield spot._replace(purpose="Toward")

    def on_flanks_of(self, point: Point, enemy: Figure) -> Iterator[Spot]:
        """Yield a spot just past the enemy at `point` on each side, if the figure can get there."""
        if 0 < distance(self.at, point) < self.reach:
            for side in (_FLANK_OFFSET_INCHES, -_FLANK_OFFSET_INCHES):
                flank = snap(self.board.clamp(beside(self.at, point, toward(point, self.at, -1.5), side)))
                if self.board.has_room(flank) and (inches := self._walking_inches(flank)):
                    yield Spot(flank, inches, "Round the side of", enemy.name)

    def in_cover(self, foe: Point, taken: list[Point], most: int) -> list[Spot]:
        """Return up to `most` spots with cover from `foe`: for each piece in reach, the nearest to `foe`."""
        least = max(0.2, self.where.least)
        reach, shelters = self.reach, self.board.shelters_round(self.at)
        near = [
            (distance(point, foe), point, piece) for off, point, piece in shelters if least <= off <= reach
        ]
        found: dict[object, Spot] = {}
        for _, point, piece in sorted(near, key=itemgetter(0)):
            if piece in found or self.board.outlook(foe, point).cover == "none":
                continue
            if self._is_vacant(point, taken) and (inches := self._walking_inches(point)):
                found[piece] = Spot(point, inches, "Into cover at", piece.called)
                if len(found) == most:
                    break
        return list(found.values())

    def exactly_at(self, point: Point, taken: list[Point]) -> Spot | None:
        """Return a spot at `point`, if it is free, in reach, and no nearer than the shortest move."""
        if not (self.board.has_room(point) and self._is_vacant(point, taken)):
            return None
        inches = self._walking_inches(point)
        return Spot(point, inches, "Here") if inches and inches >= self.where.least else None

    def at_stairs(self, figure: Figure) -> Iterator[Spot]:
        """Yield a spot at each flight of stairs in reach, at the end that is on the figure's level."""
        for piece in self.board.stairways:
            for stairs in piece.stairs:
                point = stairs.inside if figure.height else stairs.outside
                if (inches := distance(self.at, point)) <= self.reach:
                    yield Spot(point, inches, "To the stairs of", piece.called)

    def _is_vacant(self, point: Point, taken: list[Point]) -> bool:
        """Return whether a base at `point` would overlap none of the bases at the `taken` points."""
        west, east = point[0] - 1.0, point[0] + 1.0
        near = [other for other in taken if west < other[0] < east]
        return not (near and any(distance(point, other) < 2 * BASE_RADIUS for other in near))

    def _walking_inches(self, point: Point) -> float | None:
        """Return the length of the path to `point`, or None if it is too long or too indirect."""
        straight = distance(self.at, point)
        path = self.board.path(self.at, point, 1.5 * straight + 2)
        inches = length_of(path) if path else float("inf")
        detour = self.where.detour
        return inches if inches <= self.reach and not (detour and inches > detour * straight) else None
