"""Judges a position by the shots it gives and the fire it draws."""

import math
from typing import NamedTuple

from sixgun.core import Aspect, Cover, Figure, Point, Sight, View

from . import Ground
from ._assessment import Assessment
from ._weights import Weights

_FLANKING_RANGE_INCHES = 12.0
"""An enemy at this distance or farther is assumed to face the figure."""
_FRONT_ARC_COSINE = 0.7071
_FRONT, _SIDE, _REAR, _NO_COVER = Aspect.FRONT, Aspect.SIDE, Aspect.REAR, Cover.NONE  # quicker to read


class Position(NamedTuple):
    """What a figure could do and suffer at one point. All but `nearest` are in expected hits."""

    shots: list[tuple[float, Point]]
    """The worth of a shot at each visible enemy, with that enemy's location."""
    shot: float
    """The worth of the best of the `shots`, less the share that a friend's shot makes needless."""
    blow: float
    """The worth of the best hand-to-hand attack."""
    within_reach: float
    """The worth of the best attack after one more short move, if no terrain is in the way."""
    fire: float
    """The hits to expect from the best enemy shot at this point."""
    danger: float
    """The cost of the enemies' attacks on this point, now and after they move."""
    nearest: float
    """The distance to the nearest enemy, in inches."""


def aspect_at(front: Point, east: float, north: float, inches: float) -> Aspect:
    """Return the side of a figure that faces `front` on which a point lies, so far east and north of it."""
    ahead, arc = front[0] * east + front[1] * north, _FRONT_ARC_COSINE * inches
    return _FRONT if ahead >= arc else _REAR if ahead < -arc else _SIDE


class PositionJudge:
    """Judges the points where one figure might stand, against its nearest enemies."""

    def __init__(self, view: View, weights: Weights, figure: Figure, assessment: Assessment) -> None:
        self._view, self._ground, self._weights, self._figure = view, Ground(view), weights, figure
        self.armament = assessment.armament(figure)
        self.enemies = assessment.nearest(figure)
        self.friends_shot = weights.shared_shots and assessment.best_shot_of_friends(figure)
        """The worth of the best shot that a friend has, or 0 if the weights take no account of it."""
        self._asks_plugins = view.rules.changes_cover or self._is_blinded()

    def _is_blinded(self) -> bool:
        """Return whether a rule, such as darkness, hides the first enemy that terrain leaves in sight."""
        figure, ground = self._figure, self._ground
        assert figure.at
        for enemy in self.enemies:
            if ground.cover(figure.at, enemy.at, figure.height, enemy.figure.height):
                seen = self._view.situation(figure, enemy.figure)
                return bool(seen and seen.sight is Sight.BLOCKED)
        return False

    def position(self, point: Point, front: Point | None, terrain: bool = True) -> Position:
        """Judge `point` for a figure that faces `front`, or else the enemy. `terrain` is the slow part.

        This is the bot's inner loop, so it compares with `if`, which is quicker than `max`.
        """
        view, weights, armament = self._view, self._weights, self.armament
        sheltered = terrain and self._ground.near_cover(point)
        shots: list[tuple[float, Point]] = []
        shot = blow = within_reach = most_fire = spared = worst = total = 0.0
        nearest, (x, y) = math.inf, point
        for other, at, their_front, ducked, theirs, touching, weight, readiness, other_fire in self.enemies:
            east, north = at[0] - x, at[1] - y
            inches = math.sqrt(east * east + north * north)
            band = math.ceil(inches)
            own, reach, _ = armament.in_the_open(band)
            fire, rush, long_rush = theirs.in_the_open(band)
            rushes = weights.rush * rush + weights.long_rush * long_rush
            our_aspect = aspect_at(front, east, north, inches) if front and fire else _FRONT
            contact = inches <= touching and self._figure.height == other.height
            if not (terrain and (own or rush or contact)):
                if our_aspect is _REAR:
                    fire = theirs.shot_hits(view, band, _NO_COVER, _REAR)
            elif covers := self._covers(point, other, sheltered):
                near = inches < _FLANKING_RANGE_INCHES
                their_aspect = aspect_at(their_front, -east, -north, inches) if near else _FRONT
                hidden = ducked and covers[0] is not _NO_COVER and not contact
                own = 0.0 if hidden else armament.shot_hits(view, band, covers[1], their_aspect)
                own *= self._share_past(covers[1])
                exposed = theirs.shot_hits(view, band, covers[2], our_aspect) * self._share_past(covers[2])
                if exposed < fire:
                    rushes *= exposed / fire
                    spared += fire - exposed
                fire = exposed
                if contact:
                    blow = max(blow, armament.blow_hits(view, their_aspect) * weight)
                    fire = max(fire, theirs.blow_hits(view))
            else:
                own, fire, rushes = 0.0, 0.0, rushes * weights.rush_unseen
            if own:
                shots.append((own * weight, at))
                if own * weight > shot:
                    shot = own * weight
            if inches < nearest:
                nearest = inches
            if reach * weight > within_reach:
                within_reach = reach * weight
            if fire * readiness > most_fire:
                most_fire = fire * readiness
            fire -= weights.shared_fire * (fire if fire < other_fire else other_fire)
            total += (danger := readiness * (weights.danger * fire + rushes))
            if danger > worst:
                worst = danger
        if self.friends_shot:
            shot -= weights.shared_shots * min(shot, self.friends_shot)
            within_reach -= weights.shared_shots * min(within_reach, self.friends_shot)
        danger = worst + weights.crossfire * (total - worst) - weights.shelter * spared * bool(shots)
        return Position(shots, shot, blow, within_reach, most_fire, danger, nearest)

    def _share_past(self, cover: Cover) -> float:
        return self._weights.hard_cover if cover is not _NO_COVER and cover.hard else 1.0

    def _covers(self, point: Point, other: Figure, sheltered: bool) -> tuple[Cover, Cover, Cover] | None:
        """Return the cover that terrain gives `other`, its cover as plugins grade it, and the figure's own.

        It is None if the figure could not see `other`.
        """
        assert other.at
        figure, ground = self._figure, self._ground
        if (terrain := ground.cover(point, other.at, figure.height, other.height)) is None:
            return None
        if self._asks_plugins:
            if (seen := ground.situation(figure, other, figure, point)).sight is Sight.BLOCKED:
                return None
            return terrain, seen.cover, ground.situation(other, figure, figure, point).cover
        own = sheltered and ground.cover(other.at, point, other.height, figure.height)
        return terrain, terrain, own or _NO_COVER
