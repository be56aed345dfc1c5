"""Bots' scores for riding, mounting and dismounting, on a scale where a sure hit is 1."""

import functools
import math
from collections import Counter

from sixgun.core import BROKEN, Figure, Kind, Option, Place, Point, Route, Situation, Threat, View, hookimpl

from .galloping import PULL_UP, RESCUE, STRIKE, TRAMPLE, short_of_wagons
from .mounting import DISMOUNT, GET_DOWN, MOUNT, MountOffer
from .numbers import Keys, Options
from .riding import FLEE, LEG, RIDE, STEER, TURN_ON_SPOT, RideOption, degrees_between
from .state import Horses, passenger_of

_SCORED_OPTION_NAMES = frozenset(
    {RIDE, TURN_ON_SPOT, FLEE, LEG, STEER, TRAMPLE, STRIKE, RESCUE, PULL_UP, MOUNT, DISMOUNT, GET_DOWN}
)
_SCORE_PER_INCH_GAINED = 0.015
_COST_PER_DIE_ROLLED = 0.005
_COST_PER_DEGREE_OFF_COURSE = 0.002
_COST_OF_LOSING_CONTROL = 0.45
_TRAMPLE_SCORE, _PASSING_BLOW_SCORE, _RESCUE_SCORE = 0.6, 0.4, 0.35
_CLEARANCE_INCHES = 6.0  # the room that a horse wants ahead: the farthest that one die can take it
_LOOK_AHEAD_INCHES = 14.0  # how far off a wall or an enemy starts to affect a rider's choices
_SWERVE_DEGREES = (15, 30, 45, 60, 75, 90, 120, 150)
_WALKING_DISTANCE_INCHES = 8.0
_MIN_WORTH_OF_URGENT_GOAL = 0.75
_DISMOUNT_NEAR_GOAL_SCORE = 1.1  # high, because a horse cannot be brought to an exact spot
_MAX_ROUNDS_WITHOUT_ATTACK = 10  # after this many, a bot judges the horse useless and dismounts


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    name, figure = option.name, option.figure
    if name not in _SCORED_OPTION_NAMES or figure is None:
        return None
    if name == FLEE:
        return 0.2
    if name in (TRAMPLE, STRIKE, RESCUE, PULL_UP):
        return _score_meeting(view, figure, name, option.value)
    if not view.mapped or BROKEN in figure.conditions:
        return -0.05 if name == TURN_ON_SPOT else 0.1 if name == GET_DOWN else None
    if isinstance(option, RideOption):
        if name == LEG:
            return _score_leg(view, figure, option.goal, [option.value])
        return _score_heading(view, figure, figure.facing + option.value, option.goal)
    if name == RIDE:
        return _score_ride(view, figure, point)
    return (
        _score_turn_on_spot(view, figure) if name == TURN_ON_SPOT else _score_mounting(view, figure, option)
    )


def _score_meeting(view: View, rider: Figure, name: str, other: Figure) -> float:
    """Score the option called `name`, such as to trample, when the rider comes up to the figure `other`."""
    if name == PULL_UP:
        return 0.0
    if name == RESCUE:
        return _RESCUE_SCORE if _needs_rescue(other) else -0.1
    if BROKEN in other.conditions:
        return -0.05 if name == STRIKE else 0.01
    if name == TRAMPLE:
        return _TRAMPLE_SCORE if other.standing else 1.0
    close = Situation(1, contact=True)
    weapons = ["fists", *(weapon.name for weapon in rider.weapons)]
    threats = [Threat(class_=rider.class_, weapon=each, kind=Kind.FIGHT, situation=close) for each in weapons]
    return 0.15 + max(map(view.worth, threats)) - _control_roll_cost(view, rider)


def _needs_rescue(friend: Figure) -> bool:
    return friend.present and (friend.prone or "move" in friend.cannot)


def _control_roll_cost(view: View, rider: Figure) -> float:
    """Return the expected cost of one control roll: the chance of failing, times the cost of a failure."""
    options = view.options(Options)
    steps = options.control_steps(view.keys(Keys, rider))
    return (
        _COST_OF_LOSING_CONTROL
        * sum(not options.passes_control_roll(face, steps) for face in range(1, 7))
        / 6
    )


