"""House rules without code: rules, actions, cards, conditions and tables that TOML files define."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import (
    actions,
    bot,
    bot_cards,
    cards,
    charges,
    components,
    conditions,
    counters,
    cover_rules,
    facts,
    forbid_rules,
    hands,
    moments,
    parse_definitions,
    pick,
    reactions,
    readings,
    reserves,
    roll_rules,
    triggers,
    wound_tables,
)
from .campaign import between_fights, events
from .campaign import effects as campaign_effects
from .campaign import facts as campaign_facts
from .known_game import KnownGame, read_known
from .known_names import Words
from .prospects import Prospects
from .state import HouseRulesState, Keys, Moment
from .when import Test, read_time

MANIFEST = Manifest(
    name="house-rules",
    summary="A club's own rules, written in a variant or a scenario. Any of them puts this in play.",
    needs=("common",),
    sections=("house_rules", "actions", "cards", "conditions", "tables", "counters", "decks", "prices"),
    wakes=Wakes(keys=("reserve", "counters")),
    data=Path(__file__).with_name("house_rules.toml"),
    prepare=parse_definitions.read,
    facts=(*facts.ALL, counters.counter, *campaign_facts.ALL),
    effects=(counters.add, counters.set_, hands.draw, *campaign_effects.ALL),
    figure_keys=Keys,
    state=HouseRulesState,
    modules=(
        roll_rules,
        forbid_rules,
        counters,
        cover_rules,
        charges,
        moments,
        hands,
        actions,
        reactions,
        cards,
        triggers,  # after cards, so that a card which comes up is played before the round's rules
        conditions,
        wound_tables,
        readings,
        reserves,
        between_fights,
        events,
        components,
        pick,
        bot,
        bot_cards,
    ),
)

__all__ = ["MANIFEST", "KnownGame", "Moment", "Prospects", "Test", "Words", "read_known", "read_time"]
