"""What a critter's choices are worth to a bot: it looks one action ahead, and then at the gallop."""

import math
from typing import NamedTuple

from sixgun.core import BROKEN, Figure, Option, Route, View, hookimpl

from .deeds import ATTACKING_TURN, QUIET_TURN, Deed, Do, Hunt
from .going import Met, in_the_way, meaning
from .herds import company
from .numbers import Options, species_of
from .state import wild

_BLOW = 0.5
_STRENGTH = 0.1
_KNOCKING_DOWN, _KNOCKING_OUT, _DAZING = 0.6, 1.2, 0.05
_DELAY = 0.08
_LEAP = 0.04
_PER_INCH = 0.03
_PER_DEGREE = 0.001
_EFFORT = 0.005
_CONTACT = 0.2
_AT_A_REAL_TABLE: dict[str, float] = {Do.ATTACK: 0.2, Do.STEP: 0.1}
_FOLLOW_UPS = (Do.ATTACK, Do.HEAD_FOR, Do.STEP, Do.RUN, Do.FASTER, Do.SLOWER, Do.LEAP)


class Plan(NamedTuple):
    """The turn as it would stand after some actions."""

    facing: float
    speed: int
    leaping: bool
    may_attack: bool
    walked: float = 0.0
    gain: float = 0.0


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if isinstance(option, Deed):
        if option.hunt:
            return _Weighing(view, option.hunt).worth(option)
        return None if view.mapped else _AT_A_REAL_TABLE.get(option.name)
    if option.name in (ATTACKING_TURN, QUIET_TURN) and option.figure:
        return _worth_of_a_turn(view, option.figure, attacking=option.name == ATTACKING_TURN)
    return None


def _worth_of_a_turn(view: View, critter: Figure, attacking: bool) -> float:
    """Where the two sorts of turn cost differently, keep the dearer for when there is someone to attack."""
    enemies, kind = view.enemies(critter), species_of(view, critter)
    if not (enemies and view.mapped):
        return 0.3 if enemies and attacking else 0.01
    gap = min(
        (view.distance(animal, enemy) or 0.0) - animal.radius - enemy.radius - _CONTACT
        for animal in company(view, critter, view.figures)
        for enemy in enemies
    )
    stride = max(kind.step, kind.run)
    if gap <= stride:
        return _BLOW if attacking else _BLOW / (8 if kind.snake else 2)
    if kind.snake:
        return 0.01 if attacking else 0.02
    near = gap <= stride + kind.top_speed * view.options(Options).gallop
    return (0.35 if near else 0.2) - 0.05 * attacking


def _turn_between(facing: float, bearing: float) -> float:
    return (bearing - facing + 180) % 360 - 180


