"""Turns a figure's orders into goals and scores, on a scale where a sure hit is 1."""

import functools
import math
from collections.abc import Iterator

from sixgun.core import (
    Attack,
    Figure,
    Goal,
    Kind,
    Marker,
    Offer,
    Option,
    Point,
    Sight,
    View,
    hookimpl,
    with_article,
)

from .definitions import ENEMY, Command
from .real_table import has_a_fixed_place, has_arrived, ways
from .standing import command_on, places, point_name

_AIMS_TAG = "aims"
"""The tag of an offer whose value is `TARGET|WEAPON`."""
_FOLLOW = "move-with-leader"
"""The name of the option by which a leader asks what his move to a point is worth to one who follows him."""
_FORBIDDEN = -100.0
_URGENT_WORTH = 4.0
"""The worth of a move that comes before any shot."""
_STEADY_WORTH = 0.8
"""The worth of a move that gives way to a good shot."""
_REAL_TABLE_MOVE_WORTH = 0.2
"""What an order adds to a move after a figure at a real table, where it may be close enough already."""
_WORTH_PER_INCH = 0.01
"""What makes a long move at a real table better than a short one."""
_WASTED_SHOT_WORTH = -0.5
_ARRIVED_INCHES, _ESCORT_INCHES, _CLOSE_RANGE_INCHES, _FLIGHT_INCHES = 1.2, 3.0, 4.0, 10.0
_WAYS_TO_FLEE = [
    (x / math.sqrt(x * x + y * y), y / math.sqrt(x * x + y * y))
    for x in range(-2, 3)
    for y in range(-2, 3)
    if 2 in (abs(x), abs(y))
]
"""Sixteen steps of one inch, all round the compass."""


@hookimpl
def goals(view: View, figure: Figure) -> Iterator[Goal]:
    if not (command := command_on("moving", view, figure)):
        return
    if not figure.at:
        yield from (Goal(name, Marker(name, "goal"), _URGENT_WORTH) for name in ways(view, figure, command))
    elif command.verb == "flee":
        yield Goal.near("safety", _safest_point(view, figure, figure.at), _ARRIVED_INCHES, _URGENT_WORTH)
    elif command.place == ENEMY:
        known = [enemy for enemy in view.enemies(figure) if enemy.fighting] or view.enemies(figure)
        enemy = min(known, key=lambda each: view.distance(figure, each) or 0.0, default=None)
        if enemy and enemy.at:
            inches = _CLOSE_RANGE_INCHES if view.rules.ready_guns(figure) else _ARRIVED_INCHES
            yield Goal.near(enemy.name, enemy.at, inches, _STEADY_WORTH)
    else:
        yield from _goals_at_places(view, figure, command)


def _goals_at_places(view: View, figure: Figure, command: Command) -> Iterator[Goal]:
    worth = _STEADY_WORTH if command.verb == "hold" else _URGENT_WORTH
    if isinstance(command.place, tuple):
        yield Goal.near(point_name(view, command.place), command.place, _ARRIVED_INCHES, worth)
    for place in places(view, figure, command):
        if isinstance(place, Figure):
            yield Goal(place.name, Marker(place.name, "goal", place.at, _ESCORT_INCHES), worth)
        else:
            point = Marker(place.name, "goal", place.at, _ARRIVED_INCHES)
            yield Goal(with_article(place.name), place if place.radius or place.size else point, worth)


def _safest_point(view: View, figure: Figure, at: Point) -> Point:
    """Return the point, a move away, that is farthest from any known enemy; or `at`, if none is better."""
    assert view.rules.scenario
    table, enemies = view.rules.scenario.table, view.enemies(figure)
    assert table

    def room(point: Point) -> float:
        return min((view.distance(point, enemy) or 0.0 for enemy in enemies), default=0.0)

    def on_the_table(east: float, north: float) -> Point:
        x, y = at[0] + east * _FLIGHT_INCHES, at[1] + north * _FLIGHT_INCHES
        return round(min(max(x, 1.0), table.width - 1), 2), round(min(max(y, 1.0), table.depth - 1), 2)

    best = max((on_the_table(*way) for way in _WAYS_TO_FLEE), key=room)
    return best if room(best) > room(at) + _ARRIVED_INCHES else at


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if option.name == _FOLLOW and option.figure:
        return _worth_of_following(view, option.figure, option.value, point)
    if not isinstance(option, Offer):
        return None
    moving, firing = (command_on(subject, view, option.figure) for subject in ("moving", "firing"))
    worth = _worth_for_moving(view, option, point, moving) if moving else 0.0
    return worth + (_worth_for_firing(view, option, firing) if firing else 0.0)


