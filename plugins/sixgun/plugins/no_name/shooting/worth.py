"""What a shot, an Aim or a fight is worth to a bot: about the hits that it can expect."""

import functools
from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from sixgun.core import (
    BROKEN,
    MOST_DICE,
    Attack,
    Cover,
    Figure,
    GunState,
    Kind,
    Modifier,
    Offer,
    Option,
    Ruleset,
    Sight,
    Situation,
    Threat,
    View,
    hookimpl,
)

from .aiming import AimOffer
from .fighting import FISTS, attack_pool, defence_pool, guard
from .numbers import ClassRow, Options, WeaponRow
from .pools import (
    AIMED,
    BLAZE,
    COVERING,
    DELIBERATE,
    FIGHT,
    Crowd,
    Reading,
    blazing,
    crowd,
    guns_fired,
    plain_pool,
    pool,
    reading,
)
from .state import Sights

_MODES = frozenset({DELIBERATE, AIMED, BLAZE, COVERING, FIGHT})

# In sure hits.
_EMPTY_GUN = 0.2
_JAMMED_GUN = 0.6
_PINNING = 0.08
_HIT_ON_WOOD = 0.25
_HIT_ON_A_FRIEND = -1.2
_POINT_OF_POWER = 0.2

_AIM_SHARE = 0.45


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if isinstance(option, Threat):
        return _threat(view.rules, option)
    if not isinstance(option, Offer):
        return None
    if isinstance(option, AimOffer):
        aiming = option.figure.name in view.part(Sights).aims  # a second aim would throw the first away
        return (0.1 if aiming else 1.0) * _AIM_SHARE * _shot(view, option.shot)
    attack = option.attack
    if attack is None or attack.mode not in _MODES:
        return None
    return _fight(view, attack) if attack.kind is Kind.FIGHT else _shot(view, attack)


def _threat(rules: Ruleset, threat: Threat) -> float:
    where, class_, weapon = threat.situation, threat.class_, threat.weapon
    if threat.kind is Kind.FIGHT:
        if not where.contact:
            return 0.0
        attack, defence = attack_pool(rules, class_, weapon), defence_pool(rules, None, FISTS, where.aspect)
        return _blows(rules, weapon, _steps(attack), _steps(defence))
    in_range = rules.weapons[weapon].shoots and rules.row(WeaponRow, weapon).band(where.range) is not None
    if not in_range or where.sight is Sight.BLOCKED:
        return 0.0
    best = 0.0
    for blaze in (False, True) if rules.row(ClassRow, class_).deliberate_fire else (True,):
        steps = _steps(plain_pool(rules, class_, weapon, where, blaze=blaze))
        odds = _odds(reading(rules, weapon, steps, blaze=blaze))
        best = max(best, odds.hits * _reaching(where))
    return best * _clear_shot(where)


def _shot(view: View, attack: Attack) -> float:
    rules, shooter, target, where = view.rules, attack.attacker, attack.target, attack.situation
    near = crowd(view, attack)
    each_hit = _each_hit(view, attack, near)
    worth = 0.0
    for gun in guns_fired(rules, attack):
        steps = view.prepare("shoot", shooter, *pool(rules, attack, gun, near), attack=attack).steps
        odds = _odds(reading(rules, gun.name, steps, blaze=blazing(attack)))
        row = rules.row(WeaponRow, gun.name)
        worth += odds.hits * each_hit
        if where.sight is Sight.DUCKED and _could_pin(view, target):
            worth += odds.any_hit * _PINNING
        if rules.weapons[gun.name].firearm:
            # A gun that one shot always empties is no use unfired, so only a jam counts against it.
            worth -= odds.jammed * _JAMMED_GUN + (0.0 if row.one_shot else odds.empty * _EMPTY_GUN)
        if row.spread:
            fewer = steps + rules.options(Options).beside_the_target
            hits = _odds(reading(rules, gun.name, fewer, blaze=blazing(attack))).hits
            for other in view.within(target, row.spread):
                worth += hits * _hitting(view, shooter, other) if other.awake and other is not shooter else 0
    return worth * _clear_shot(where)


def _each_hit(view: View, attack: Attack, near: Crowd) -> float:
    """What one hit is worth, given whom it might strike."""
    options, shooter = view.options(Options), attack.attacker
    worth = _hitting(view, shooter, attack.target) * _reaching(attack.situation)
    if near.fighting:
        worth += (_hitting(view, shooter, near.fighting[0]) - worth) * options.strikes_friend / 6
    for other in reversed(near.in_the_way):
        worth += (_hitting(view, shooter, other) - worth) * options.strikes_figure_in_the_way / 6
    return worth


def _hitting(view: View, attacker: Figure, other: Figure) -> float:
    return 1.0 if view.hostile(attacker, other) else _HIT_ON_A_FRIEND


def _reaching(where: Situation) -> float:
    if where.sight is not Sight.DUCKED:
        return 1.0
    return 0.0 if where.cover is Cover.SOLID else _HIT_ON_WOOD


def _clear_shot(where: Situation) -> float:
    return max(0, 6 - where.density) / 6


def _could_pin(view: View, target: Figure) -> bool:
    sights = view.part(Sights)
    return BROKEN not in target.conditions and target.name not in (*sights.pinned, *sights.spared)


def _fight(view: View, attack: Attack) -> float:
    rules, attacker, target, weapon = view.rules, attack.attacker, attack.target, attack.weapon.name
    blows = view.prepare("fight", attacker, *attack_pool(rules, attacker.class_, weapon), attack=attack)
    defence = defence_pool(rules, target.class_, guard(rules, target), attack.situation.aspect)
    parries = view.prepare("defend", target, *defence, attack=attack)
    return _blows(rules, weapon, blows.steps, parries.steps) * _hitting(view, attacker, target)


def _blows(rules: Ruleset, weapon: str, attack: int, defence: int) -> float:
    weight = min(1.0, max(_POINT_OF_POWER, 1 + _POINT_OF_POWER * rules.weapons[weapon].blow_power))
    return weight * _sixes_left(min(max(1, attack), MOST_DICE), min(max(0, defence), MOST_DICE))


def _steps(modifiers: Sequence[Modifier]) -> int:
    return sum([modifier.steps for modifier in modifiers])


# The odds are counted in whole numbers, so that they are the same under every Python.


class _Odds(NamedTuple):
    hits: float
    any_hit: float
    empty: float
    jammed: float


@functools.cache
def _odds(read: Reading) -> _Odds:
    dice = min(read.dice, MOST_DICE)
    hits = any_hit = empty = jammed = 0
    for sixes in range(dice + 1):
        for ones in range(dice - sixes + 1):
            ways = comb(dice, sixes) * comb(dice - sixes, ones) * 4 ** (dice - sixes - ones)
            scored, state = read.score(sixes, ones)
            hits += ways * scored
            any_hit += ways * (scored > 0)
            empty += ways * (state is GunState.EMPTY)
            jammed += ways * (state is GunState.JAMMED)
    return _Odds(*(ways / 6**dice for ways in (hits, any_hit, empty, jammed)))


@functools.cache
def _sixes_left(attack: int, defence: int) -> float:
    """How many attacking 6s can be expected to go uncancelled."""
    left = 0
    for scored in range(1, attack + 1):
        for cancelled in range(min(scored, defence + 1)):
            ways = comb(attack, scored) * comb(defence, cancelled)
            left += (scored - cancelled) * ways * 5 ** (attack - scored + defence - cancelled)
    return float(left / 6 ** (attack + defence))
