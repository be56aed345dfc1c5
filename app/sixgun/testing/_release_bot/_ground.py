"""The tactician's eye for ground: what a figure could do from a place, and what could be done to it."""

import math
from typing import NamedTuple

from sixgun.core import BROKEN, DUCKED, Aspect, Cover, Figure, Offer, Option, Point, View
from sixgun.table._internal import Board, Spot, aspect, bearing, distance, reach_of, touching

from ._arms import Arms

_MOST_ENEMIES = 4
_LATER = 0.55  # a better place pays off only from the next turn
_CAUTION = 0.6
_BOLD_BY_ROUND = 30  # caution wears off, so that a stand-off ends
_PER_INCH = 0.012
_EFFORT = 0.02
_ON_THE_MOVE = 0.5
_FLANKS_MATTER_WITHIN = 12.0


class Enemy(NamedTuple):
    at: Point
    height: float
    facing: float
    able: bool
    ducked: bool
    arms: Arms
    touch: float


class Prospect(NamedTuple):
    """In hits: the shots from a place, the best blow, the better of the two, and the fire that it draws."""

    shots: list[tuple[float, Point]]
    blow: float
    offence: float
    danger: float
    nearest: float


class Ground:
    """The table as one figure sees it. It keeps what `earlier` worked out, if the enemy is as he was."""

    def __init__(self, view: View, figure: Figure, earlier: "Ground | None") -> None:
        assert isinstance(view.board, Board)
        assert figure.at
        self._view, self._board, self._at = view, view.board, figure.at
        self._height, self._arms = figure.height, Arms.of(view, figure)
        known = [(e.at, e) for e in view.enemies(figure) if e.at and BROKEN not in e.conditions]
        if len(known) > _MOST_ENEMIES:
            known = sorted(known, key=lambda pair: distance(self._at, pair[0]))[:_MOST_ENEMIES]
        self._enemies = [
            Enemy(
                at, e.height, e.facing, e.able, DUCKED in e.conditions, Arms.of(view, e), touching(figure, e)
            )
            for at, e in known
        ]
        self._caution = _CAUTION * max(0.0, 1 - view.round / _BOLD_BY_ROUND)
        self._facts = (self._board, self._height, self._arms, self._enemies)
        self._prospects: dict[Point, Prospect] = {}
        if earlier and earlier._facts == self._facts:
            self._prospects = earlier._prospects

    def gain(self, option: Option, spot: Spot) -> float:
        """What a move to this spot is worth, with any shot or blow that it ends in."""
        if not self._enemies:
            return 0.05 if spot.closing else 0.0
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

    def _prospect(self, point: Point) -> Prospect:
        if point not in self._prospects:
            self._prospects[point] = self._survey(point)
        return self._prospects[point]

    def _survey(self, point: Point) -> Prospect:
        view, outlook, arms, height = self._view, self._board.outlook, self._arms, self._height
        sheltered = self._board.could_cover(point)
        shots: list[tuple[float, Point]] = []
        blow = best = worst = total = 0.0
        nearest = math.inf
        for enemy in self._enemies:
            inches = distance(point, enemy.at)
            nearest = min(nearest, inches)
            band = math.ceil(inches)
            fire = enemy.arms.shot(view, band)
            if not (fire or inches <= enemy.touch or arms.shot(view, band)):
                continue
            look = outlook(point, enemy.at, height, enemy.height)
            if not look.clear:
                continue
            near = inches < _FLANKS_MATTER_WITHIN
            quarter = aspect(enemy.facing, bearing(enemy.at, point)) if near else Aspect.FRONT
            if fire and sheltered:
                fire = enemy.arms.shot(view, band, outlook(enemy.at, point, enemy.height, height).cover)
            contact = inches <= enemy.touch and height == enemy.height
            if contact:
                blow, fire = max(blow, arms.blow(view, quarter)), max(fire, enemy.arms.blow(view))
            hidden = enemy.ducked and look.cover is not Cover.NONE and not contact
            if not hidden and (shot := arms.shot(view, band, look.cover, quarter)):
                shots.append((shot, enemy.at))
                best = max(best, shot)
            fire *= 1.0 if enemy.able else 0.3
            worst, total = max(worst, fire), total + fire
        return Prospect(shots, blow, max(best, blow), worst + 0.4 * (total - worst), nearest)