def _nearest_enemy(view: View, figure: Figure) -> Figure | None:
    """Return the nearest enemy who is not broken, if there is any."""
    enemies = [enemy for enemy in view.enemies(figure) if BROKEN not in enemy.conditions]
    return min(enemies, key=lambda enemy: view.distance(figure, enemy) or 0.0, default=None)


def _urgent_goal(view: View, figure: Figure) -> Point | None:
    """Return the nearest point of the goals that matter more than fighting, if there are any."""
    points = [
        g.area.nearest(figure.at)
        for g in view.goals(figure)
        if figure.at and g.worth >= _MIN_WORTH_OF_URGENT_GOAL
    ]
    return min(points, key=lambda point: view.distance(figure, point) or 0.0, default=None)


def _score_mounting(view: View, figure: Figure, option: Option) -> float:
    """Score mounting, dismounting, or getting down from behind a rider."""
    name, target = option.name, _nearest_enemy(view, figure)
    off = (target and view.distance(figure, target)) or 0.0
    if name == GET_DOWN:
        return -0.1 if "move" in figure.cannot else 0.15 if off < _LOOK_AHEAD_INCHES else 0.01
    if (goal := _urgent_goal(view, figure)) and (
        view.distance(figure, goal) or 0.0
    ) <= _WALKING_DISTANCE_INCHES:
        return -0.1 if name == MOUNT else _DISMOUNT_NEAR_GOAL_SCORE
    last = view.part(Horses).attacked[view.side].get(figure.name, 0)
    useless = view.round - last > _MAX_ROUNDS_WITHOUT_ATTACK or (
        isinstance(option, MountOffer) and target in option.unreachable_enemies
    )
    if name == MOUNT:
        return 0.3 if off > _WALKING_DISTANCE_INCHES and not useless else -0.1
    near = off <= _LOOK_AHEAD_INCHES or view.round - last > _MAX_ROUNDS_WITHOUT_ATTACK
    return 0.3 if useless and near and "move" not in figure.cannot else -0.2


def _run(view: View, rider: Figure, inches: float, bearing: float | None = None) -> Route | None:
    route = view.run(rider, inches, bearing)
    return route and short_of_wagons(route, rider, view.options(Options))


def _is_way_clear(
    view: View, rider: Figure, goal: Place, swerve: float = 0.0, most: float = math.inf
) -> bool:
    """Return whether a run of up to `most` inches, `swerve` degrees right of `goal`, meets no wall."""
    inches = min(most, view.distance(rider, goal) or 0.0)
    route = _run(view, rider, inches, view.bearing(rider, goal) + swerve)
    return route is None or not route.blocked or (route.leaves and not swerve)


def _bearing_toward(view: View, rider: Figure, goal: Place) -> float:
    """Return the bearing on which to set out for `goal`: straight at it, or round a wall in the way."""
    direct = view.bearing(rider, goal)
    if _is_way_clear(view, rider, goal, most=_LOOK_AHEAD_INCHES):
        return direct
    nearer_side = 1 if degrees_between(direct, rider.facing) >= 0 else -1
    swerves = (side * degrees for degrees in _SWERVE_DEGREES for side in (nearer_side, -nearer_side))
    return direct + next(
        (each for each in swerves if _is_way_clear(view, rider, goal, each, _LOOK_AHEAD_INCHES)), 0
    )


def _score_ride(view: View, rider: Figure, point: Point | None) -> float:
    """Score the first leg of a ride toward `point`, or return -1 or less if that leg gains nothing.

    The tactician bot adds its own score for standing at the point. With no point, this scores a charge
    straight ahead.
    """
    grade = view.options(Options).grade(view.keys(Keys, rider))
    counts = [grade.dice] if grade.multiplies else list(range(1, grade.dice + 1))
    if point is None:
        charge = _score_leg(view, rider, None, counts)
        return charge if charge > 0.1 else 0.0
    first_leg = _score_leg(view, rider, point, counts)
    # The penalty must outweigh what the point is worth as a goal, since the horse would not go there.
    return first_leg if first_leg > 0 else -max([1.0, *(goal.worth**2 for goal in view.goals(rider))])


def _score_turn_on_spot(view: View, rider: Figure) -> float:
    target = _urgent_goal(view, rider) or _nearest_enemy(view, rider)
    if target is None:
        return 0.02 if _is_blocked(_run(view, rider, _CLEARANCE_INCHES)) else -0.1
    off = abs(degrees_between(rider.facing, _bearing_toward(view, rider, target)))
    return 0.2 if off > 60 else 0.03 if off > 10 else -0.1


