"""What riding is worth to a bot."""

import functools
import math
from collections import Counter

from sixgun.core import BROKEN, Figure, Kind, Option, Place, Point, Route, Situation, Threat, View, hookimpl

from .galloping import PULL_UP, RESCUE, STRIKE, TRAMPLE
from .numbers import Keys, Options
from .riding import FLEE, LEG, RIDE, STEER, WHEEL, Rein, swing
from .saddle import DISMOUNT, GET_DOWN, MOUNT, Stirrup
from .state import Horses, passenger_of

_NAMES = frozenset(
    {RIDE, WHEEL, FLEE, LEG, STEER, TRAMPLE, STRIKE, RESCUE, PULL_UP, MOUNT, DISMOUNT, GET_DOWN}
)
_PER_INCH = 0.015
_PER_DIE = 0.005
_PER_DEGREE = 0.002
_LOST_CONTROL = 0.45
_TRAMPLING, _PASSING, _RESCUING = 0.6, 0.4, 0.35
_ROOM = 6.0  # one die cannot overrun it
_LOOKS_AHEAD = 14.0
_SWERVES = (15, 30, 45, 60, 75, 90, 120, 150)
_WORTH_MOUNTING = 8.0
_PRESSING = 0.75
_ON_FOOT_FROM_HERE = 1.1  # a horse cannot be brought to an exact spot
_PATIENCE = 10  # rounds without an attack, after which the horse is plainly no help


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    name, figure = option.name, option.figure
    if name not in _NAMES or figure is None:
        return None
    if name == FLEE:
        return 0.2
    if name in (TRAMPLE, STRIKE, RESCUE, PULL_UP):
        return _at_a_meeting(view, figure, name, option.value)
    if not view.mapped or BROKEN in figure.conditions:
        return -0.05 if name == WHEEL else 0.1 if name == GET_DOWN else None
    if isinstance(option, Rein):
        if name == LEG:
            return _leg(view, figure, option.goal, [option.value])
        return _heading(view, figure, figure.facing + option.value, option.goal)
    if name == RIDE:
        return _ride(view, figure, point)
    return _wheel(view, figure) if name == WHEEL else _changing_places(view, figure, option)


def _at_a_meeting(view: View, rider: Figure, name: str, other: Figure) -> float:
    if name == PULL_UP:
        return 0.0
    if name == RESCUE:
        return _RESCUING if _fallen(other) else -0.1
    if BROKEN in other.conditions:
        return -0.05 if name == STRIKE else 0.01
    if name == TRAMPLE:
        return _TRAMPLING if other.standing else 1.0
    close = Situation(1, contact=True)
    weapons = ["fists", *(weapon.name for weapon in rider.weapons)]
    threats = [Threat(class_=rider.class_, weapon=each, kind=Kind.FIGHT, situation=close) for each in weapons]
    return 0.15 + max(map(view.worth, threats)) - _risk(view, rider)


def _fallen(friend: Figure) -> bool:
    return friend.present and (friend.prone or "move" in friend.cannot)


def _risk(view: View, rider: Figure) -> float:
    """What one control roll is likely to cost."""
    options = view.options(Options)
    steps = options.grade(view.keys(Keys, rider)).control
    return _LOST_CONTROL * sum(not options.holds(face, steps) for face in range(1, 7)) / 6


def _quarry(view: View, figure: Figure) -> Figure | None:
    """The nearest enemy who is still in the fight."""
    enemies = [enemy for enemy in view.enemies(figure) if BROKEN not in enemy.conditions]
    return min(enemies, key=lambda enemy: view.distance(figure, enemy) or 0.0, default=None)


def _errand(view: View, figure: Figure) -> Point | None:
    """The nearest point of a goal that matters more than the enemy does."""
    points = [g.area.nearest(figure.at) for g in view.goals(figure) if figure.at and g.worth >= _PRESSING]
    return min(points, key=lambda point: view.distance(figure, point) or 0.0, default=None)


def _changing_places(view: View, figure: Figure, option: Option) -> float:
    name, quarry = option.name, _quarry(view, figure)
    off = (quarry and view.distance(figure, quarry)) or 0.0
    if name == GET_DOWN:
        return -0.1 if "move" in figure.cannot else 0.15 if off < _LOOKS_AHEAD else 0.01
    if (errand := _errand(view, figure)) and (view.distance(figure, errand) or 0.0) <= _WORTH_MOUNTING:
        return -0.1 if name == MOUNT else _ON_FOOT_FROM_HERE
    last = view.part(Horses).attacked[view.side].get(figure.name, 0)
    useless = view.round - last > _PATIENCE or (
        isinstance(option, Stirrup) and quarry in option.beyond_a_horse
    )
    if name == MOUNT:
        return 0.3 if off > _WORTH_MOUNTING and not useless else -0.1
    near = off <= _LOOKS_AHEAD or view.round - last > _PATIENCE
    return 0.3 if useless and near and "move" not in figure.cannot else -0.2


def _open(view: View, rider: Figure, goal: Place, swerve: float = 0.0, most: float = math.inf) -> bool:
    """No wall bars the way toward a place, or so many degrees to the right of it."""
    inches = min(most, view.distance(rider, goal) or 0.0)
    route = view.run(rider, inches, view.bearing(rider, goal) + swerve)
    return route is None or not route.blocked or (route.leaves and not swerve)


