"""Applies the house rules and the custom conditions that forbid an action."""

from sixgun.core import PASS, Game, Offer, Turn, hookimpl

from ..definitions import Definitions
from . import moments
from .conditions import condition_in_force
from .execution import applies
from .readings import is_practice


def _matches_action(offer: Offer, names: tuple[str, ...]) -> bool:
    """Return whether an offer's name or kind is in `names`. Pass never matches, so it is never forbidden."""
    return offer.name != PASS and (offer.name in names or offer.kind in names)


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """Apply the bans. A reading is exempt, so that a shooting contest can be held during a truce."""
    for rule in game.options(Definitions).bans:
        if not offer.forbidden and _matches_action(offer, rule.forbid):
            offer.forbidden = rule.name if applies(rule, moments.of_offer(game, offer)) else None
    for condition in offer.figure.conditions:
        if (custom := condition_in_force(game, condition)) and _matches_action(offer, custom.forbid):
            offer.forbidden = offer.forbidden or custom.name
    if offer.forbidden in game.rules.house_rules and is_practice(turn):
        offer.forbidden = None
