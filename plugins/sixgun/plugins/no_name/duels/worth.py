"""What a duel is worth to a bot, by a rough reckoning of who would be left standing."""

import functools
from math import comb

from attrs import evolve

from sixgun.core import MOST_DICE, Figure, Kind, Offer, Option, Situation, Threat, View, hookimpl

from .challenges import ALSO, CHALLENGE, REFUSE
from .drawing import DRAW, draw_dice, intended
from .duel import GO_FOR_IT, Closing
from .fast_draw import FAST_DRAW
from .numbers import Keys
from .state import Street, guns

# Chances of winning.
_SUICIDE = 0.3
_AN_EDGE = 0.53
_FAIR = 0.4

# In sure hits.
_STAKES = 4.0
_FIRST_BLOOD = 2.0
_A_SHAMING = 0.1
_STALE = 0.3
_NO_RELOADING = -0.5
_HITS_TO_FELL = 1.5
_WORTH_A_BULLET = 0.2

_A_STEP = 0.2
_PAST_HARD_COVER = 0.6
_UNMEASURED = 6.0


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    figure = option.figure
    if figure is None:
        return None
    if isinstance(option, Offer) and option.attack:
        wasteful = "blazing" in option.attack.tags and figure.name in view.part(Street).facing_off
        return _NO_RELOADING if wasteful else None
    if isinstance(option, Closing):
        return _closing(view, figure, option.foe, option.inches)
    if option.name == CHALLENGE:
        return _challenge(view, figure, option.value)
    if option.name == REFUSE:
        return _SUICIDE - _chance(view, figure, option.value)
    if option.name == FAST_DRAW:
        return _hits(view, figure, option.value)
    return {GO_FOR_IT: 0.01, ALSO: -1.0}.get(option.name)


def _challenge(view: View, figure: Figure, foe: Figure) -> float:
    """Each that a side makes is worth less than the last, so that a gunfight stays a gunfight."""
    street = view.part(Street)
    if not foe.able or foe.name in street.refused.get(figure.name, ()):
        return -1.0
    chance, made = _chance(view, figure, foe), street.challenges.get(view.side, 0)
    if chance >= _FAIR and not made and _holstered(view, figure) and _holstered(view, foe):
        return _FIRST_BLOOD * 2 * chance  # a plain shot would meet a fast draw, and win no free turns
    if chance < _AN_EDGE or _hits(view, figure, foe) < _WORTH_A_BULLET:
        return -1.0
    refuses = chance > 1 - _SUICIDE
    return (_A_SHAMING if refuses else _STAKES * (chance - 0.5)) - _STALE * made


def _holstered(view: View, figure: Figure) -> bool:
    return view.keys(Keys, figure).holstered and figure.name not in view.part(Street).drawn


def _closing(view: View, figure: Figure, foe: Figure, inches: int) -> float:
    """Walk in while that helps his own shooting, and the foe's no more than his."""
    where = view.situation(figure, foe)
    if where is None or where.range - inches < 2:
        return -1.0
    odds = _chance(view, figure, foe, inches) - _chance(view, figure, foe)
    gain = _hits(view, figure, foe, inches) - _hits(view, figure, foe)
    return 2 * odds + 0.2 * gain + (0.0 if where.ahead else 0.1)


def _where(view: View, figure: Figure, foe: Figure) -> Situation:
    return view.situation(figure, foe) or Situation(_UNMEASURED)


def _hits(view: View, figure: Figure, foe: Figure, nearer: int = 0) -> float:
    """What one shot of his could expect."""
    if not (ready := guns(view.rules, figure)):
        return 0.0
    where = _where(view, figure, foe)
    where = evolve(where, range=where.range - nearer)
    best = max(
        view.worth(Threat(class_=figure.class_, weapon=gun.name, kind=Kind.SHOOT, situation=where))
        for gun in ready
    )
    steps = view.prepare("shoot", figure, attack=intended(figure, foe, where)).steps
    return best * max(_A_STEP, 1 + _A_STEP * steps) * (_PAST_HARD_COVER if where.cover.hard else 1.0)


def _chance(view: View, figure: Figure, foe: Figure, nearer: int = 0) -> float:
    """That he is the one left standing, if either is."""
    hits = _hits(view, figure, foe, nearer), _hits(view, foe, figure, nearer)
    fells, falls = (each / (each + _HITS_TO_FELL) for each in hits)
    own, other = _dice(view, figure, foe), _dice(view, foe, figure)
    wins = fells * (1 - falls * (1 - _quicker(own, other)))
    loses = falls * (1 - fells * (1 - _quicker(other, own)))
    return wins / (wins + loses) if wins or loses else 0.5


def _dice(view: View, figure: Figure, foe: Figure) -> int:
    dice = draw_dice(view.rules, figure, _where(view, foe, figure).aspect)
    roll = view.prepare(DRAW, figure, *dice, attack=intended(figure, foe, _where(view, figure, foe)))
    return min(MOST_DICE, max(0, roll.steps))


@functools.cache
def _quicker(own: int, other: int) -> float:
    """The chance of more 6s, counted in whole numbers so that it is the same under every Python."""
    ways = sum(
        comb(own, more) * comb(other, fewer) * 5 ** (own - more + other - fewer)
        for more in range(1, own + 1)
        for fewer in range(min(more, other + 1))
    )
    return float(ways / 6 ** (own + other))
