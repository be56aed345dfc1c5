"""What the tactician makes of each enemy: how much a hit on it is worth, and how much its fire matters."""

import functools
import math
from typing import NamedTuple

from sixgun.core import BROKEN, DUCKED, Figure, GunState, Point, View

from . import Ground, distance, touching
from ._threat import Armament
from ._weights import Weights

_MOST_ENEMIES_CONSIDERED = 4
_MOST_FRIENDS_CONSIDERED = 3
_ROUNDS_TO_HURT_EVERYONE = 10
_BROKEN_TARGET_WEIGHT = 0.05
_ORDINARY_SHOT_HITS = 0.4
_LEAST_TARGET_WEIGHT = 0.7
"""Even a harmless enemy counts for this much, so that a bounty or an objective can make him the target."""
_MOST_WOUNDS_COUNTED, _MOST_DAMAGE_COUNTED = 3, 4


class Enemy(NamedTuple):
    """The facts about one enemy figure that a position's score depends on."""

    figure: Figure
    at: Point
    front: Point
    """A step of one inch in the direction that it faces."""
    ducked: bool
    armament: Armament
    contact_inches: float
    """The distance within which it is in contact with the moving figure."""
    weight: float
    """What a hit on it is worth."""
    readiness: float
    """The share of its attacks that counts."""
    other_fire: float
    """The hits to expect from its best shot at one of the moving figure's friends."""


def front_of(figure: Figure) -> Point:
    """Return a step of one inch in the direction that the figure faces."""
    angle = math.radians(figure.facing)
    return round(math.sin(angle), 6), round(math.cos(angle), 6)


