"""Listing what is installed, and describing one plugin: the data of `sixgun list` and `sixgun show`."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun.bots._internal import installed_bots
from sixgun.core import Catalog, InputError, Plugin, PluginFault, listing, look_up, normalise
from sixgun.core._internal import merge
from sixgun.files._internal import flatten

from .._loading.setup import Rules
from .declared_tags import declared_tags
from .marks import LEGEND
from .rule_text import Label, PluginText

Row = dict[str, Any]
"""One installed thing, or one plugin's description, as data that is ready for JSON."""


def installed(what: str, rules: Rules | None = None) -> list[Row]:
    """Return a row, with a `name` and a `summary`, for each installed thing of one kind.

    `what` is `plugins`, `variants`, `scenarios`, `recipes`, `packs` or `bots`; or a kind of word for house
    rules: `events`, `rolls`, `actions`, `facts`, `effects` or `conditions`; or `tags`, for the tags and
    events that plugins declare; or a plugin whose one section has its name, for its rules on what that
    section can say. The plugin files and packs of `rules` are listed too.
    """
    rules, makers = rules or Rules(), dict(_ROW_MAKERS_BY_KIND)
    for name, plugin in rules.catalog.plugins.items():
        if plugin.manifest.sections == (name,):
            makers.setdefault(name, functools.partial(_plugin_rule_rows, name))
    return list(makers[look_up("thing to list", what, makers)](rules))


def describe(plugin: str, rules: Rules | None = None) -> Row:
    """Return a plugin's summary, its rules in words, and its numbers, with its options' labels.

    `plugin` is the plugin's name, or the ID of one of its rules. The numbers are as `rules` would set them.
    """
    rules = rules or Rules()
    if (
        normalise(plugin) in rules.library.names("variants")
        and normalise(plugin) not in rules.catalog.plugins
    ):
        names = [each.name for each in evolve(rules, variant=plugin).ruleset().plugins]
        raise InputError(f"{plugin} is a variant; its plugins are {listing(names)}")
    found = _plugin_with_rule(plugin, rules.catalog) or rules.catalog.get(plugin)
    ruleset = rules.ruleset()
    manifest, data, changes = found.manifest, found.data, flatten(ruleset.mix)
    numbers: Row = {"options": merge(data.options, changes.options.get(found.name, {}))}  # type: ignore[call-overload]
    for section in ("classes", "weapons"):
        own = getattr(data, section)
        keys = {key for row in own.values() for key in row}
        rows = {
            name: {k: v for k, v in row.items() if k in keys}
            for name, row in getattr(changes, section).items()
        }
        numbers[section] = merge(own, {name: row for name, row in rows.items() if row})
    text = PluginText(found, ruleset)
    return {
        "name": found.name,
        "summary": manifest.summary,
        "slot": manifest.slot,
        "version": found.version,
        "source": data.source,
        "file": str(manifest.data if isinstance(manifest.data, Path) else found.module.__file__ or ""),
        "needs": list(manifest.needs),
        "traits": list(manifest.traits),
        "figure_keys": found.figure_keys,
        "rules": text.rules(),
        "legend": dict(LEGEND),
        "marks": {".".join(key): text.mark(key) for key, value in text.numbers.items() if value is not None},
        "labels": {".".join(key): _label_row(text.label(key)) for key in text.numbers if key[0] == "options"},
        **numbers,
    }


def _label_row(label: Label) -> Row:
    return {"label": label.label, "unit": label.unit_for(), "help": label.help}


def _plugin_with_rule(rule: str, catalog: Catalog) -> Plugin | None:
    """Return the plugin that declares the rule ID `rule`. Return None for a plugin's name or unknown ID."""
    if normalise(rule) in (*catalog.plugins, *catalog.broken):
        return None
    for plugin in sorted(catalog.plugins.values(), key=lambda plugin: plugin.shipped):
        with contextlib.suppress(PluginFault):
            if normalise(rule) in map(normalise, plugin.data.rules):
                return plugin
    return None


def _plugin_rows(rules: Rules) -> Iterator[Row]:
    for name, plugin in sorted(rules.catalog.plugins.items()):
        yield {"name": name, "summary": plugin.manifest.summary, "slot": plugin.manifest.slot}
    for name, cause in rules.catalog.broken.items():
        yield {"name": name, "summary": f"Broken: {cause}", "slot": None}


def _file_rows(names: dict[str, Any], read: Callable[[Any], Any]) -> Iterator[Row]:
    """Yield a row for each variant or scenario file. A file that cannot be read is listed as broken."""
    for name, path in sorted(names.items()):
        try:
            value = read(path).value
            yield {"name": name, "summary": value.summary or value.name}
        except InputError as error:
            yield {"name": name, "summary": f"Broken: {error}"}


def _recipe_rows(rules: Rules) -> Iterator[Row]:
    """Yield a row for each file of Sixgun's examples, with its `kind` and its `file`."""
    library = rules.library
    for kind, names, read in (
        ("scenario", library.recipes("scenarios"), library.scenario),
        ("variant", library.recipes("variants"), library.variant),
    ):
        for row in _file_rows(names, read):
            summary = f"A {kind}. {row['summary']}"
            yield row | {"summary": summary, "kind": kind, "file": str(names[row["name"]])}


def _pack_rows(rules: Rules) -> Iterator[Row]:
    for pack in rules.library.packs:
        row = {"name": pack.name, "summary": pack.summary, "version": pack.version, "needs": list(pack.needs)}
        try:
            pack.check_needs(rules.catalog)
        except InputError as error:
            row["summary"] = f"Broken: {error.cause}"
        yield row
    for name, cause in rules.library.broken.items():
        yield {"name": name, "summary": f"Broken: {cause}", "version": "", "needs": []}


def _plugin_rule_rows(plugin: str, rules: Rules) -> Iterator[Row]:
    return ({"name": id_, "summary": rule.text} for id_, rule in rules.catalog.get(plugin).data.rules.items())


def _bot_rows(rules: Rules) -> Iterator[Row]:
    for name, entry in sorted(installed_bots().items()):
        yield {"name": name, "summary": (entry.load().__doc__ or "").strip().partition("\n")[0]}


def _house_rule_word_rows(what: Any, rules: Rules) -> Iterator[Row]:
    """Return a row for each word of the kind `what`, such as `facts`, that a house rule can use."""
    return ({"name": name, "summary": text} for name, text in sorted(rules.catalog.words(what).items()))


_ROW_MAKERS_BY_KIND: dict[str, Callable[[Rules], Iterator[Row]]] = {
    "plugins": _plugin_rows,
    "variants": lambda rules: _file_rows(rules.library.names("variants"), rules.library.variant),
    "scenarios": lambda rules: _file_rows(rules.library.names("scenarios"), rules.library.scenario),
    "recipes": _recipe_rows,
    "packs": _pack_rows,
    "bots": _bot_rows,
    "tags": lambda rules: declared_tags(rules.catalog),
    **{
        what: functools.partial(_house_rule_word_rows, what)
        for what in ("events", "rolls", "actions", "facts", "effects", "conditions")
    },
}
