"""House rules without code: rules, actions, cards, conditions and tables that TOML files define."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import components
from .bots import bot, bot_cards
from .bots.advice import read_when, scoring_worth, seems_to_hold
from .campaign import between_fights, events
from .campaign import effects as campaign_effects
from .campaign import facts as campaign_facts
from .grammar import facts, pick
from .grammar.known_names import Words
from .grammar.when import Test, read_time
from .parsing import parse_definitions
from .play import (
    actions,
    cards,
    charges,
    conditions,
    counters,
    cover_rules,
    forbid_rules,
    hands,
    moments,
    reactions,
    readings,
    reserves,
    roll_rules,
    triggers,
    wound_tables,
)
from .state import HouseRulesState, Keys, Moment
from .written.sections import WRITTEN

MANIFEST = Manifest(
    name="house-rules",
    summary="A club's own rules, written in a variant or a scenario. Any of them puts this in play.",
    needs=("common",),
    sections=("house_rules", "actions", "cards", "conditions", "tables", "counters", "decks", "prices"),
    written=WRITTEN,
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

__all__ = ["MANIFEST", "Moment", "Test", "Words", "read_time", "read_when", "scoring_worth", "seems_to_hold"]
