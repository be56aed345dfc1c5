"""`Definitions`: everything that a ruleset's files define, as `Game.options` gives it in play."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from attrs import frozen

from sixgun.core import When

if TYPE_CHECKING:  # the parsers import the facts and effects, which look things up here
    from .campaign.parse_prices import Price
    from .parsing.house_rule import HouseRule
    from .parsing.parse_conditions import CustomCondition
    from .parsing.parse_counters import Counter
    from .parsing.parse_decks import CustomDeck
    from .parsing.parse_tables import Table


@frozen(kw_only=True)
class Definitions:
    """What each section of a ruleset's files defines, parsed, by normalised name."""

    counters: dict[str, Counter]
    decks: dict[str, CustomDeck]
    rules: dict[str, HouseRule]
    actions: dict[str, HouseRule]
    cards: dict[str, HouseRule]
    conditions: dict[str, CustomCondition]
    tables: dict[str, Table]
    prices: dict[str, Price]

    @functools.cached_property
    def playable(self) -> dict[str, HouseRule]:
        """The actions, and the cards that are played from a hand, by the name of their offers."""
        held = [card for card in self.cards.values() if card.deck and not card.at_once]
        return {each.offer_name: each for each in (*self.actions.values(), *held)}

    @functools.cached_property
    def reactions(self) -> dict[When, list[HouseRule]]:
        """Those of `playable` that are reactions, under each window that has any."""
        found: dict[When, list[HouseRule]] = {}
        for each in self.playable.values():
            for window in each.reacts.windows if each.reacts else ():
                found.setdefault(window, []).append(each)
        return found

    @functools.cached_property
    def bans(self) -> list[HouseRule]:
        """Those of `rules` that forbid an action."""
        return [rule for rule in self.rules.values() if rule.forbid]

    @functools.cached_property
    def roll_changers(self) -> list[HouseRule]:
        """Those of `rules` that modify or skip a roll."""
        return [rule for rule in self.rules.values() if rule.modifier or rule.skip]

    @functools.cached_property
    def by_event(self) -> dict[str, list[HouseRule]]:
        """Those of `rules` that an event sets off, under each `type` of event that has any."""
        types = dict.fromkeys(type_ for rule in self.rules.values() for type_ in rule.on)
        return {type_: [rule for rule in self.rules.values() if type_ in rule.on] for type_ in types}

    @functools.cached_property
    def turn_cards(self) -> list[HouseRule]:
        """The cards that go in the turn deck."""
        return [card for card in self.cards.values() if not card.deck]

    def pack(self, deck: str) -> list[str]:
        """Return the name of every copy of every card of `deck`."""
        return [card.name for card in self.cards.values() if card.deck == deck for _ in range(card.copies)]
