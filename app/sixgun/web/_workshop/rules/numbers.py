"""What holds for each option, class, weapon and kind of terrain where a draft is silent."""

import functools
from collections.abc import Mapping
from typing import Any

from sixgun.api._internal import ROW_SECTIONS, PluginText, shared_numbers
from sixgun.core import Plugin, Ruleset, normalise
from sixgun.core._internal import merge, vocabulary

from ..._lobby.option_forms import fields_of
from ..._lobby.selection import options_of
from ..._map.payloads import Json
from .parents import Inheritance

_Rows = dict[str, dict[str, Any]]


def options(text: PluginText, inheritance: Inheritance) -> Json:
    """Return the `usual` value and `mark` of each option of a plugin that has an effect, by its dotted path.

    `usual` is None where nothing is set, or where the parents disagree.
    """
    plugin = text.plugin
    usual = merge(plugin.data.options, _given(inheritance.flat.options, plugin))
    parents = [_given(parent.flat.options, plugin) for parent in inheritance.parents]
    return {
        ".".join(map(normalise, each["path"])): {
            "usual": None if _is_disputed(parents, each["path"]) else each["usual"],
            "mark": each["mark"],
        }
        for each in fields_of(text, usual, options_of(text.ruleset, plugin.name))
    }


def overruling(text: PluginText) -> dict[str, str]:
    """Return the label of the option that overrules another, by the other's dotted path."""
    return {
        ".".join(other[1:]): text.label(first).label
        for first, others in text.overrides.items()
        if text.numbers.get(first) is not None
        for other in others
    }


def _given(options: Mapping[Any, Json], plugin: Plugin) -> Json:
    return options.get(plugin.name, {})


def _is_disputed(tables: list[Any], path: tuple[str, ...]) -> bool:
    for key in map(normalise, path):
        inner = (table.items() for table in tables if isinstance(table, Mapping))
        tables = [value for items in inner for name, value in items if normalise(name) == key]
    return any(value != tables[0] for value in tables)


def rows(texts: list[PluginText], before: Ruleset | None, inheritance: Inheritance) -> dict[str, Json]:
    """Return each section's rows, with what would hold for each number if the draft did not give it.

    `texts` are of the plugins in play. `before` has the same plugins, and only the parents' numbers.
    """
    rules = texts[0].ruleset
    now = _numbers(rules, texts)
    was = _numbers(before, [PluginText(text.plugin, before) for text in texts]) if before else now
    parents = [parent.flat for parent in inheritance.parents]
    sources = [vocabulary(), *(plugin.data for plugin in rules.plugins), inheritance.flat]
    found: dict[str, Json] = {}
    for section in ROW_SECTIONS:
        given: _Rows = functools.reduce(merge, (getattr(each, section) for each in sources), {})
        theirs = [getattr(parent, section) for parent in parents]
        found[section] = {}
        for name, row in now[section].items():
            stated = {normalise(key): value for key, value in given.get(name, {}).items()}
            own = was[section].get(name, {})
            like = now[section].get(row["like"], own)
            usual = {key: (own if key in stated else like).get(key) for key in row}
            usual |= {key: stated.get(normalise(key)) for key in ("like", "above")}
            if "rank" in row and _rank_is_worked_out(rules, name):
                usual["rank"] = row["rank"]
            found[section][name] = {
                "is_new": name not in given,
                "usual": {k: None if _is_disputed(theirs, (name, k)) else v for k, v in usual.items()},
            }
    return found


def _rank_is_worked_out(rules: Ruleset, name: str) -> bool:
    """Return whether a class has its rank from being `above` another."""
    keys = {
        normalise(key) for layer in rules.mix.layers for key in layer.changes.classes.get(normalise(name), ())
    }
    return "above" in keys and "rank" not in keys


def _numbers(rules: Ruleset, texts: list[PluginText]) -> dict[str, _Rows]:
    found: dict[str, _Rows] = {section: {} for section in ROW_SECTIONS}
    for numbers in (shared_numbers(rules), *(text.numbers for text in texts)):
        for (section, *path), value in numbers.items():
            if section in found:
                nested = functools.reduce(lambda inner, key: {key: inner}, reversed(path[1:]), value)
                found[section][path[0]] = merge(found[section].get(path[0], {}), nested)
    return found
