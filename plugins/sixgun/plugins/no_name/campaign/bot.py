"""What doctoring is worth to a bot, and where a bot sends its doctors."""

from collections.abc import Iterator

from sixgun.core import Figure, Goal, Option, View, hookimpl

from .doctoring import DOCTOR_TAG, ROUSE, TREAT, untreated_injuries
from .state import FightRecord

_CONTACT_INCHES = 0.95


@hookimpl
def appraise(option: Option) -> float | None:
    return 0.35 if option.name in (TREAT, ROUSE) else None


@hookimpl
def goals(view: View, figure: Figure) -> Iterator[Goal]:
    if DOCTOR_TAG in figure.tags:
        for patient in view.figures:
            friend = patient.side == figure.side and patient is not figure and patient.counts
            if friend and patient.at and untreated_injuries(view.part(FightRecord), patient):
                yield Goal.near(patient.name, patient.at, _CONTACT_INCHES, 0.3)