class _Weighing:
    """A herd is taken to face as its pilot does, and to go at its speed."""

    def __init__(self, view: View, hunt: Hunt) -> None:
        self.view, self.hunt = view, hunt
        self.options, self.kind = view.options(Options), species_of(view, hunt.pilot)

    def worth(self, deed: Deed) -> float:
        hunt, pilot = self.hunt, self.hunt.pilot
        if deed.name == Do.NOTHING:
            return 0.0
        now = Plan(pilot.facing, wild(self.view).speed.get(pilot.name, 0), hunt.leaping, hunt.may_attack)
        if deed.name == Do.STRENGTH:
            plan = self._after(now._replace(gain=_STRENGTH), Do.ATTACK)
            return self._score(plan) - self._score(now) if plan else -_EFFORT
        wrong_prey = deed.name == Do.HEAD_FOR and deed.value is not hunt.prey
        if wrong_prey or not (plan := self._after(now, deed.name)):
            return -1.0
        plans = [plan]
        if hunt.actions_left:
            plans += filter(None, (self._after(plan, name) for name in _FOLLOW_UPS))
        return max(map(self._score, plans)) - self._score(now)

    def _after(self, plan: Plan, name: str) -> Plan | None:
        """None for what cannot be done, or is not worth a thought."""
        kind, options, pilot = self.kind, self.options, self.hunt.pilot
        plan = plan._replace(gain=plan.gain - _EFFORT)
        match name:
            case Do.ATTACK if plan.may_attack:
                return self._attack(plan)
            case Do.FASTER if plan.speed < kind.top_speed:
                return plan._replace(speed=plan.speed + 1)
            case Do.SLOWER if plan.speed:
                return plan._replace(speed=plan.speed - 1)
            case Do.LEAP if kind.leaps and not plan.leaping:
                return plan._replace(leaping=True, gain=plan.gain - _LEAP)
            case Do.STEP | Do.RUN if inches := kind.step if name == Do.STEP else kind.run:
                route = self._run(pilot, plan.facing)
                stops = [
                    m.along for m in in_the_way(route) if meaning(self.view, pilot, m) is not Met.HERD_MATE
                ]
                return plan._replace(walked=min(plan.walked + inches, route.length, *stops))
            case Do.LEFT | Do.RIGHT:
                return plan._replace(facing=plan.facing + options.turn * (1 if name == Do.RIGHT else -1))
            case Do.HEAD_FOR if not plan.walked:
                most = options.turn if kind.large else 180
                turn = _turn_between(plan.facing, self.hunt.bearing)
                return plan._replace(facing=plan.facing + max(-most, min(most, turn)))
        return None

    def _attack(self, plan: Plan) -> Plan | None:
        view, struck = self.view, []
        for animal in self.hunt.animals:
            if plan.walked:
                ahead = in_the_way(self._run(animal, plan.facing))[:1]
                near = [met.figure for met in ahead if met.figure and met.along <= plan.walked + _CONTACT]
            else:
                near = view.contacts(animal)
            struck += [other for other in near if other.awake and view.hostile(animal, other)][:1]
        if not struck:
            return None
        if len(self.hunt.animals) == 1 and not plan.walked:
            plan = plan._replace(facing=view.bearing(self.hunt.pilot, struck[0]))
        return plan._replace(may_attack=False, gain=plan.gain + _BLOW * len(struck))

    def _score(self, plan: Plan) -> float:
        hunt, score, gone = self.hunt, plan.gain, 0.0
        for animal in hunt.animals:
            gain, inches = self._gallop(animal, plan)
            score += gain if gain > 0 or animal is hunt.pilot else gain / len(hunt.animals)
            gone = inches if animal is hunt.pilot else gone
        angle = math.radians(_turn_between(plan.facing, hunt.bearing))
        ahead, aside = round(hunt.inches * math.cos(angle) - gone, 2), round(hunt.inches * math.sin(angle), 2)
        off = math.sqrt(ahead * ahead + aside * aside)
        askew = abs(round(math.degrees(math.atan2(aside, ahead))))
        return score - _PER_INCH * off - _PER_DEGREE * askew * (1.0 if self.kind.large else 0.5)

    def _gallop(self, animal: Figure, plan: Plan) -> tuple[float, float]:
        """What comes of the first thing that it meets, and how far it gets in all."""
        options, route = self.options, self._run(animal, plan.facing)
        end = plan.walked + plan.speed * options.gallop + plan.leaping * options.leap
        crash, leap, gain = -_DELAY * (1 + options.crash_delays), plan.leaping, 0.0
        for met in route.meets:
            if met.along >= end:
                break
            other, what = met.figure, meaning(self.view, animal, met)
            if what is Met.OBSTACLE and met.along < plan.walked:
                gain -= _DELAY / 4
            elif end == plan.walked or what in (Met.NOTHING, Met.HERD_MATE):
                continue
            elif what is Met.BEAST:
                return gain + crash, met.along
            elif leap and not (other and other.standing) and (what is Met.OBSTACLE or end - met.along > 2):
                leap = False
            elif other and what is Met.PERSON:
                return gain + self._trampling(animal, other, animal.large or leap), met.along
            else:
                gain -= _DELAY / 2
                end = met.along + (end - met.along) * max(0, plan.speed - 1) / max(1, plan.speed)
        if end > route.length + _CONTACT and end > plan.walked and not route.leaves:
            gain += crash
        return gain, min(end, route.length)

    def _trampling(self, animal: Figure, person: Figure, heavy: bool) -> float:
        if not self.view.hostile(animal, person):
            return -_KNOCKING_OUT
        if not person.awake or BROKEN in person.conditions:
            return -_DELAY / 2
        if not heavy:
            return _DAZING - _DELAY * self.options.crash_delays
        return _KNOCKING_OUT if person.prone else _KNOCKING_DOWN

    def _run(self, animal: Figure, facing: float) -> Route:
        """As far as it could go in a turn."""
        bearing, kind, options = round(facing, 2) % 360, self.kind, self.options
        if (animal.name, bearing) not in self.hunt.runs:
            inches = 2 * max(kind.step, kind.run) + kind.top_speed * options.gallop + options.leap
            route = self.view.run(animal, inches, bearing)
            self.hunt.runs[animal.name, bearing] = route or Route(0.0)
        return self.hunt.runs[animal.name, bearing]
