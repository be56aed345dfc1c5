"""What the choices of a duel are worth to a bot, from a rough estimate of who would win."""

import functools
from math import comb

from attrs import evolve

from sixgun.core import MOST_DICE, Figure, Kind, Offer, Option, Situation, Threat, View, hookimpl

from .challenges import CHALLENGE, CHALLENGE_ALSO, REFUSE
from .drawing import DRAW_ROLL, draw_modifiers, intended_shot
from .duel import START_DRAW, WalkCloserOption
from .fast_draw import FAST_DRAW
from .numbers import Keys
from .state import DuelState, usable_guns

# Thresholds on the chance of winning a duel.
_REFUSE_BELOW_WIN_CHANCE = 0.3
_LEAST_WIN_CHANCE_TO_CHALLENGE = 0.53
_LEAST_WIN_CHANCE_FOR_FIRST_CHALLENGE = 0.4

# Costs, gains and thresholds, where 1 is a certain hit on an enemy.
_WORTH_PER_UNIT_OF_WIN_CHANCE = 4.0
_FIRST_CHALLENGE_WORTH = 2.0
_REFUSED_CHALLENGE_WORTH = 0.1
_COST_PER_EARLIER_CHALLENGE = 0.3
_BLAZING_IN_A_DUEL_WORTH = -0.5
"""Negative, since rapid fire ("blazing") may empty the gun, and a duellist has no chance to reload."""
_EXPECTED_HITS_FOR_EVEN_CHANCE_TO_FELL = 1.5
_LEAST_HITS_TO_CHALLENGE = 0.2

_GAIN_PER_MODIFIER_STEP = 0.2
_SHARE_OF_HITS_PAST_HARD_COVER = 0.6
_ASSUMED_RANGE_INCHES = 6.0
"""The range, in inches, to assume where a real table has not measured it."""


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    figure = option.figure
    if figure is None:
        return None
    if isinstance(option, Offer) and option.attack:
        wasteful = "blazing" in option.attack.tags and figure.name in view.part(DuelState).facing_off
        return _BLAZING_IN_A_DUEL_WORTH if wasteful else None
    if isinstance(option, WalkCloserOption):
        return _walking_closer_worth(view, figure, option.foe, option.inches)
    if option.name == CHALLENGE:
        return _challenge_worth(view, figure, option.value)
    if option.name == REFUSE:
        return _REFUSE_BELOW_WIN_CHANCE - _chance_of_winning(view, figure, option.value)
    if option.name == FAST_DRAW:
        return _expected_hits(view, figure, option.value)
    return {START_DRAW: 0.01, CHALLENGE_ALSO: -1.0}.get(option.name)


def _challenge_worth(view: View, figure: Figure, foe: Figure) -> float:
    """Return the worth of challenging a foe. It falls with each challenge made, so that duels stay rare."""
    state = view.part(DuelState)
    if not foe.able or foe.name in state.refused.get(figure.name, ()):
        return -1.0
    chance, made = _chance_of_winning(view, figure, foe), state.challenges.get(view.side, 0)
    if (
        chance >= _LEAST_WIN_CHANCE_FOR_FIRST_CHALLENGE
        and not made
        and _is_holstered(view, figure)
        and _is_holstered(view, foe)
    ):
        # An ordinary shot would risk a fast draw anyway, and would not earn a duel's free turns.
        return _FIRST_CHALLENGE_WORTH * 2 * chance
    if (
        chance < _LEAST_WIN_CHANCE_TO_CHALLENGE
        or _expected_hits(view, figure, foe) < _LEAST_HITS_TO_CHALLENGE
    ):
        return -1.0
    refuses = chance > 1 - _REFUSE_BELOW_WIN_CHANCE
    return (
        _REFUSED_CHALLENGE_WORTH if refuses else _WORTH_PER_UNIT_OF_WIN_CHANCE * (chance - 0.5)
    ) - _COST_PER_EARLIER_CHALLENGE * made


def _is_holstered(view: View, figure: Figure) -> bool:
    return view.keys(Keys, figure).holstered and figure.name not in view.part(DuelState).drawn


def _walking_closer_worth(view: View, figure: Figure, foe: Figure, inches: int) -> float:
    """Return the worth of walking `inches` closer, by the gain in the figure's hits and chance of winning."""
    where = view.situation(figure, foe)
    if where is None or where.range - inches < 2:
        return -1.0
    odds = _chance_of_winning(view, figure, foe, inches) - _chance_of_winning(view, figure, foe)
    gain = _expected_hits(view, figure, foe, inches) - _expected_hits(view, figure, foe)
    return 2 * odds + 0.2 * gain + (0.0 if where.ahead else 0.1)


def _known_or_assumed_situation(view: View, figure: Figure, foe: Figure) -> Situation:
    return view.situation(figure, foe) or Situation(_ASSUMED_RANGE_INCHES)


def _expected_hits(view: View, figure: Figure, foe: Figure, nearer: int = 0) -> float:
    """Return the hits to expect from the figure's best shot at the foe, from `nearer` inches closer."""
    if not (ready := usable_guns(view.rules, figure)):
        return 0.0
    where = _known_or_assumed_situation(view, figure, foe)
    where = evolve(where, range=where.range - nearer)
    best = max(
        view.worth(Threat(class_=figure.class_, weapon=gun.name, kind=Kind.SHOOT, situation=where))
        for gun in ready
    )
    steps = view.prepare("shoot", figure, attack=intended_shot(figure, foe, where)).steps
    return (
        best
        * max(_GAIN_PER_MODIFIER_STEP, 1 + _GAIN_PER_MODIFIER_STEP * steps)
        * (_SHARE_OF_HITS_PAST_HARD_COVER if where.cover.hard else 1.0)
    )


def _chance_of_winning(view: View, figure: Figure, foe: Figure, nearer: int = 0) -> float:
    """Return the chance that the figure fells the foe first, given that one of the two falls."""
    hits = _expected_hits(view, figure, foe, nearer), _expected_hits(view, foe, figure, nearer)
    fells, falls = (each / (each + _EXPECTED_HITS_FOR_EVEN_CHANCE_TO_FELL) for each in hits)
    own, other = _draw_dice_count(view, figure, foe), _draw_dice_count(view, foe, figure)
    wins = fells * (1 - falls * (1 - _chance_of_drawing_first(own, other)))
    loses = falls * (1 - fells * (1 - _chance_of_drawing_first(other, own)))
    return wins / (wins + loses) if wins or loses else 0.5


def _draw_dice_count(view: View, figure: Figure, foe: Figure) -> int:
    dice = draw_modifiers(view.rules, figure, _known_or_assumed_situation(view, foe, figure).aspect)
    roll = view.prepare(
        DRAW_ROLL,
        figure,
        *dice,
        attack=intended_shot(figure, foe, _known_or_assumed_situation(view, figure, foe)),
    )
    return min(MOST_DICE, max(0, roll.steps))


@functools.cache
def _chance_of_drawing_first(own: int, other: int) -> float:
    """Return the chance that `own` dice show more 6s than `other` dice.

    The outcomes are counted in whole numbers, so that the result is the same under every Python.
    """
    ways = sum(
        comb(own, more) * comb(other, fewer) * 5 ** (own - more + other - fewer)
        for more in range(1, own + 1)
        for fewer in range(min(more, other + 1))
    )
    return float(ways / 6 ** (own + other))
