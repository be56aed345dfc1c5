"""Refuses a word of a fight in a rule that runs between fights, and the other way round."""

from collections.abc import Iterator, Mapping
from typing import Any

from sixgun.core import InputError, Scenario, listing, name_of, normalise

from ..grammar.known_names import Words
from . import effects, facts
from .events import BETWEEN_FIGHTS, Fallen

_EFFECTS_BETWEEN = (*map(name_of, effects.ALL), "add", "set", "say")
_FACTS_BETWEEN = (*map(name_of, facts.ALL), "side", "name", "class", "tags", "traits", "weapon", "counter")
_KEYS_OF_A_FIGHT = ("within", "read", "pick = nearest", "pick = player")
"""The keys that need a table, a figure's own roll or a player's answer."""
_FACT_TABLES = ("when", "unless", "only", "who")
"""The keys whose value may be a table of facts."""


def check_moments(words: Words) -> None:
    """Raise `InputError` for a rule, action, card, price or wound table with a word that it can never use."""
    rules = words.rules
    tables = {str(normalise(item.name)): item.data for item in rules.items("tables")}
    scenarios = [layer.source for layer in rules.mix.layers if isinstance(layer.changes, Scenario)]
    items = [item for name in ("house_rules", "actions", "cards", "prices") for item in rules.items(name)]
    for item in (*items, *(table for table in rules.items("tables") if _value_of("replaces", table.data))):
        events = [str(normalise(str(event))) for event in _listed(_value_of("on", item.data))]
        between = item.section == "prices" or any(_is_between_fights(event, words) for event in events)
        with words.reading(item):
            if between and item.source in scenarios:
                raise InputError("it is for between fights; put it in the campaign's file or variant")
            if between and (others := [event for event in events if event not in BETWEEN_FIGHTS]):
                cause = f"{listing(others)} comes in a fight, and needs a rule of its own"
                raise InputError(cause, place="on")
            for kind, word in _words_in(item.data, tables):
                _check_word(kind, word, between, events, words)


def _is_between_fights(event: str, words: Words) -> bool:
    """Return whether `event` is one of this package's, and not an add-on's of the same name."""
    kind = words.rules.catalog.events.get(event)
    return kind is not None and kind.__module__ == Fallen.__module__


def _check_word(kind: str, word: str, between: bool, events: list[str], words: Words) -> None:
    if kind == "key":
        if between and word in _KEYS_OF_A_FIGHT:
            raise InputError(f"`{word}` is for a fight, and this is for the time between fights")
        return
    if not (function := (words.facts if kind == "fact" else words.effects).get(word)):
        return
    if function is facts.killed and events != [Fallen.type]:
        raise InputError("`killed` is only for a rule with on = 'fallen'")
    if not between and function in effects.ONLY_BETWEEN_FIGHTS:
        moments = listing(BETWEEN_FIGHTS, "or")
        raise InputError(
            f"`{word}` is for the time between a campaign's fights: a price, or a rule on {moments}"
        )
    allowed = _FACTS_BETWEEN if kind == "fact" else _EFFECTS_BETWEEN
    if between and name_of(function) not in allowed:
        raise InputError(f"the {kind} `{word}` is for a fight; between fights there are {listing(allowed)}")


def _words_in(data: object, tables: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield each `key`, `fact` and `effect` of a rule as written, and of every table that it leads to."""
    pending, seen = [data], set[str]()
    while pending:
        entry = pending.pop()
        if isinstance(entry, list):
            pending += entry
        for spelt, value in entry.items() if isinstance(entry, Mapping) else ():
            key = normalise(spelt)
            yield "key", f"pick = {normalise(str(value))}" if key == "pick" else key
            if key in _FACT_TABLES and isinstance(value, Mapping):
                yield from (("fact", str(normalise(fact))) for fact in value)
            elif key == "table":
                names = [name for each in _listed(value) if (name := str(normalise(str(each)))) not in seen]
                seen.update(names)
                pending += [tables.get(name) for name in names]
                yield from (("key", "read") for name in names if _value_of("roll", tables.get(name, {})))
            elif key in ("then", "rows"):
                pending.append(value)
                steps = _listed(value) if key == "then" else []
                keys = (each for step in steps if isinstance(step, Mapping) for each in step)
                yield from (("effect", str(normalise(each))) for each in keys)


def _value_of(key: str, data: Mapping[str, Any]) -> Any:
    return next((value for spelt, value in data.items() if normalise(spelt) == key), [])


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