def _worth_for_moving(view: View, offer: Offer, point: Point | None, command: Command) -> float:
    figure = offer.figure
    if offer.kind is not Kind.MOVE:
        used = next((each for each in view.markers if each.name == offer.value), None)
        if used and not (view.mapped or has_arrived(view, figure, command, used)):
            return _FORBIDDEN
        return _URGENT_WORTH * (command.verb == "go_to" and used in places(view, figure, command))
    if command.verb == "hold" and not command.place:
        return _FORBIDDEN
    if not (view.mapped and figure.at):
        return _worth_of_an_unmeasured_move(view, offer, command)
    if command.verb == "hold" and point:
        for zone in places(view, figure, command):
            if isinstance(zone, Marker) and _is_in(view, figure.at, zone) and not _is_in(view, point, zone):
                return _FORBIDDEN
    return 0.0


def _worth_of_an_unmeasured_move(view: View, offer: Offer, command: Command) -> float:
    figure = offer.figure
    if offer.where is None and offer.pace is None:
        return 0.0
    if has_arrived(view, figure, command):
        return _FORBIDDEN
    farther = _WORTH_PER_INCH * offer.pace.likely if offer.pace else 0.0
    steered = not figure.large  # a rider goes straight ahead, so is never asked if he has arrived
    if command.verb == "flee" or (steered and has_a_fixed_place(view, figure, command)):
        return farther + (_STEADY_WORTH if command.verb == "hold" else _URGENT_WORTH)
    return _REAL_TABLE_MOVE_WORTH


def _worth_of_following(view: View, figure: Figure, leader: Figure, point: Point | None) -> float:
    """Return the worth to `figure` of moving as far, and the same way, as `leader` does to reach `point`."""
    command = command_on("moving", view, figure)
    if not command or command == command_on("moving", view, leader):
        return 0.0
    if any(isinstance(each, Figure) and _moves_too(each, leader) for each in places(view, figure, command)):
        return 0.0
    wanted = list(goals(view, figure))
    if not (wanted and figure.at and leader.at):
        return _FORBIDDEN
    if not point:
        return _STEADY_WORTH
    end = (figure.at[0] + point[0] - leader.at[0], figure.at[1] + point[1] - leader.at[1])
    before, after = (min(_inches_from(view, at, goal.area) for goal in wanted) for at in (figure.at, end))
    if after and after >= before:
        return _FORBIDDEN
    return wanted[0].worth * min(1.0, (before - after) / _FLIGHT_INCHES)


def _moves_too(figure: Figure, leader: Figure) -> bool:
    """Return whether `figure` is the leader, or one of his side that has no turns of its own."""
    return figure is leader or (figure.side == leader.side and not figure.actor)


def _inches_from(view: View, point: Point, area: Marker) -> float:
    return round(view.distance(point, area.nearest(point)) or 0.0, 2)


def _is_in(view: View, point: Point, zone: Marker) -> bool:
    return not _inches_from(view, point, zone)


def _worth_for_firing(view: View, offer: Offer, command: Command) -> float:
    shot = offer.attack if offer.attack and offer.attack.kind is Kind.SHOOT else None
    aims = _AIMS_TAG in offer.tags
    if command.verb == "hold_fire":
        throws = offer.where is not None and offer.where.purpose == "aim"
        if shot or aims or throws or offer.kind is Kind.SHOOT:
            return _FORBIDDEN
        return _WASTED_SHOT_WORTH * ("then-shoot" in offer.tags)
    if aims:
        target = str(offer.value).rpartition("|")[0]
        shot = next((each for each in _clear_shots(view, offer.figure) if each.target.name == target), None)
    return _FORBIDDEN * bool(shot and _has_a_nearer_target(view, shot))


def _has_a_nearer_target(view: View, shot: Attack) -> bool:
    """Return whether the shooter could fire at a nearer enemy. One who has just moved looks only ahead."""
    return any(
        other.situation.range < shot.situation.range - 0.01
        and other.target is not shot.target
        and (other.situation.ahead or not (shot.attacker.moved and shot.situation.ahead))
        for other in _clear_shots(view, shot.attacker)
    )


@functools.lru_cache(maxsize=16)
def _clear_shots(view: View, figure: Figure) -> list[Attack]:
    attacks = (offer.attack for offer in view.offers(figure) if offer.attack)
    return [each for each in attacks if each.kind is Kind.SHOOT and each.situation.sight is Sight.CLEAR]
