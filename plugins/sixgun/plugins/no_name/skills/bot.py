"""What a Lucky figure's re-roll and a Wildman's charge are worth to a bot."""

from sixgun.core import Option, View, hookimpl

from .luck import RerollOption
from .wildman import CHARGE_OFFER

_DEFENSIVE_ROLLS = ("morale", "save", "defend", "grit")
_FEWEST_DICE_WORTH_REROLLING = 4


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if isinstance(option, RerollOption):
        return _reroll_worth(option)
    if option.name == CHARGE_OFFER and option.figure is not None:  # the nearer the enemy, the better
        return 0.2 + 0.4 / (1 + (view.distance(option.figure, option.value) or 0.0) / 6)
    return None


def _reroll_worth(option: RerollOption) -> float:
    """Favour re-rolling to stay in the fight, or for an attack with a fair chance, but never for a move."""
    if option.value in _DEFENSIVE_ROLLS or (option.value == "draw" and 6 not in option.faces):
        return 0.4
    fair_chance = (
        len(option.faces) >= _FEWEST_DICE_WORTH_REROLLING or len(option.faces) <= 1
    )  # a d10, or a card
    return 0.2 if option.value in ("shoot", "fight") and fair_chance else -0.2