class Assessment:
    """Judges the figures on the table for one decision, and remembers what it has worked out."""

    def __init__(self, view: View, weights: Weights) -> None:
        self._view, self._ground, self._weights = view, Ground(view), weights
        self._worths: dict[Figure, float] = {}
        self._fire: dict[Figure, list[tuple[float, Figure]]] = {}
        self._armaments: dict[Figure, Armament] = {}
        self._own_shots: dict[Figure, float] = {}

    @functools.cached_property
    def wariness(self) -> float:
        """How much danger counts, from 1 down to 0. It fades over the rounds that draw no blood."""
        figures = self._by_name.values()
        hurt = sum(bool(figure.wounds) or figure.down for figure in figures) / len(figures)
        quiet_rounds = max(0.0, self._view.round - 1 - _ROUNDS_TO_HURT_EVERYONE * hurt)
        return max(0.0, 1 - quiet_rounds / max(1.0, self._weights.patience))

    @functools.cached_property
    def _by_name(self) -> dict[str, Figure]:
        return {figure.name: figure for figure in self._view.figures}

    @functools.cached_property
    def _own(self) -> list[Figure]:
        return [
            figure for figure in self._by_name.values() if figure.side == self._view.side and figure.awake
        ]

    @functools.cached_property
    def _spent_sides(self) -> set[str]:
        return {figure.side for figure in self._by_name.values() if figure.acted}

    @functools.cached_property
    def _usual_strength(self) -> float:
        return Armament.usual(self._view).strength

    def figure(self, name: str) -> Figure | None:
        """Return the figure of this name, if the side can see it."""
        return self._by_name.get(name)

    def armament(self, figure: Figure) -> Armament:
        if figure not in self._armaments:
            self._armaments[figure] = Armament.of(self._view, figure)
        return self._armaments[figure]

    def strength(self, figure: Figure) -> float:
        """Return how much stronger a figure is than a gunman with a pistol, from -1 to 1."""
        own = self.armament(figure).strength
        return (own - self._usual_strength) / (max(own, self._usual_strength) or 1.0)

    def weight(self, target: Figure) -> float:
        """Return what a hit on an enemy is worth, where one on an ordinary enemy is about 1."""
        if target not in self._worths:
            self._worths[target] = self._weigh(target)
        return self._worths[target]

    def nearest(self, figure: Figure) -> list[Enemy]:
        """Return the enemies that matter most to where `figure` stands."""
        assert figure.at
        here = figure.at
        known = [(e.at, e) for e in self._view.enemies(figure) if e.at and BROKEN not in e.conditions]
        if len(known) > _MOST_ENEMIES_CONSIDERED:
            known = sorted(known, key=lambda pair: distance(here, pair[0]))[:_MOST_ENEMIES_CONSIDERED]
        return [
            Enemy(
                enemy,
                at,
                front_of(enemy),
                DUCKED in enemy.conditions,
                self.armament(enemy),
                touching(figure, enemy),
                self.weight(enemy),
                self._readiness(enemy),
                max([hits for hits, friend in self._shots_of(enemy) if friend is not figure], default=0.0),
            )
            for at, enemy in known
        ]

    def best_shot_of_friends(self, figure: Figure) -> float:
        """Return the worth of the best shot that one of the figure's nearest friends has where it stands."""
        assert figure.at
        friends = [f for f in self._nearest_own(figure.at, _MOST_FRIENDS_CONSIDERED + 1) if f is not figure]
        return max([self._best_shot(friend) for friend in friends if friend.able], default=0.0)

    def _best_shot(self, figure: Figure) -> float:
        if figure not in self._own_shots:
            targets = [enemy for enemy in self._view.enemies(figure) if BROKEN not in enemy.conditions]
            shots = [hits * self.weight(enemy) for enemy in targets if (hits := self._hits(figure, enemy))]
            self._own_shots[figure] = max(shots, default=0.0)
        return self._own_shots[figure]

    def _hits(self, shooter: Figure, target: Figure) -> float:
        if not (shooter.at and target.at):
            return 0.0
        armament, band = self.armament(shooter), math.ceil(distance(shooter.at, target.at))
        if not armament.in_the_open(band).now:
            return 0.0
        cover = self._ground.cover(shooter.at, target.at, shooter.height, target.height)
        return armament.shot_hits(self._view, band, cover) if cover else 0.0

    def _nearest_own(self, point: Point, count: int) -> list[Figure]:
        near = sorted([(distance(point, f.at), index) for index, f in enumerate(self._own) if f.at])
        return [self._own[index] for _, index in near[:count]]

    def _weigh(self, target: Figure) -> float:
        if BROKEN in target.conditions:
            return _BROKEN_TARGET_WEIGHT
        weights, weight = self._weights, 1.0
        if wounds := target.wounds:
            weight += weights.wounded * min(_MOST_WOUNDS_COUNTED, len(wounds))
            weight += weights.damaged * min(_MOST_DAMAGE_COUNTED, sum(wound.points for wound in wounds))
        weight += weights.strong * self.strength(target)
        if not self._can_attack(target):
            weight += weights.reeling
        else:
            weight += weights.yet_to_act * (not target.acted)
            weight += weights.menacing * max([hits for hits, _ in self._shots_of(target)], default=0.0)
        ordinary = 1 + weights.yet_to_act + weights.menacing * _ORDINARY_SHOT_HITS
        return max(_LEAST_TARGET_WEIGHT, weight / max(_LEAST_TARGET_WEIGHT, ordinary))

    def _readiness(self, enemy: Figure) -> float:
        weights = self._weights
        readiness = weights.spent_side if enemy.side in self._spent_sides else 1.0
        if not self._can_attack(enemy):
            return readiness * weights.reeling_enemy
        return readiness * weights.spent_enemy if enemy.acted else readiness

    def _can_attack(self, enemy: Figure) -> bool:
        """Return whether an enemy could attack with its next action, with no need to recover or reload."""
        unloaded = any(weapon.state in (GunState.EMPTY, GunState.JAMMED) for weapon in enemy.weapons)
        return enemy.able and not (unloaded and not self._view.rules.ready_guns(enemy))

    def _shots_of(self, enemy: Figure) -> list[tuple[float, Figure]]:
        """Return the hits to expect from the enemy's shot at each of the side's figures nearest to it."""
        if enemy not in self._fire:
            near = self._nearest_own(enemy.at, _MOST_FRIENDS_CONSIDERED) if enemy.at else []
            self._fire[enemy] = [(self._hits(enemy, friend), friend) for friend in near]
        return self._fire[enemy]
