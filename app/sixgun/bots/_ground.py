"""The tactician's eye for ground: what a figure could do from a place, and what could be done to it."""

import math
import weakref
from typing import NamedTuple

from sixgun.core import (
    BROKEN,
    DUCKED,
    Aspect,
    Cover,
    Figure,
    GunState,
    Kind,
    Offer,
    Option,
    Point,
    Ruleset,
    Situation,
    Threat,
    View,
)
from sixgun.table import CONTACT, Board, Spot, aspect, bearing, distance, reach_of

_MOST_ENEMIES = 5
_LATER = 0.55  # a better place pays off only from the next turn
_CAUTION = 0.6
_BOLD_BY_ROUND = 30  # caution wears off, so that a stand-off ends
_PER_INCH = 0.012
_EFFORT = 0.02
_ON_THE_MOVE = 0.5

_threats: weakref.WeakKeyDictionary[Ruleset, dict[tuple[object, ...], float]] = weakref.WeakKeyDictionary()


class Prospect(NamedTuple):
    """In hits: the best shot from a place, the best blow, and the fire that it draws."""

    shots: list[tuple[float, Point]]
    blow: float
    danger: float
    nearest: float

    @property
    def offence(self) -> float:
        return max([self.blow, *(worth for worth, _ in self.shots)])


class Ground:
    """The table as one figure, which is about to move, sees it."""

    def __init__(self, view: View, figure: Figure) -> None:
        assert isinstance(view.board, Board)
        assert figure.at
        self._view, self._board, self._figure, self._at = view, view.board, figure, figure.at
        self._threats = _threats.setdefault(view.rules, {})
        known = [(e.at, e) for e in view.enemies(figure) if e.at and BROKEN not in e.conditions]
        self._enemies = sorted(known, key=lambda pair: distance(self._at, pair[0]))[:_MOST_ENEMIES]
        self._guns = {f: self._loaded(f) for f in (figure, *(enemy for _, enemy in self._enemies))}
        self._caution = _CAUTION * max(0.0, 1 - view.round / _BOLD_BY_ROUND)
        self._prospects: dict[Point, Prospect] = {}

    def gain(self, option: Option, spot: Spot) -> float:
        """What a move to this spot is worth, with any shot or blow that it ends in."""
        if not self._enemies:
            return self._seek(spot)
        here, there = self._prospect(self._at), self._prospect(spot.point)
        better = there.offence - here.offence - self._caution * (there.danger - here.danger)
        closer = spot.inches if spot.closing and not here.shots else here.nearest - there.nearest
        gain = _LATER * better + _PER_INCH * closer / (1 + 8 * here.offence) - _EFFORT
        if isinstance(option, Offer):
            if "then-fight" in option.tags and not here.blow:
                gain += there.blow
            if "then-shoot" in option.tags:
                heading = bearing(self._at, spot.point)
                ahead = [
                    w for w, at in there.shots if aspect(heading, bearing(spot.point, at)) is Aspect.FRONT
                ]
                gain += _ON_THE_MOVE * max(ahead, default=-0.05)
            if option.pace and option.pace.dice and gain > 0:
                share = spot.inches / reach_of(option)
                gain *= 1 - 0.25 * min(1.0, share * share)  # it may fall short
        return gain

    def _seek(self, spot: Spot) -> float:
        """With no enemy in view, keep moving, and go to look in the places where one could hide."""
        return 0.02 + 0.001 * spot.inches

    def _prospect(self, point: Point) -> Prospect:
        if point not in self._prospects:
            self._prospects[point] = self._survey(point)
        return self._prospects[point]

    def _survey(self, point: Point) -> Prospect:
        figure, board = self._figure, self._board
        shots: list[tuple[float, Point]] = []
        blow = worst = total = 0.0
        nearest = math.inf
        for at, enemy in self._enemies:
            inches = distance(point, at)
            nearest = min(nearest, inches)
            look = board.outlook(point, at, figure.height, enemy.height)
            if not look.clear:
                continue
            quarter = aspect(enemy.facing, bearing(at, point))
            touching = inches <= CONTACT and figure.height == enemy.height
            if touching:
                blow = max(blow, self._blow(figure, quarter))
            hidden = look.cover is not Cover.NONE and DUCKED in enemy.conditions and not touching
            if not hidden and (shot := self._shot(figure, inches, look.cover, quarter)):
                shots.append((shot, at))
            fire = self._shot(enemy, inches, board.outlook(at, point, enemy.height, figure.height).cover)
            fire = max(fire, self._blow(enemy) if touching else 0.0) * (1.0 if enemy.able else 0.3)
            worst, total = max(worst, fire), total + fire
        return Prospect(shots, blow, worst + 0.4 * (total - worst), nearest)

    def _loaded(self, figure: Figure) -> list[str]:
        kinds, arms = self._view.rules.weapons, len(figure.arms)
        usable = (w.name for w in figure.weapons if w.state is not GunState.RUINED)
        return [name for name in usable if kinds[name].shoots and arms > kinds[name].long]

    def _shot(self, figure: Figure, inches: float, cover: Cover, quarter: Aspect = Aspect.FRONT) -> float:
        best = 0.0
        for gun in self._guns[figure]:
            if inches > CONTACT or self._view.rules.weapons[gun].is_a("pistol"):
                best = max(
                    best, self._threat(figure.class_, gun, Kind.SHOOT, math.ceil(inches), cover, quarter)
                )
        return best * (
            0.7 if cover.hard else 1.0
        )  # the attack provider may leave hard cover to stop hits later

    def _blow(self, figure: Figure, quarter: Aspect = Aspect.FRONT) -> float:
        weapons = ["fists", *(weapon.name for weapon in figure.weapons)]
        return max(self._threat(figure.class_, name, Kind.FIGHT, 1, Cover.NONE, quarter) for name in weapons)

    def _threat(
        self, class_: str, weapon: str, kind: Kind, inches: int, cover: Cover, quarter: Aspect
    ) -> float:
        key = (class_, weapon, kind, inches, cover, quarter)
        if key not in self._threats:
            situation = Situation(inches, cover=cover, aspect=quarter, contact=inches <= CONTACT)
            threat = Threat(class_=class_, weapon=weapon, kind=kind, situation=situation)
            self._threats[key] = self._view.worth(threat)
        return self._threats[key]