def _way(view: View, rider: Figure, goal: Place) -> float:
    """The bearing on which to set out for a place: straight at it, or round what is in the way."""
    direct = view.bearing(rider, goal)
    if _open(view, rider, goal, most=_LOOKS_AHEAD):
        return direct
    hand = 1 if swing(direct, rider.facing) >= 0 else -1
    swerves = (side * degrees for degrees in _SWERVES for side in (hand, -hand))
    return direct + next((each for each in swerves if _open(view, rider, goal, each, _LOOKS_AHEAD)), 0)


def _ride(view: View, rider: Figure, point: Point | None) -> float:
    """The tactician values the point itself, as if on foot. This adds the way there, or rules it out."""
    grade = view.options(Options).grade(view.keys(Keys, rider))
    counts = [grade.dice] if grade.multiplies else list(range(1, grade.dice + 1))
    if point is None:
        charge = _leg(view, rider, None, counts)
        return charge if charge > 0.1 else 0.0
    first_leg = _leg(view, rider, point, counts)
    return first_leg if first_leg > 0 else -1.0


def _wheel(view: View, rider: Figure) -> float:
    quarry = _errand(view, rider) or _quarry(view, rider)
    if quarry is None:
        return 0.02 if _cramped(view.run(rider, _ROOM)) else -0.1
    off = abs(swing(rider.facing, _way(view, rider, quarry)))
    return 0.2 if off > 60 else 0.03 if off > 10 else -0.1


def _cramped(route: Route | None) -> bool:
    return route is not None and route.blocked


def _heading(view: View, rider: Figure, heading: float, goal: Point | None) -> float:
    """Point at the goal or, once that is near or there is none, at the enemy."""
    place: Place | None = goal
    if goal is None or (view.distance(rider, goal) or 0.0) < _ROOM:
        place = _quarry(view, rider) or goal
    worth = -_PER_DEGREE * abs(swing(heading, _way(view, rider, place))) if place else 0.0
    route = view.run(rider, _ROOM, heading)
    if route and route.blocked and not any(_prize(view, rider, m.figure, m.in_path) for m in route.meets):
        worth -= 0.1 * (1 - route.length / _ROOM)
    return worth


def _leg(view: View, rider: Figure, goal: Point | None, counts: list[int]) -> float:
    """The best of these numbers of dice, straight ahead: ground gained, and what is met on the way."""
    multiplies = view.options(Options).grade(view.keys(Keys, rider)).multiplies
    route = view.run(rider, 6 ** max(counts) if multiplies else 6 * max(counts))
    if route is None:
        return 0.0
    events, end = _events(view, rider, route)
    far = ahead = 0.0
    if goal:
        far = view.distance(rider, goal) or 0.0
        ahead = far * round(math.cos(math.radians(swing(rider.facing, _way(view, rider, goal)))), 6)

    @functools.cache
    def of_a_roll(rolled: int) -> float:
        gone = min(rolled, end)
        still = math.sqrt(max(0.0, far * far - 2 * ahead * gone + gone * gone)) if goal else 0.0
        worth = _PER_INCH * (far - still)
        for along, each in events:
            worth += each if along < rolled else 0.0
        return worth

    def of_dice(count: int) -> float:
        worth = -_PER_DIE * count
        for rolled, odds in _odds(count, multiplies):
            worth += odds * of_a_roll(rolled)
        return worth

    return max(map(of_dice, counts))


def _events(view: View, rider: Figure, route: Route) -> tuple[list[tuple[float, float]], float]:
    """What a run would meet, as inches along it and worth; and how far it could go."""
    risk, events, prized = _risk(view, rider), [], False
    for meeting in route.meets:
        other = meeting.figure
        if other is None:
            events.append((meeting.along, -risk / 3))
        elif meeting.in_path and other.large and other.present and view.hostile(rider, other):
            return [*events, (meeting.along, -risk / 2)], meeting.along
        elif not prized and (prize := _prize(view, rider, other, meeting.in_path)):
            events.append((meeting.along, prize - risk))
            prized = True
    if route.blocked:
        events.append((route.length, -0.03 if route.leaves else -risk))
    return events, route.length


def _prize(view: View, rider: Figure, other: Figure | None, in_path: bool) -> float:
    if other is None:
        return 0.0
    if view.hostile(rider, other):
        fights = other.awake and BROKEN not in other.conditions and view.clear(rider, other)
        return (_TRAMPLING if in_path else _PASSING) if fights else 0.0
    wanted = other.side == rider.side and _fallen(other) and not other.large
    return _RESCUING if wanted and not passenger_of(rider, view.figures) else 0.0


@functools.cache
def _odds(count: int, multiplies: bool) -> tuple[tuple[int, float], ...]:
    """Each distance that so many dice can give, with its chance."""
    ways = Counter({int(multiplies): 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for inches, times in before.items():
            for face in range(1, 7):
                ways[inches * face if multiplies else inches + face] += times
    return tuple((inches, times / 6**count) for inches, times in ways.items())
