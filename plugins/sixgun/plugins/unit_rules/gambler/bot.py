"""Bots' estimates for Gambler."""

from sixgun.core import Option, View, hookimpl
from sixgun.plugins.unit_rules.action_deck import Cards
from sixgun.plugins.unit_rules.checks import attribute

from .rules import GAMBLE_OPTION

_SCORE_PER_ACTION_POINT = 0.2
_POINTS_TO_SHAKE_OFF_STUNNED = 1.0


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Score a gamble by the action points that it is expected to gain, given the cards left in the deck."""
    if option.name != GAMBLE_OPTION or option.figure is None:
        return None
    first: int = option.value
    cards = [int(card) for card in view.part(Cards).to_come()]
    better = [card for card in cards if card > first]
    likely = (sum(better) - _POINTS_TO_SHAKE_OFF_STUNNED * (len(cards) - len(better))) / len(cards)
    return _SCORE_PER_ACTION_POINT * (likely - min(first, attribute(view, option.figure, "limit")))
