"""Bots' scores for attacking a bystander, on a scale where a sure hit is 1."""

from sixgun.core import Kind, Option, Threat, View, hookimpl

from .attack_offers import BystanderAttack
from .state import TownsfolkState

_UNPROVOKED_ATTACK_SCORE = -2.0
_WORTH_RELATIVE_TO_ENEMY = 0.7
_SHOT_SCORE_AT_UNKNOWN_RANGE = 0.15


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Favour attacking a bystander only if it is attacking this side, and less than attacking an enemy."""
    if not isinstance(option, BystanderAttack):
        return None
    figure, target = option.figure, option.target
    if view.part(TownsfolkState).attacking.get(target.name) != view.side:
        return _UNPROVOKED_ATTACK_SCORE
    if (situation := view.situation(figure, target)) is None:
        return _SHOT_SCORE_AT_UNKNOWN_RANGE * (option.kind is Kind.SHOOT)
    weapons = ["fists", *(weapon.name for weapon in figure.weapons)]
    threats = [Threat(class_=figure.class_, weapon=w, kind=option.kind, situation=situation) for w in weapons]
    return _WORTH_RELATIVE_TO_ENEMY * min(1.0, max(map(view.worth, threats)))
