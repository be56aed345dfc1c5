"""Refuses a word of a fight in a rule that runs between fights, and the other way round."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any

from sixgun.core import InputError, Ruleset, Scenario, listing, name_of, normalise

from ..grammar.known_names import Words
from ..parsing.parse_counters import find_counter
from . import effects, facts
from .events import BETWEEN_FIGHTS, Fallen

_EFFECTS_BETWEEN = (*map(name_of, effects.ALL), "add", "set", "say")
_FACTS_BETWEEN = (*map(name_of, facts.ALL), "side", "name", "class", "tags", "traits", "weapon", "counter")
_KEYS_OF_A_FIGHT = (
    "within",
    "read",
    "pick = nearest",
    "pick = player",
    "once_per = turn",
    "once_per = round",
)
"""The keys that need a table, a figure's own roll, a player's answer or a fight's clock."""
_FACT_TABLES = ("when", "unless", "only", "except", "who")
"""The keys whose value may be a table of facts."""


def check_moments(words: Words) -> None:
    """Raise `InputError` for a rule, action, card, price or wound table with a word that it can never use."""
    rules = words.rules
    tables = {str(normalise(item.name)): item.data for item in rules.items("tables")}
    scenarios = [layer.source for layer in rules.mix.layers if isinstance(layer.changes, Scenario)]
    for_this_fight = _files_of_the_scenario_s_variant(rules)
    items = [item for name in ("house_rules", "actions", "cards", "prices") for item in rules.items(name)]
    for item in (*items, *(table for table in rules.items("tables") if _value_of("replaces", table.data))):
        events = [str(normalise(str(event))) for event in _listed(_value_of("on", item.data))]
        between = item.section == "prices" or any(is_between_fights(event, words) for event in events)
        with words.reading(item):
            if between and item.source in scenarios:
                raise InputError("it is for between fights; put it in the campaign's file or variant")
            if between and item.source in for_this_fight:
                words.never("it is in the scenario's variant; make that the campaign's `variant` too")
            if between and (others := [event for event in events if event not in BETWEEN_FIGHTS]):
                cause = f"{listing(others)} comes in a fight, and needs a rule of its own"
                raise InputError(cause, place="on")
            for kind, word in _words_in(item.data, tables):
                check_word(kind, word, between, events, words)


def _files_of_the_scenario_s_variant(rules: Ruleset) -> list[str]:
    """Return the files that a campaign's fight has only because its scenario names a variant."""
    if not (rules.scenario and rules.scenario.so_far and rules.scenario.variant):
        return []
    below = itertools.takewhile(lambda layer: not isinstance(layer.changes, Scenario), rules.mix.layers)
    return [layer.source for layer in below]


def is_between_fights(event: str, words: Words) -> bool:
    """Return whether `event` is one of this package's, and not an add-on's of the same name."""
    kind = words.rules.catalog.events.get(event)
    return kind is not None and kind.__module__ == Fallen.__module__


def check_word(kind: str, word: str, between: bool, events: list[str], words: Words) -> None:
    if kind == "measure":
        is_counter = any(normalise(item.name) == word for item in words.rules.items("counters"))
        kind = "counter" if is_counter else "fact"
    if kind == "key":
        if between and word in _KEYS_OF_A_FIGHT:
            raise InputError(f"`{word}` is for a fight, and this is for the time between fights")
        return
    if kind == "counter":
        if between and not find_counter(words.rules, word).kept:
            raise InputError(f"the counter {word} starts afresh in each fight; give it kept = true")
        return
    if not (function := (words.facts if kind == "fact" else words.effects).get(word)):
        return
    if function in facts.OF_THE_FALLEN and events != [Fallen.type]:
        raise InputError(f"`{name_of(function)}` is only for a rule with on = 'fallen'")
    if not between and function in effects.ONLY_BETWEEN_FIGHTS:
        moments = listing(BETWEEN_FIGHTS, "or")
        raise InputError(
            f"`{word}` is for the time between a campaign's fights: a price, or a rule on {moments}"
        )
    allowed = _FACTS_BETWEEN if kind == "fact" else _EFFECTS_BETWEEN
    if between and name_of(function) not in allowed:
        raise InputError(f"the {kind} `{word}` is for a fight; between fights there are {listing(allowed)}")


def _words_in(data: object, tables: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield each `key`, `fact`, `effect`, `counter` and `measure` of a rule and the tables it leads to."""
    pending, seen = [data], set[str]()
    while pending:
        entry = pending.pop()
        if isinstance(entry, list):
            pending += entry
        for spelt, value in entry.items() if isinstance(entry, Mapping) else ():
            key = normalise(spelt)
            yield "key", key
            if key in ("pick", "once-per"):
                for how, what in value.items() if isinstance(value, Mapping) else [(str(value), "")]:
                    yield "key", f"{key.replace('-', '_')} = {normalise(how)}"
                    if normalise(how) in ("highest", "lowest"):
                        yield "measure", normalise(what)
            elif key in ("add", "set", "counter") and isinstance(value, Mapping):
                yield from (("counter", name) for name in value)
            elif key in _FACT_TABLES and isinstance(value, Mapping):
                yield from (("fact", str(normalise(fact))) for fact in value)
                pending.append({"counter": _value_of("counter", value)})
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
