"""What doctoring is worth to a bot, what a shameful deed costs it, and where a bot sends its doctors."""

from collections.abc import Iterator

from sixgun.core import Figure, Goal, Offer, Option, View, hookimpl

from .careers import EVIL_TRAIT
from .deeds import in_a_campaign, is_backshot
from .doctoring import DOCTOR_TAG, ROUSE, TREAT, untreated_injuries
from .state import FightRecord

_CONTACT_INCHES = 0.95
_REFUSE_OPTION = "refuse-challenge"
_BACKSHOT_WORTH = -1.0
"""Forfeiting a fight's rewards costs as much as a sure hit gains, so only a deadly shot is worth it."""
_REFUSAL_WORTH = -0.1
"""Less, since the other choice is a duel that the figure is likely to lose."""


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if option.name in (TREAT, ROUSE):
        return 0.35
    if not (option.figure and in_a_campaign(view.rules)):
        return None
    if isinstance(option, Offer) and option.attack and is_backshot(option.attack):
        return _BACKSHOT_WORTH * _has_rewards_to_lose(view, option.figure)
    return (
        _REFUSAL_WORTH * _has_rewards_to_lose(view, option.figure) if option.name == _REFUSE_OPTION else None
    )


def _has_rewards_to_lose(view: View, figure: Figure) -> bool:
    shamed = view.part(FightRecord).shamed.get(figure.side, ())
    return figure.human and not figure.has(EVIL_TRAIT) and figure.name not in shamed


@hookimpl
def goals(view: View, figure: Figure) -> Iterator[Goal]:
    if DOCTOR_TAG in figure.tags:
        for patient in view.figures:
            friend = patient.side == figure.side and patient is not figure and patient.counts
            if friend and patient.at and untreated_injuries(view.part(FightRecord), patient):
                yield Goal.near(patient.name, patient.at, _CONTACT_INCHES, 0.3)