def _is_blocked(route: Route | None) -> bool:
    return route is not None and route.blocked


def _score_heading(view: View, rider: Figure, heading: float, goal: Point | None) -> float:
    """Score a heading by how well it points at `goal`, or at the enemy if the goal is near or None."""
    place: Place | None = goal
    if goal is None or (view.distance(rider, goal) or 0.0) < _CLEARANCE_INCHES:
        place = _nearest_enemy(view, rider) or goal
    worth = (
        -_COST_PER_DEGREE_OFF_COURSE * abs(degrees_between(heading, _bearing_toward(view, rider, place)))
        if place
        else 0.0
    )
    route = _run(view, rider, _CLEARANCE_INCHES, heading)
    if (
        route
        and route.blocked
        and not any(_score_reaching(view, rider, m.figure, m.in_path) for m in route.meets)
    ):
        worth -= 0.1 * (1 - route.length / _CLEARANCE_INCHES)
    return worth


def _score_leg(view: View, rider: Figure, goal: Point | None, counts: list[int]) -> float:
    """Score one straight stretch of a ride by the ground gained toward `goal` and the things met.

    `counts` holds the numbers of dice that the rider may roll, and the best of their scores is returned.
    """
    multiplies = view.options(Options).grade(view.keys(Keys, rider)).multiplies
    route = _run(view, rider, 6 ** max(counts) if multiplies else 6 * max(counts))
    if route is None:
        return 0.0
    events, end = _scored_meetings(view, rider, route)
    far = ahead = 0.0
    if goal:
        far = view.distance(rider, goal) or 0.0
        ahead = far * round(
            math.cos(math.radians(degrees_between(rider.facing, _bearing_toward(view, rider, goal)))), 6
        )

    @functools.cache
    def score_distance(rolled: int) -> float:
        gone = min(rolled, end)
        still = math.sqrt(max(0.0, far * far - 2 * ahead * gone + gone * gone)) if goal else 0.0
        worth = _SCORE_PER_INCH_GAINED * (far - still)
        for along, each in events:
            worth += each if along < rolled else 0.0
        return worth

    def score_dice_count(count: int) -> float:
        worth = -_COST_PER_DIE_ROLLED * count
        for rolled, odds in _distance_probabilities(count, multiplies):
            worth += odds * score_distance(rolled)
        return worth

    return max(map(score_dice_count, counts))


def _scored_meetings(view: View, rider: Figure, route: Route) -> tuple[list[tuple[float, float]], float]:
    """Return (inches along, score) for each thing on a route, and how far the horse could go."""
    risk, events, reached_one = _control_roll_cost(view, rider), [], False
    for meeting in route.meets:
        other = meeting.figure
        if other is None:
            events.append((meeting.along, -risk / 3))
        elif meeting.in_path and other.large and other.present and view.hostile(rider, other):
            return [*events, (meeting.along, -risk / 2)], meeting.along
        elif not reached_one and (score := _score_reaching(view, rider, other, meeting.in_path)):
            events.append((meeting.along, score - risk))
            reached_one = True
    if route.blocked:
        events.append((route.length, -0.03 if route.leaves else -risk))
    return events, route.length


def _score_reaching(view: View, rider: Figure, other: Figure | None, in_path: bool) -> float:
    """Score riding up to a figure: an enemy to trample or strike, or a friend to rescue."""
    if other is None:
        return 0.0
    if view.hostile(rider, other):
        fights = other.awake and BROKEN not in other.conditions and view.clear(rider, other)
        return (_TRAMPLE_SCORE if in_path else _PASSING_BLOW_SCORE) if fights else 0.0
    wanted = other.side == rider.side and _needs_rescue(other) and not other.large
    return _RESCUE_SCORE if wanted and not passenger_of(rider, view.figures) else 0.0


@functools.cache
def _distance_probabilities(count: int, multiplies: bool) -> tuple[tuple[int, float], ...]:
    """Return (inches, probability) for each sum of `count` dice, or each product if `multiplies`."""
    ways = Counter({int(multiplies): 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for inches, times in before.items():
            for face in range(1, 7):
                ways[inches * face if multiplies else inches + face] += times
    return tuple((inches, times / 6**count) for inches, times in ways.items())
