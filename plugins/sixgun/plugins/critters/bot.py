"""Bots' scores for critters' turns, actions and herds, on a scale where a sure hit is 1."""

import math
from typing import NamedTuple

from sixgun.core import BROKEN, Figure, Option, Route, View, hookimpl

from .actions import ATTACKING_TURN, QUIET_TURN, Action, ActionOption, Pursuit
from .bot_fighting import score_defence, strike_shortfall
from .herds import DIVIDE_HERDS, JOIN_HERD, with_herd_mates
from .meetings import MeetingKind, classify_meeting, figures_in_path
from .numbers import Options, species_of
from .state import critter_state

# Scores that an action gains.
_BLOW_SCORE = 0.5
_STRENGTH_SCORE = 0.1
_ATTACK_FIRST_SCORE = 0.02
"""Makes a critter strike before its other action, which it can then choose by what the blow did."""
_KNOCK_DOWN_SCORE, _KNOCK_OUT_SCORE, _DAZE_SCORE = 0.6, 1.2, 0.05
# Scores that an action loses: for a delay, a leap, each inch and degree off the prey, and acting at all.
_DELAY_COST = 0.08
_LEAP_COST = 0.04
_COST_PER_INCH = 0.03
_COST_PER_DEGREE = 0.001
_ACTION_COST = 0.005

_CONTACT_GAP_INCHES = 0.2
"""The widest gap between two bases that are in contact."""
_REAL_TABLE_SCORES: dict[str, float] = {Action.ATTACK: 0.2, Action.STEP: 0.1}
"""The fixed scores of actions at a real table, where a bot knows no positions."""
_FOLLOW_UP_ACTIONS = (
    Action.ATTACK,
    Action.HEAD_FOR,
    Action.STEP,
    Action.RUN,
    Action.FASTER,
    Action.SLOWER,
    Action.LEAP,
)
"""The actions that a bot tries next, to see what the action that it is scoring could lead to."""


class Plan(NamedTuple):
    """The state that a critter's turn would be in after some actions. `gain` is their score so far."""

    facing: float
    speed: int
    leaping: bool
    may_attack: bool
    walked: float = 0.0
    """The inches that the planned steps and runs cover, before the gallop."""
    gain: float = 0.0


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if isinstance(option, ActionOption):
        return _score_action(view, option)
    if option.name in (ATTACKING_TURN, QUIET_TURN) and option.figure:
        return _score_turn(view, option.figure, attacking=option.name == ATTACKING_TURN)
    if option.name == DIVIDE_HERDS:  # the value is the difference in size between the herds
        return 0.1 if option.value > 1 else -0.1
    if option.name == JOIN_HERD and option.figure and option.value:  # the value is the herd's first animal
        return -0.01 * (view.distance(option.figure, option.value) or 0.0)
    return None


def _score_action(view: View, option: ActionOption) -> float:
    if option.name == Action.DEFEND:
        return score_defence(view, option)
    if option.pursuit:
        score = _ActionScorer(view, option.pursuit).worth(option)
    else:
        score = 0.0 if view.mapped else _REAL_TABLE_SCORES.get(option.name, 0.0)
    if option.name == Action.ATTACK:
        score += _ATTACK_FIRST_SCORE - strike_shortfall(view, option)
    return score


def _score_turn(view: View, critter: Figure, attacking: bool) -> float:
    """Score starting a turn. An attacking turn may cost more, so it is kept for an enemy within reach."""
    enemies, kind = view.enemies(critter), species_of(view, critter)
    if not (enemies and view.mapped):
        return 0.3 if enemies and attacking else 0.01
    gap = min(
        (view.distance(animal, enemy) or 0.0) - animal.radius - enemy.radius - _CONTACT_GAP_INCHES
        for animal in with_herd_mates(view, critter, view.figures)
        for enemy in enemies
    )
    stride = max(kind.step, kind.run)
    if kind.snake and critter.name in critter_state(view).paid_turns and not (attacking and gap <= stride):
        return -_ACTION_COST  # a snake's second turn of a round is good only for a bite
    if gap <= stride:
        return _BLOW_SCORE if attacking else _BLOW_SCORE / (8 if kind.snake else 2)
    if kind.snake:
        return 0.01 if attacking else 0.02
    near = gap <= stride + kind.top_speed * view.options(Options).gallop
    return (0.35 if near else 0.2) - 0.05 * attacking


