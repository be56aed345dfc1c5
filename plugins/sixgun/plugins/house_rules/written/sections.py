"""The manifest's `written`: each section's class, and the shapes of the keys that have their own readers."""

from typing import Literal

from ..campaign.effects import Recruit
from ..campaign.parse_prices import WrittenPrice
from ..grammar.scope import ROLES
from ..parsing.house_rule import Span
from ..parsing.parse_actions import WrittenAction, WrittenCard
from ..parsing.parse_conditions import Duration, WrittenCondition
from ..parsing.parse_counters import WrittenCounter
from ..parsing.parse_decks import WrittenDeck
from ..parsing.parse_rules import WrittenRule
from ..parsing.parse_tables import WrittenRow, WrittenTable
from . import words
from .moments import Moments
from .words import Shape, bounds, defined, table_of


def _by_name(kind: str, value: object) -> Shape:
    """Return the shape of a table that gives a `value` to each of some names of one kind."""
    return {"type": "object", "additionalProperties": value, "x-keys": kind}


_BAND = (int, {"type": "string", "pattern": r"^\d+ *(\+|(-|to) *\d+)?$"})
_BANDS = (*_BAND, {"type": "array", "items": _BAND})
_DICE = {"type": "string", "pattern": r"^[-+]?\d*d(\d+|%)$"}
_NUMBER_BAND = {"type": "string", "pattern": r"^[\d.]+ *(\+|(-|to) *[\d.]+)$"}
_WAYS_TO_PICK = {"highest": "measure", "lowest": "measure", "nearest": "place", "player": "side"}

WRITTEN: dict[str, object] = {
    "when": words.when,
    "figure_facts": words.figure_facts,
    "number_test": ([float], _NUMBER_BAND, table_of(bounds(float))),
    "then": words.step,
    "steps": (defined("then"), {"type": "array", "items": defined("then"), "minItems": 1}),
    "who": ({"type": "string", "enum": [*ROLES, "all"]}, ["figure or side"], defined("figure_facts")),
    "*.when": defined("when"),
    "*.unless": defined("when"),
    "*.then": defined("steps"),
    "then.who": defined("who"),
    "then.only": defined("figure_facts"),
    "then.except": defined("figure_facts"),
    "then.pick": (Literal["random", "nearest", "player"], table_of(_WAYS_TO_PICK) | {"maxProperties": 1}),
    "then.die": _DICE,
    "then.on": _BANDS,
    "then.table": ["table"],
    "then.add": _by_name("counter", (int, _DICE)),
    "then.set": _by_name("counter", (int, _DICE)),
    "then.draw": ("deck", _by_name("deck", int)),
    "then.misses": int,
    "then.gains": ["weapon or trait"],
    "then.loses": ["weapon or trait"],
    "then.recruit": ("class", Recruit),
    "then.recruit.class": "class",
    "then.recruit.weapons": ["weapon"],
    "then.recruit.skills": ["trait"],
    "then.loot": _by_name("loot", int),
    "house_rules": lambda rules: {"type": WrittenRule, "x-moments": Moments(rules).of_house_rules()},
    "house_rules.on": ["event"],
    "house_rules.roll": ["roll"],
    "house_rules.skip": ["roll"],
    "house_rules.forbid": ["action"],
    "house_rules.reroll": (Literal["failed", "passed"], bool, *_BANDS),
    "house_rules.secret": "side",
    "actions": lambda rules: {"type": WrittenAction, "x-moments": Moments(rules).of_actions()},
    "actions.secret": "side",
    "actions.costs": _by_name("counter", int),
    "cards": lambda rules: {"type": WrittenCard, "x-moments": Moments(rules).of_cards()},
    "cards.secret": "side",
    "cards.costs": _by_name("counter", int),
    "cards.deck": "deck",
    "conditions": WrittenCondition,
    "conditions.modifiers": _by_name("roll", int),
    "conditions.forbid": ["action"],
    "conditions.lasts": (Span, Duration),
    "tables": WrittenTable,
    "tables.die": _DICE,
    "tables.roll": "roll",
    "tables.rows": {"type": "array", "items": (WrittenRow, {"type": "array"})},
    "tables.rows.roll": _BANDS,
    "tables.rows.location": "location",
    "tables.rows.conditions": ["condition"],
    "tables.rows.then": defined("steps"),
    "counters": WrittenCounter,
    "decks": WrittenDeck,
    "decks.sides": ["side"],
    "prices": lambda rules: {"type": WrittenPrice, "x-moments": Moments(rules).of_prices()},
    "prices.costs": _by_name("loot", int),
    "figure.counters": _by_name("counter", int),
}
