"""Turns a figure's orders into goals and scores, on a scale where a sure hit is 1."""

import functools
import math
from collections.abc import Iterator

from sixgun.core import Attack, Figure, Goal, Kind, Marker, Offer, Option, Point, Sight, View, hookimpl

from .definitions import ENEMY, Command
from .standing import command_on, places

_AIMS_TAG = "aims"
"""The tag of an offer whose value is `TARGET|WEAPON`."""
_FORBIDDEN = -100.0
_URGENT_WORTH = 4.0
"""The worth of a move that comes before any shot."""
_STEADY_WORTH = 0.8
"""The worth of a move that gives way to a good shot."""
_REAL_TABLE_MOVE_WORTH = 0.2
"""What an order adds to a move at a real table, where the figure may be there already."""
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
    if not (figure.at and (command := command_on("moving", view, figure))):
        return
    if command.verb == "flee":
        yield Goal.near("safety", _safest_point(view, figure, figure.at), _ARRIVED_INCHES, _URGENT_WORTH)
    elif command.place == ENEMY:
        known = [enemy for enemy in view.enemies(figure) if enemy.fighting] or view.enemies(figure)
        enemy = min(known, key=lambda each: view.distance(figure, each) or 0.0, default=None)
        if enemy and enemy.at:
            inches = _CLOSE_RANGE_INCHES if view.rules.ready_guns(figure) else _ARRIVED_INCHES
            yield Goal.near(enemy.name, enemy.at, inches, _STEADY_WORTH)
    else:
        yield from _goals_at_places(view, figure, command)


@hookimpl
def headings(view: View, figure: Figure) -> Iterator[Goal]:
    if not (command := command_on("moving", view, figure)):
        return
    if command.verb == "flee" or command.place == ENEMY:
        name = "the nearest enemy" if command.place else "the table's edge, away from the nearest enemy"
        yield Goal(name, Marker(name, "goal"), _URGENT_WORTH)
    for goal in _goals_at_places(view, figure, command):
        yield Goal(f"{goal.name}, and no farther", goal.area, _URGENT_WORTH)


def _goals_at_places(view: View, figure: Figure, command: Command) -> Iterator[Goal]:
    worth = _STEADY_WORTH if command.verb == "hold" else _URGENT_WORTH
    if isinstance(command.place, tuple):
        name = f"the point {', '.join(map(view.rules.length, command.place))}"
        yield Goal.near(name, command.place, _ARRIVED_INCHES, worth)
    for place in places(view, figure, command):
        if isinstance(place, Figure):
            yield Goal(place.name, Marker(place.name, "goal", place.at, _ESCORT_INCHES), worth)
        else:
            point = Marker(place.name, "goal", place.at, _ARRIVED_INCHES)
            yield Goal(f"the {place}", place if place.radius or place.size else point, worth)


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
    if not isinstance(option, Offer):
        return None
    moving, firing = (command_on(subject, view, option.figure) for subject in ("moving", "firing"))
    worth = _worth_for_moving(view, option, point, moving) if moving else 0.0
    return worth + (_worth_for_firing(view, option, firing) if firing else 0.0)


def _worth_for_moving(view: View, offer: Offer, point: Point | None, command: Command) -> float:
    figure = offer.figure
    if offer.kind is not Kind.MOVE:
        uses_it = any(offer.value == place.name for place in places(view, figure, command))
        return _URGENT_WORTH * (uses_it and command.verb == "go_to" and view.mapped)
    if command.verb == "hold" and not command.place:
        return _FORBIDDEN
    if not (view.mapped and figure.at):
        steered = offer.where is not None or offer.pace is not None
        urgent = command.verb == "flee"
        return steered * (_URGENT_WORTH if urgent else _REAL_TABLE_MOVE_WORTH * (command.verb != "hold"))
    if command.verb == "hold" and point:
        for zone in places(view, figure, command):
            if isinstance(zone, Marker) and _is_in(view, figure.at, zone) and not _is_in(view, point, zone):
                return _FORBIDDEN
    return 0.0


def _is_in(view: View, point: Point, zone: Marker) -> bool:
    return not round(view.distance(point, zone.nearest(point)) or 0.0, 2)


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
