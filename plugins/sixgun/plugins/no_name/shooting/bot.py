"""What a shot, an Aim or a fight is worth to a bot: roughly the number of hits to expect."""

import functools
import tomllib
from collections.abc import Sequence
from math import comb
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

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
from .covering_fire import can_be_pinned
from .fighting import FISTS, attack_pool, defence_pool, defending_weapon
from .numbers import ClassRow, Options, WeaponRow
from .pools import (
    AIMED,
    BLAZE,
    COVERING,
    DELIBERATE,
    FIGHT,
    FURTHER,
    Bystanders,
    Scoring,
    basic_pool,
    find_bystanders,
    full_pool,
    guns_fired,
    is_blazing,
    scoring_for,
)
from .state import ShootingState

_OWN_ATTACK_MODES = frozenset({DELIBERATE, AIMED, BLAZE, COVERING, FIGHT})

# Costs and gains, where 1 is a certain hit on an enemy.
_EMPTY_GUN_COST = 0.2
_JAMMED_GUN_COST = 0.6
_PINNING_WORTH = 0.08
_HIT_ON_WOODEN_COVER_WORTH = 0.25
_HIT_ON_A_FRIEND_WORTH = -1.2
_WORTH_PER_POINT_OF_POWER = 0.2

_AIM_SHARE_OF_SHOT_WORTH = 0.45
"""The worth of taking aim, as a share of the worth of the aimed shot."""
_DUCKED = Sight.DUCKED  # quicker to read than the enum's member

_WEIGHTS: dict[str, float] = tomllib.loads(Path(__file__).with_name("weights.toml").read_text("utf-8"))


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if not isinstance(option, Offer):
        if option.name == "bot-weight":
            return _WEIGHTS.get(option.value)
        return _threat_worth(view.rules, option) if isinstance(option, Threat) else None
    if isinstance(option, AimOffer):
        # Aiming again is worth little, since it replaces the aim that the figure already has.
        aiming = option.figure.name in view.part(ShootingState).aims
        return (0.1 if aiming else 1.0) * _AIM_SHARE_OF_SHOT_WORTH * _shot_worth(view, option.shot)
    attack = option.attack
    if attack is None or attack.mode not in _OWN_ATTACK_MODES:
        return None
    return _fight_worth(view, attack) if attack.kind is Kind.FIGHT else _shot_worth(view, attack)


def _threat_worth(rules: Ruleset, threat: Threat) -> float:
    """Return the hits to expect from the best way of making the attack that a `Threat` describes."""
    where, class_, weapon = threat.situation, threat.class_, threat.weapon
    if threat.kind is Kind.FIGHT:
        if not where.contact:
            return 0.0
        attack, defence = attack_pool(rules, class_, weapon), defence_pool(rules, None, FISTS, where.aspect)
        return _blows_worth(rules, weapon, _total_steps(attack), _total_steps(defence))
    in_range = (
        rules.weapons[weapon].shoots and rules.row(WeaponRow, weapon).range_band(where.range) is not None
    )
    if not in_range or where.sight is Sight.BLOCKED:
        return 0.0
    best = 0.0
    for blaze in (False, True) if rules.row(ClassRow, class_).deliberate_fire else (True,):
        steps = _total_steps(basic_pool(rules, class_, weapon, where, blaze=blaze))
        odds = _pool_odds(scoring_for(rules, weapon, steps, blaze=blaze))
        best = max(best, odds.hits * _share_past_cover(where))
    return best * _chance_through_thickets(where)


def _shot_worth(view: View, attack: Attack) -> float:
    """Return a shot's expected hits, less the risks to friends and of an empty or jammed gun."""
    rules, shooter, target, where = view.rules, attack.attacker, attack.target, attack.situation
    near = find_bystanders(view, attack)
    each_hit = _average_hit_worth(view, attack, near)
    worth = 0.0
    for gun in guns_fired(rules, attack):
        steps = view.prepare("shoot", shooter, *full_pool(rules, attack, gun, near), attack=attack).steps
        odds, wear, spread = _prospect(rules, gun.name, steps, is_blazing(attack))
        worth += odds.hits * each_hit
        if where.sight is _DUCKED and BROKEN not in target.conditions and can_be_pinned(view, target):
            worth += _PINNING_WORTH * (odds.any_hit if view.options(Options).pins_only_on_a_hit else 1.0)
        worth -= wear
        if spread:
            for other in view.within(target, spread):
                if other.awake and other is not shooter:
                    worth += (1 - odds.jammed) * _spread_worth(view, attack, other)
    return worth * _chance_through_thickets(where) if where.density else worth


@functools.lru_cache(maxsize=4096)
def _prospect(rules: Ruleset, gun: str, steps: int, blaze: bool) -> tuple["_PoolOdds", float, float]:
    """Return a shot's odds, the cost of emptying or jamming the gun, and the inches of the gun's spread.

    `steps` is the total of every plugin's modifiers, so no plugin's state can make the answer stale.
    """
    odds, row = _pool_odds(scoring_for(rules, gun, steps, blaze=blaze)), rules.row(WeaponRow, gun)
    # A one-shot gun is emptied by every shot, so only a jam counts as a cost.
    wear = odds.jammed * _JAMMED_GUN_COST + (0.0 if row.one_shot else odds.empty * _EMPTY_GUN_COST)
    return odds, wear if rules.weapons[gun].firearm else 0.0, row.spread


