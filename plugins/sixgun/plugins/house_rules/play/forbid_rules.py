"""Applies the house rules that forbid an action."""

from sixgun.core import PASS, Game, Offer, hookimpl

from ..definitions import Definitions
from . import moments
from .execution import applies


def matches_action(offer: Offer, names: tuple[str, ...]) -> bool:
    """Return whether an offer's name or kind is in `names`. Pass never matches, so it is never forbidden."""
    return offer.name != PASS and (offer.name in names or offer.kind in names)


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    for rule in game.options(Definitions).rules.values():
        if rule.forbid and not offer.forbidden and matches_action(offer, rule.forbid):
            offer.forbidden = rule.name if applies(rule, moments.of_offer(game, offer)) else None
