"""Bots' scores for driving, boarding and getting off, on a scale where a sure hit is 1."""

import functools
import math
from collections import Counter

from sixgun.core import BROKEN, Figure, Option, Point, View, hookimpl

from .aboard import BOARD, GET_OFF, TAKE_REINS
from .driving import DRIVE, STEER, WHIP, DiceOption, stretch
from .numbers import Options
from .runaways import HAUL_IN
from .state import TEAM_INCHES, Wagon, Wagons, aboard, fit_driver, wagon_of

_SCORED_OPTION_NAMES = frozenset({DRIVE, STEER, WHIP, HAUL_IN, BOARD, GET_OFF, TAKE_REINS})
_DRIVE_SCORE, _REINS_SCORE, _BOARDING_SCORE, _WALKING_SCORE = 1.2, 1.0, 0.45, 0.1
_HALTING_SCORE = 0.5
"""For a drive of no dice, which keeps a wagon from rolling on past where it was going."""
_MIN_WORTH_OF_GOAL = 0.5
_WALKING_INCHES = 5.0
"""A goal this near is not worth a drive, unless it is an area that the wagon can enter."""
_GUN_RANGE_INCHES = 10.0
_MAX_ROUNDS_STANDING = 10
"""After so many rounds without a move, a bot gives the wagon up."""
_INCHES_WORTH_A_CONTROL_ROLL = 8.0
_INCHES_WORTH_A_DEGREE = 0.12
_LOOK_AHEAD_INCHES = 6.0


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    name, figure = option.name, option.figure
    if name not in _SCORED_OPTION_NAMES or figure is None:
        return None
    wagon = wagon_of(view, figure) or view.part(Wagons).upright[option.value]
    if BROKEN in figure.conditions:
        return 0.05
    if not view.mapped:
        return {DRIVE: 0.1, HAUL_IN: _REINS_SCORE, TAKE_REINS: 0.2, BOARD: -0.1, GET_OFF: -0.1}.get(name)
    if name == BOARD:
        return _score_boarding(view, figure, wagon)
    if name == HAUL_IN:
        return _REINS_SCORE
    goal = _destination(view, wagon, figure)
    if name == GET_OFF:
        return _score_getting_off(view, figure, wagon, goal)
    if name == TAKE_REINS:
        return _score_taking_reins(view, figure, wagon, goal)
    if goal is None:
        return (_HALTING_SCORE if wagon.rolling else -0.3) if name == DRIVE else -abs(option.value)
    if name == DRIVE:
        return -0.3 if _is_stuck(view, wagon) else _DRIVE_SCORE if view.goals(figure) else 0.2
    if isinstance(option, DiceOption):
        return _inches_gained(view, wagon, figure, goal, 0, option.value, option.risky)
    return _score_turn(view, wagon, figure, goal, option.value)


def _is_stuck(view: View, wagon: Wagon) -> bool:
    return view.round - wagon.moved_in > _MAX_ROUNDS_STANDING


def _destination(view: View, wagon: Wagon, figure: Figure) -> Point | None:
    """Return where to drive: to the best goal of the side's figures aboard, or else to a distant enemy."""
    prop = view.props[wagon.name]
    assert prop.at
    crew = [each for each in aboard(wagon, view.figures) if each.side == figure.side] or [figure]
    goals = [goal for each in crew for goal in view.goals(each) if goal.worth >= _MIN_WORTH_OF_GOAL]
    if goals:
        area = max(goals, key=lambda goal: goal.worth).area
        point = area.nearest(prop.at, 2.0)
        near = _WALKING_INCHES if max(area.size or [2 * area.radius]) < _WALKING_INCHES else 0.5
        return point if (view.distance(prop, point) or 0.0) > near else None
    spots = [enemy.at for enemy in view.enemies(figure) if enemy.at and BROKEN not in enemy.conditions]
    nearest = min(spots, key=lambda at: view.distance(prop, at) or 0.0, default=None)
    return nearest if nearest and (view.distance(prop, nearest) or 0.0) > _GUN_RANGE_INCHES else None


def _score_getting_off(view: View, figure: Figure, wagon: Wagon, goal: Point | None) -> float:
    """Stay aboard while the wagon rolls, has somewhere to go, or carries an enemy who can still fight."""
    contested = any(each.awake and view.hostile(figure, each) for each in aboard(wagon, view.figures))
    if contested or wagon.runaway or ((goal or wagon.rolling) and not _is_stuck(view, wagon)):
        return -0.3
    return -0.1 if "move" in figure.cannot else _WALKING_SCORE


def _score_taking_reins(view: View, figure: Figure, wagon: Wagon, goal: Point | None) -> float:
    holder = next((each for each in aboard(wagon, view.figures) if each.name == wagon.driver), None)
    if wagon.runaway or any(view.hostile(figure, each) for each in aboard(wagon, view.figures)):
        return _REINS_SCORE
    if holder and holder.awake and BROKEN not in holder.conditions:
        return 0.05 if goal else -0.1  # a friend who will soon be fit to drive
    return _REINS_SCORE if goal else -0.1


def _score_boarding(view: View, figure: Figure, wagon: Wagon) -> float:
    """Favour boarding an enemy's wagon whose reins are free, and any other that has somewhere to go."""
    if any(view.hostile(figure, each) for each in aboard(wagon, view.figures)):
        return 0.05 if fit_driver(wagon, view.figures) else _BOARDING_SCORE
    useful = view.goals(figure) and _destination(view, wagon, figure) and not _is_stuck(view, wagon)
    return _REINS_SCORE if useful and not figure.large else -0.3


def _score_turn(view: View, wagon: Wagon, driver: Figure, goal: Point, degrees: int) -> float:
    options = view.options(Options)
    return max(
        _inches_gained(
            view, wagon, driver, goal, degrees, dice, bool(degrees) and dice > options.cornering_dice
        )
        for dice in range(options.dice + 1)
    )


def _inches_gained(
    view: View, wagon: Wagon, driver: Figure, goal: Point, degrees: int, dice: int, risky: bool
) -> float:
    """Return the inches that a turn of `degrees` and `dice` should gain on `goal`, less their risks."""
    prop = view.props[wagon.name]
    heading = prop.facing + degrees
    run = view.run(prop, 6 * dice + TEAM_INCHES + _LOOK_AHEAD_INCHES, heading)
    assert run
    free, rider = stretch(run, TEAM_INCHES, lambda other: other.large and view.hostile(driver, other))
    way = view.route(prop, goal)
    corner = next((p for p in (way.points if way else ()) if (view.distance(prop, p) or 0.0) > 3), goal)
    crashes = bool(rider or run.blocked) and (not run.leaves or free < (view.distance(prop, goal) or 0.0))
    off = abs((view.bearing(prop, corner) - heading + 180) % 360 - 180)
    gain = -_INCHES_WORTH_A_CONTROL_ROLL * risky - _INCHES_WORTH_A_DEGREE * off
    if crashes and free < _LOOK_AHEAD_INCHES:
        gain -= _LOOK_AHEAD_INCHES - free
    along = round(math.cos(math.radians(off)), 6)
    for rolled, chance in _sums(dice):
        hit = crashes and rolled > free
        gain += chance * (min(rolled, free) * along - _INCHES_WORTH_A_CONTROL_ROLL * hit)
    return gain


@functools.cache
def _sums(dice: int) -> tuple[tuple[int, float], ...]:
    """Return (total, probability) for each total of so many d6."""
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, times in before.items():
            ways.update({total + face: times for face in range(1, 7)})
    return tuple((total, times / 6**dice) for total, times in ways.items())
