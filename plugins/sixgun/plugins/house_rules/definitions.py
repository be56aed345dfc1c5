"""`Definitions`: everything that a ruleset's files define, as `Game.options` gives it in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

if TYPE_CHECKING:  # the parsers import the facts and effects, which look things up here
    from .campaign.parse_prices import Price
    from .house_rule import HouseRule
    from .parse_conditions import CustomCondition
    from .parse_counters import Counter
    from .parse_tables import Table


@frozen(kw_only=True)
class Definitions:
    """What each section of a ruleset's files defines, parsed, by normalised name."""

    counters: dict[str, Counter]
    rules: dict[str, HouseRule]
    actions: dict[str, HouseRule]
    cards: dict[str, HouseRule]
    conditions: dict[str, CustomCondition]
    tables: dict[str, Table]
    prices: dict[str, Price]
