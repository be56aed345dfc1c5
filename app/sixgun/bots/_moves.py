"""Scores a move by the position that it gains, and by the attack that could follow it."""

from collections.abc import Iterator

from sixgun.core import Aspect, Figure, Offer, Option, Point, View

from . import Ground, Spot, distance
from ._assessment import Assessment, front_of
from ._positions import Position, PositionJudge, aspect_at
from ._weights import Weights

_TURNING_MOVE_INCHES = 2.1
"""A figure that moves no farther than this is assumed to keep its face to the enemy."""
_SEARCH_WORTH = 0.05
"""The worth of a move that looks for an enemy, when none is known."""
_MOST_SHOTS_TO_SPARE = 3
_LEAST_STAND_OFF_MOVE_INCHES = 0.5
_INSIDE_BAND_INCHES = 0.15
_STAND_OFFS_TRIED = 2
_ALL_ROUND = ((1.0, 0.0), (0.5, 0.866), (-0.5, 0.866), (-1.0, 0.0), (-0.5, -0.866), (0.5, -0.866))
_SIDEWAYS = ((1.0, 0.0), (0.9394, 0.3428), (0.9394, -0.3428))
"""The cosine and sine of each angle, seen from an enemy, by which a figure may work round it."""


def _is_neutral(view: View) -> bool:
    """Return whether the view's side is neutral, and so has no unseen enemy to look for."""
    scenario = view.rules.scenario
    return bool(scenario and any(side.neutral and side.name == view.side for side in scenario.sides))


class MoveScorer:
    """Scores one figure's possible moves."""

    def __init__(self, view: View, weights: Weights, figure: Figure, assessment: Assessment) -> None:
        assert figure.at
        self._view, self._ground, self._weights, self._at = view, Ground(view), weights, figure.at
        self._judge = PositionJudge(view, weights, figure, assessment)
        precious = weights.own_strength * assessment.strength(figure)
        precious += weights.own_wounds * bool(figure.wounds)
        self._caution = max(0.0, 1 + precious) * assessment.wariness
        self._positions: dict[Point, Position] = {}
        self.here = self._judge.position(figure.at, front_of(figure))
        """The position in which the figure stands."""

    def gain(self, option: Option, spot: Spot) -> float:
        """Return the worth of a move to `spot`, including any attack that could follow it at once."""
        if not self._judge.enemies:
            wasted = self._weights.move_cost * (isinstance(option, Offer) and "then-shoot" in option.tags)
            return _SEARCH_WORTH * (spot.closing and not _is_neutral(self._view)) - wasted
        point = spot.point
        if point not in self._positions:
            self._positions[point] = self._judge.position(point, self._front_after_moving_to(point))
        there = self._positions[point]
        closer = spot.inches if spot.closing and not self.here.shots else self.here.nearest - there.nearest
        gain = self._gain(option, point, there, closer)
        if isinstance(option, Offer) and option.pace and option.pace.dice and gain > 0:
            share = spot.inches / self._ground.reach(option)
            gain *= 1 - 0.25 * min(1.0, share * share)  # a rolled move may fall short
        return gain

    def own_spots(self, option: Option) -> list[Spot]:
        """Return spots that `Ground.spots` lacks: at the edge of a range band, back, or in contact."""
        points = [*self._stand_offs(option), *self._ways_into_contact()]
        return [spot for point in points if (spot := self._ground.spot_at(option, point))]

    def _ways_into_contact(self) -> Iterator[Point]:
        """Yield points all round an enemy who is a step away, since a body may lie on the straight way."""
        if not (self.here.shots or self.here.blow) and self.here.nearest < _TURNING_MOVE_INCHES:
            enemy = min(self._judge.enemies, key=lambda each: distance(self._at, each.at))
            off = enemy.contact_inches - _INSIDE_BAND_INCHES / 2
            for east, north in _ALL_ROUND:
                yield enemy.at[0] + off * east, enemy.at[1] + off * north

    def _stand_offs(self, option: Option) -> list[Point]:
        """Return the best of the `_stand_off_points`, by their worth if there were no terrain."""
        assert option.where
        least, reach = max(_LEAST_STAND_OFF_MOVE_INCHES, option.where.least), self._ground.reach(option)
        rated = []
        for point in self._stand_off_points(reach):
            if least <= distance(self._at, point) <= reach:
                there = self._judge.position(point, self._front_after_moving_to(point), terrain=False)
                rated.append((self._gain(option, point, there, self.here.nearest - there.nearest), point))
        return [point for gain, point in sorted(rated, reverse=True)[:_STAND_OFFS_TRIED] if gain > 0]

    def _stand_off_points(self, reach: float) -> Iterator[Point]:
        at = self._at
        for rank, (inches, (x, y)) in enumerate(
            sorted([(distance(at, enemy.at), enemy.at) for enemy in self._judge.enemies])[:2]
        ):
            if not inches:
                continue
            east, north = (at[0] - x) / inches, (at[1] - y) / inches
            for edge in self._judge.armament.stand_offs:
                if abs(edge - inches) < reach:
                    off = edge - _INSIDE_BAND_INCHES
                    for cos, sin in _SIDEWAYS:
                        yield x + off * (east * cos - north * sin), y + off * (north * cos + east * sin)
            if not rank:
                for step in (-reach / 2, reach - 0.1):
                    yield at[0] + step * east, at[1] + step * north

    def _gain(self, option: Option, point: Point, there: Position, closer: float) -> float:
        weights, here = self._weights, self.here
        offence = max(here.shot, here.blow)
        gain = (
            weights.field_of_fire * (max(there.shot, there.blow) - offence)
            + weights.within_reach * (there.within_reach - here.within_reach)
            + weights.closing * closer / (1 + 8 * (offence + weights.shared_shots * self._judge.friends_shot))
            - self._caution * (there.danger - here.danger + weights.under_fire * max(here.fire, there.fire))
            - weights.move_cost
        )
        if isinstance(option, Offer) and (tags := option.tags):
            gain += self._attack_to_follow(tags, point, there)
            gain -= weights.move_on_a_save * ("spends-a-save" in tags)
        return gain

    def _attack_to_follow(self, tags: tuple[str, ...], point: Point, there: Position) -> float:
        """Return the worth of what a move with these tags lets the figure do before an enemy acts."""
        weights, here = self._weights, self.here
        worth = there.blow if "then-fight" in tags and not here.blow else 0.0
        if spare := min(_MOST_SHOTS_TO_SPARE, tags.count("shot-to-spare")):
            worth = max(worth, weights.shot_after_move * (spare * there.shot - (spare - 1) * here.shot))
        if "then-shoot" in tags:
            front, (x, y) = self._heading(point), point
            ahead = [
                shot
                for shot, at in there.shots
                if aspect_at(front, at[0] - x, at[1] - y, distance(point, at)) is Aspect.FRONT
            ]
            share = weights.moving_shot * (weights.moving_long_gun if self._judge.armament.long_gun else 1.0)
            worth += share * max(ahead, default=-0.05)
        return worth

    def _heading(self, point: Point) -> Point:
        inches = distance(self._at, point) or 1.0
        return (point[0] - self._at[0]) / inches, (point[1] - self._at[1]) / inches

    def _front_after_moving_to(self, point: Point) -> Point | None:
        return self._heading(point) if distance(self._at, point) > _TURNING_MOVE_INCHES else None