def _spread_worth(view: View, attack: Attack, other: Figure) -> float:
    """Return the worth of the roll against a figure in the spread, which has its own cover and facing."""
    rules, shooter, gun = view.rules, attack.attacker, attack.weapon
    where = evolve(view.situation(shooter, other) or attack.situation, range=attack.situation.range)
    if where.sight is Sight.BLOCKED:
        return 0.0
    further = evolve(attack, target=other, situation=where, tags=(*attack.tags, FURTHER))
    pool = full_pool(rules, further, gun, find_bystanders(view, further))
    steps = view.prepare("shoot", shooter, *pool, attack=further).steps
    scoring = scoring_for(rules, gun.name, steps, blaze=is_blazing(attack))._replace(jam_margin=None)
    return _pool_odds(scoring).hits * _share_past_cover(where) * _worth_of_hitting(view, shooter, other)


def _average_hit_worth(view: View, attack: Attack, near: Bystanders) -> float:
    """Return the average worth of one hit, allowing for the chance that it strikes a bystander."""
    shooter = attack.attacker
    worth = _worth_of_hitting(view, shooter, attack.target) * _share_past_cover(attack.situation)
    if not (near.fighting or near.in_the_way):
        return worth
    options = view.options(Options)
    if near.fighting:
        worth += (_worth_of_hitting(view, shooter, near.fighting[0]) - worth) * options.strikes_friend / 6
    for other in reversed(near.in_the_way):
        worth += (_worth_of_hitting(view, shooter, other) - worth) * options.strikes_figure_in_the_way / 6
    return worth


def _worth_of_hitting(view: View, attacker: Figure, other: Figure) -> float:
    return 1.0 if view.hostile(attacker, other) else _HIT_ON_A_FRIEND_WORTH


def _share_past_cover(where: Situation) -> float:
    """Return the share of a hit's worth that is left when the target has ducked behind its cover."""
    if where.sight is not _DUCKED:
        return 1.0
    return 0.0 if where.cover is Cover.SOLID else _HIT_ON_WOODEN_COVER_WORTH


def _chance_through_thickets(where: Situation) -> float:
    return max(0, 6 - where.density) / 6


def _fight_worth(view: View, attack: Attack) -> float:
    rules, attacker, target, weapon = view.rules, attack.attacker, attack.target, attack.weapon.name
    blows = view.prepare("fight", attacker, *attack_pool(rules, attacker.class_, weapon), attack=attack)
    defence = defence_pool(rules, target.class_, defending_weapon(rules, target), attack.situation.aspect)
    parries = view.prepare("defend", target, *defence, attack=attack)
    return _blows_worth(rules, weapon, blows.steps, parries.steps) * _worth_of_hitting(view, attacker, target)


def _blows_worth(rules: Ruleset, weapon: str, attack: int, defence: int) -> float:
    """Return the expected hits of `attack` dice against `defence` dice, weighted by the weapon's power."""
    weight = min(
        1.0, max(_WORTH_PER_POINT_OF_POWER, 1 + _WORTH_PER_POINT_OF_POWER * rules.weapons[weapon].blow_power)
    )
    return weight * _expected_blows(
        min(max(1, attack), MOST_DICE), min(max(0, defence), MOST_DICE), rules.options(Options).hits_on
    )


def _total_steps(modifiers: Sequence[Modifier]) -> int:
    return sum([modifier.steps for modifier in modifiers])


# The odds are counted in whole numbers, so that they are the same under every Python.


class _PoolOdds(NamedTuple):
    """A pool's expected hits, and its chances of any hit, of an empty gun and of a jam."""

    hits: float
    any_hit: float
    empty: float
    jammed: float


@functools.cache
def _pool_odds(scoring: Scoring) -> _PoolOdds:
    dice = min(scoring.dice, MOST_DICE)
    hits = any_hit = empty = jammed = 0
    high_faces, blank_faces = 7 - scoring.hits_on, scoring.hits_on - 2
    for high in range(dice + 1):
        for ones in range(dice - high + 1):
            ways = comb(dice, high) * comb(dice - high, ones)
            ways *= high_faces**high * blank_faces ** (dice - high - ones)
            scored, state = scoring.score(high, ones)
            hits += ways * scored
            any_hit += ways * (scored > 0)
            empty += ways * (state is GunState.EMPTY)
            jammed += ways * (state is GunState.JAMMED)
    return _PoolOdds(*(ways / 6**dice for ways in (hits, any_hit, empty, jammed)))


@functools.cache
def _expected_blows(attack: int, defence: int, hits_on: int) -> float:
    """Return the expected number of the attacker's scoring dice that the defender's do not cancel."""
    left = 0
    for scored in range(1, attack + 1):
        for cancelled in range(min(scored, defence + 1)):
            ways = comb(attack, scored) * comb(defence, cancelled)
            high = scored + cancelled
            ways *= (7 - hits_on) ** high * (hits_on - 1) ** (attack + defence - high)
            left += (scored - cancelled) * ways
    return float(left / 6 ** (attack + defence))