def _turn_between(facing: float, bearing: float) -> float:
    """Return the turn from `facing` to `bearing`, in degrees to the right, from -180 to 180."""
    return (bearing - facing + 180) % 360 - 180


class _ActionScorer:
    """Scores an action by trying each follow-up action, and then the gallop that ends the turn.

    A whole herd is assumed to have the facing and the speed of the animal nearest to the prey.
    """

    def __init__(self, view: View, pursuit: Pursuit) -> None:
        self.view, self.pursuit = view, pursuit
        self.options, self.kind = view.options(Options), species_of(view, pursuit.nearest)

    def worth(self, option: ActionOption) -> float:
        """Return how much the best plan that starts with `option` scores above doing nothing."""
        pursuit, nearest = self.pursuit, self.pursuit.nearest
        if option.name == Action.NOTHING:
            return 0.0
        now = Plan(
            nearest.facing,
            critter_state(self.view).speed.get(nearest.name, 0),
            pursuit.leaping,
            pursuit.may_attack,
        )
        if option.name == Action.STRENGTH:
            plan = self._plan_after(now._replace(gain=_STRENGTH_SCORE), Action.ATTACK)
            return self._score(plan) - self._score(now) if plan else -_ACTION_COST
        wrong_prey = option.name == Action.HEAD_FOR and option.value is not pursuit.prey
        if wrong_prey or not (plan := self._plan_after(now, option.name)):
            return -1.0
        plans = [plan]
        if pursuit.actions_left:
            plans += filter(None, (self._plan_after(plan, name) for name in _FOLLOW_UP_ACTIONS))
        return max(map(self._score, plans)) - self._score(now)

    def _plan_after(self, plan: Plan, name: str) -> Plan | None:
        """Return the plan after one more action, or None if the action is impossible or not considered."""
        kind, options, nearest = self.kind, self.options, self.pursuit.nearest
        plan = plan._replace(gain=plan.gain - _ACTION_COST)
        match name:
            case Action.ATTACK if plan.may_attack:
                return self._plan_after_attack(plan)
            case Action.FASTER if plan.speed < kind.top_speed:
                return plan._replace(speed=plan.speed + 1)
            case Action.SLOWER if plan.speed:
                return plan._replace(speed=plan.speed - 1)
            case Action.LEAP if kind.leaps and not plan.leaping:
                return plan._replace(leaping=True, gain=plan.gain - _LEAP_COST)
            case Action.STEP | Action.RUN if inches := kind.step if name == Action.STEP else kind.run:
                route = self._straight_route(nearest, plan.facing)
                stops = [
                    m.along
                    for m in figures_in_path(route)
                    if classify_meeting(self.view, nearest, m) is not MeetingKind.HERD_MATE
                ]
                return plan._replace(walked=min(plan.walked + inches, route.length, *stops))
            case Action.LEFT | Action.RIGHT:
                return plan._replace(facing=plan.facing + options.turn * (1 if name == Action.RIGHT else -1))
            case Action.HEAD_FOR if not plan.walked:
                most = options.turn if kind.large else 180
                turn = _turn_between(plan.facing, self.pursuit.bearing)
                return plan._replace(facing=plan.facing + max(-most, min(most, turn)))
        return None

    def _plan_after_attack(self, plan: Plan) -> Plan | None:
        """Return the plan after an attack, or None if no enemy would be in contact."""
        view, struck = self.view, []
        for animal in self.pursuit.animals:
            if plan.walked:
                ahead = figures_in_path(self._straight_route(animal, plan.facing))[:1]
                near = [
                    met.figure
                    for met in ahead
                    if met.figure and met.along <= plan.walked + _CONTACT_GAP_INCHES
                ]
            else:
                near = view.contacts(animal)
            struck += [other for other in near if other.awake and view.hostile(animal, other)][:1]
        if not struck:
            return None
        if len(self.pursuit.animals) == 1 and not plan.walked:
            plan = plan._replace(facing=view.bearing(self.pursuit.nearest, struck[0]))
        return plan._replace(may_attack=False, gain=plan.gain + _BLOW_SCORE * len(struck))

    def _score(self, plan: Plan) -> float:
        """Return a plan's gains, less penalties for ending far from the prey or facing away from it."""
        pursuit, score, gone = self.pursuit, plan.gain, 0.0
        for animal in pursuit.animals:
            gain, inches = self._score_gallop(animal, plan)
            score += gain if gain > 0 or animal is pursuit.nearest else gain / len(pursuit.animals)
            gone = inches if animal is pursuit.nearest else gone
        angle = math.radians(_turn_between(plan.facing, pursuit.bearing))
        ahead, aside = (
            round(pursuit.inches * math.cos(angle) - gone, 2),
            round(pursuit.inches * math.sin(angle), 2),
        )
        off = math.sqrt(ahead * ahead + aside * aside)
        askew = abs(round(math.degrees(math.atan2(aside, ahead))))
        return score - _COST_PER_INCH * off - _COST_PER_DEGREE * askew * (1.0 if self.kind.large else 0.5)

    def _score_gallop(self, animal: Figure, plan: Plan) -> tuple[float, float]:
        """Return the score for what an animal's gallop would meet, and the inches that it would cover."""
        options, route = self.options, self._straight_route(animal, plan.facing)
        end = plan.walked + plan.speed * options.gallop + plan.leaping * options.leap
        crash, leap, gain = -_DELAY_COST * (1 + options.delays_for_crash(plan.speed)), plan.leaping, 0.0
        for met in route.meets:
            if met.along >= end:
                break
            other, what = met.figure, classify_meeting(self.view, animal, met)
            if what is MeetingKind.OBSTACLE and met.along < plan.walked:
                gain -= _DELAY_COST / 4
            elif end == plan.walked or what in (MeetingKind.NOTHING, MeetingKind.HERD_MATE):
                continue
            elif what is MeetingKind.BEAST:
                return gain + crash, met.along
            elif (
                leap
                and not (other and other.standing)
                and (what is MeetingKind.OBSTACLE or end - met.along > 2)
            ):
                leap = False
            elif other and what is MeetingKind.PERSON:
                return gain + self._score_trampling(animal, other, animal.large or leap), met.along
            else:
                gain -= _DELAY_COST / 2
                end = met.along + (end - met.along) * max(0, plan.speed - 1) / max(1, plan.speed)
        if end > route.length + _CONTACT_GAP_INCHES and end > plan.walked and not route.leaves:
            gain += crash
        return gain, min(end, route.length)

    def _score_trampling(self, animal: Figure, person: Figure, heavy: bool) -> float:
        """Return the score for running into a person. A `heavy` animal, large or leaping, tramples."""
        if not self.view.hostile(animal, person):
            return -_KNOCK_OUT_SCORE
        if not person.awake or BROKEN in person.conditions:
            return -_DELAY_COST / 2
        if not heavy:
            return _DAZE_SCORE - _DELAY_COST * self.options.crash_delays
        return _KNOCK_OUT_SCORE if person.prone else _KNOCK_DOWN_SCORE

    def _straight_route(self, animal: Figure, facing: float) -> Route:
        """Return the straight route along `facing`, as long as the farthest move of a whole turn."""
        bearing, kind, options = round(facing, 2) % 360, self.kind, self.options
        if (animal.name, bearing) not in self.pursuit.runs:
            inches = 2 * max(kind.step, kind.run) + kind.top_speed * options.gallop + options.leap
            route = self.view.run(animal, inches, bearing)
            self.pursuit.runs[animal.name, bearing] = route or Route(0.0)
        return self.pursuit.runs[animal.name, bearing]
