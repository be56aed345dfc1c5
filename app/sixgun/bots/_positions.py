"""Scores a position by the shots it gives and the fire it draws."""

import math
from typing import NamedTuple

from sixgun.core import BROKEN, DUCKED, Aspect, Cover, Figure, Offer, Option, Point, View

from . import Ground, Spot, aspect, bearing, distance, touching
from ._threat import Armament

_MOST_ENEMIES_CONSIDERED = 4
_NEXT_TURN_DISCOUNT = 0.55
"""The share of a better position's worth that counts, since the position pays off only next turn."""
_STARTING_DANGER_WEIGHT = 0.6
"""How much a hit suffered counts against a hit scored, at the start of a game."""
_ROUND_WHEN_DANGER_IS_IGNORED = 30
"""The weight of danger falls steadily to 0 by this round, so that a stand-off ends."""
_WORTH_PER_INCH_CLOSER = 0.012
"""The worth, in expected hits, of each inch by which a move closes on the enemy."""
_MOVE_COST = 0.02
"""The worth, in expected hits, that is taken off every move, so that a figure does not move for nothing."""
_MOVING_SHOT_FACTOR = 0.5
"""The share of a standing shot's worth that a shot at the end of a move is given."""
_FLANKING_RANGE_INCHES = 12.0
"""An enemy at this distance or farther is assumed to face the figure."""


class Enemy(NamedTuple):
    """The facts about one enemy figure that a position's score depends on."""

    at: Point
    height: float
    facing: float
    able: bool
    ducked: bool
    armament: Armament
    contact_inches: float
    """The distance within which this enemy is in contact with the moving figure."""


class Position(NamedTuple):
    """What a figure could do and suffer at one point. All but `nearest` are in expected hits."""

    shots: list[tuple[float, Point]]
    """The worth of a shot at each visible enemy, with that enemy's location."""
    blow: float
    """The worth of the best hand-to-hand attack."""
    offence: float
    """The worth of the best attack of either kind."""
    danger: float
    """The worst enemy attack on this point, plus a part of the other enemies' attacks."""
    nearest: float
    """The distance to the nearest enemy, in inches."""


def _is_neutral(view: View) -> bool:
    """Return whether the view's side is neutral, and so has no unseen enemy to look for."""
    scenario = view.rules.scenario
    return bool(scenario and any(side.neutral and side.name == view.side for side in scenario.sides))


class PositionScorer:
    """Scores one figure's possible moves against its nearest enemies.

    `earlier` is the figure's previous scorer, whose results are reused if nothing relevant has changed.
    """

    def __init__(self, view: View, figure: Figure, earlier: "PositionScorer | None") -> None:
        assert figure.at
        self._view, self._ground, self._at = view, Ground(view), figure.at
        self._figure = figure
        self._height, self._armament = figure.height, Armament.of(view, figure)
        known = [(e.at, e) for e in view.enemies(figure) if e.at and BROKEN not in e.conditions]
        if len(known) > _MOST_ENEMIES_CONSIDERED:
            known = sorted(known, key=lambda pair: distance(self._at, pair[0]))[:_MOST_ENEMIES_CONSIDERED]
        self._known = [enemy for _, enemy in known]
        self._enemies = [
            Enemy(
                at,
                e.height,
                e.facing,
                e.able,
                DUCKED in e.conditions,
                Armament.of(view, e),
                touching(figure, e),
            )
            for at, e in known
        ]
        self._caution = _STARTING_DANGER_WEIGHT * max(0.0, 1 - view.round / _ROUND_WHEN_DANGER_IS_IGNORED)
        self._cache_key = (self._ground, self._height, self._armament, self._enemies)
        self._positions: dict[Point, Position] = {}
        if earlier and earlier._cache_key == self._cache_key and not view.rules.changes_cover:
            self._positions = earlier._positions

    def gain(self, option: Option, spot: Spot) -> float:
        """Return the worth of a move to `spot`, including any shot or blow that ends the move."""
        if not self._enemies:
            return 0.05 if spot.closing and not _is_neutral(self._view) else 0.0
        here, there = self._cached_position(self._at), self._cached_position(spot.point)
        better = there.offence - here.offence - self._caution * (there.danger - here.danger)
        closer = spot.inches if spot.closing and not here.shots else here.nearest - there.nearest
        gain = (
            _NEXT_TURN_DISCOUNT * better
            + _WORTH_PER_INCH_CLOSER * closer / (1 + 8 * here.offence)
            - _MOVE_COST
        )
        if isinstance(option, Offer):
            if "then-fight" in option.tags and not here.blow:
                gain += there.blow
            if "then-shoot" in option.tags:
                heading = bearing(self._at, spot.point)
                ahead = [
                    w for w, at in there.shots if aspect(heading, bearing(spot.point, at)) is Aspect.FRONT
                ]
                gain += _MOVING_SHOT_FACTOR * max(ahead, default=-0.05)
            if option.pace and option.pace.dice and gain > 0:
                share = spot.inches / self._ground.reach(option)
                gain *= 1 - 0.25 * min(1.0, share * share)  # a rolled move may fall short
        return gain

    def _cached_position(self, point: Point) -> Position:
        if point not in self._positions:
            self._positions[point] = self._evaluate_position(point)
        return self._positions[point]

    def _ruled_covers(self, point: Point, enemy: Figure) -> tuple[Cover, Cover]:
        """Return the enemy's cover and the figure's at `point`, as the plugins grade them."""
        figure, situation = self._figure, self._ground.situation
        return situation(figure, enemy, figure, point).cover, situation(enemy, figure, figure, point).cover

    def _evaluate_position(self, point: Point) -> Position:
        view, cover_of, armament, height = self._view, self._ground.cover, self._armament, self._height
        sheltered = self._ground.near_cover(point)
        shots: list[tuple[float, Point]] = []
        blow = best = worst = total = 0.0
        nearest = math.inf
        for enemy, other in zip(self._enemies, self._known, strict=True):
            inches = distance(point, enemy.at)
            nearest = min(nearest, inches)
            band = math.ceil(inches)
            fire = enemy.armament.shot_hits(view, band)
            if not (fire or inches <= enemy.contact_inches or armament.shot_hits(view, band)):
                continue
            terrain_cover = cover_of(point, enemy.at, height, enemy.height)
            if terrain_cover is None:
                continue
            near = inches < _FLANKING_RANGE_INCHES
            enemy_aspect = aspect(enemy.facing, bearing(enemy.at, point)) if near else Aspect.FRONT
            cover = terrain_cover
            if view.rules.changes_cover:
                cover, own_cover = self._ruled_covers(point, other)
                fire = enemy.armament.shot_hits(view, band, own_cover)
            elif fire and sheltered:
                own_cover = cover_of(enemy.at, point, enemy.height, height) or Cover.NONE
                fire = enemy.armament.shot_hits(view, band, own_cover)
            contact = inches <= enemy.contact_inches and height == enemy.height
            if contact:
                blow, fire = (
                    max(blow, armament.blow_hits(view, enemy_aspect)),
                    max(fire, enemy.armament.blow_hits(view)),
                )
            hidden = enemy.ducked and terrain_cover is not Cover.NONE and not contact
            if not hidden and (shot := armament.shot_hits(view, band, cover, enemy_aspect)):
                shots.append((shot, enemy.at))
                best = max(best, shot)
            fire *= 1.0 if enemy.able else 0.3
            worst, total = max(worst, fire), total + fire
        return Position(shots, blow, max(best, blow), worst + 0.4 * (total - worst), nearest)
