"""Listing how a mix differs from the shipped variant that it extends."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from sixgun.core import Catalog, Plugin, Ruleset, listing, title
from sixgun.core._internal import Mix, Variant
from sixgun.files._internal import Library, Sourced, mix_of

from .._loading.setup import make_ruleset
from .number_tables import SECTION_NOUNS
from .rule_text import Key, PluginText, format_value, key_label, shared_numbers

Difference = dict[str, str]
"""One row of the listing, with the keys `change`, `what`, `was` and `now`."""

_SHIPPED_PACK_NAME = "standard"


def shipped_ancestor(mix: Mix) -> Sourced[Variant] | None:
    """Return the nearest shipped variant that a mix extends. Earlier parents are tried first."""
    library = Library()
    files = [
        path
        for pack in library.packs
        if pack.name == _SHIPPED_PACK_NAME
        for path in pack.files("variants").values()
    ]
    shipped = {os.path.realpath(path) for path in files}
    base: Sourced[Variant] | None = None
    for layer in mix.layers:  # parents come before their children
        if os.path.realpath(layer.source) in shipped:
            variant = library.variant(Path(layer.source))
            parents = [library.variant(name, variant.path).path for name in variant.value.extends]
            if base is None or any(os.path.samefile(base.path, parent) for parent in parents):
                base = variant
    return base


def has_rules_of_its_own(plugin: Plugin) -> bool:
    """Tell whether a plugin belongs in a rulebook.

    A plugin that only runs the house rules of variants and scenarios is left out, because naming it could
    reveal a secret house rule.
    """
    return bool(plugin.data.rules or not plugin.manifest.sections)


def differences(ruleset: Ruleset, base: Sourced[Variant] | None) -> Iterator[Difference]:
    """Yield each plugin and each number in which `ruleset` differs from the variant `base`.

    The numbers of a plugin that `base` lacks are compared with that plugin's defaults.
    """
    return differences_from(ruleset, mix_of(base, Library(), ruleset.catalog) if base else Mix())


def differences_from(ruleset: Ruleset, inherited: Mix) -> Iterator[Difference]:
    """Yield the `differences` from a mix, which may be empty."""
    catalog: Catalog = ruleset.catalog
    if inherited.chosen:
        yield from _plugin_differences(make_ruleset(catalog, inherited), ruleset)
    before = make_ruleset(catalog, Mix(ruleset.mix.chosen, inherited.layers))
    if before.length(1) != ruleset.length(1):
        yield _difference("changed", "An inch of the rules", before.length(1), _inch_length_text(ruleset))
    was, now = shared_numbers(before), shared_numbers(ruleset)
    for (section, name, key), like in now.items():
        if key == "like" and (section, name, key) not in was:
            yield _difference(
                "added", f"{SECTION_NOUNS[section]} {key_label((name,))}", "-", f"like {key_label((like,))}"
            )
    yield from _number_differences(was, now)
    for plugin in ruleset.plugins:
        old, new = PluginText(plugin, before), PluginText(plugin, ruleset)
        numbers = dict(new.numbers)
        for override, others in new.overrides.items():
            # An option that overrides several others is listed as one change.
            if (value := numbers.pop(override, None)) is not None:
                numbers = {each: number for each, number in numbers.items() if each not in others}
                if any(old.numbers.get(other) != value for other in others):
                    what = new.full_name(override)
                    yield _difference(
                        "changed", what, _values_text(others, old), new.table_cell(override, value)
                    )
        yield from _number_differences(old.numbers, numbers, new, now)


def _values_text(keys: list[Key], plugin_text: PluginText) -> str:
    """Return the values of some keys as text: `5`, or if they differ, `5 (by day) or 4 (by night)`."""
    shown = {key: plugin_text.table_cell(key, plugin_text.numbers.get(key)) for key in keys}
    if len(set(shown.values())) == 1:
        return shown[keys[0]]
    return listing((f"{text} ({key_label(key[1:-1] or key[1:])})" for key, text in shown.items()), "or")


def _inch_length_text(ruleset: Ruleset) -> str:
    """Return how long one inch of the rules is on the players' table, such as `2 cm`."""
    return f"{ruleset.scale:g} {ruleset.units}"


def _difference(change: str, what: str, was: str, now: str) -> Difference:
    return {"change": change, "what": what, "was": was, "now": now}


def _plugin_differences(before: Ruleset, after: Ruleset) -> Iterator[Difference]:
    """Yield each plugin that `after` adds, drops, or swaps for another provider of the same slot."""
    dropped = [p for p in before.plugins if p not in after.plugins]
    for plugin in (p for p in after.plugins if p not in before.plugins and has_rules_of_its_own(p)):
        slot = plugin.manifest.slot
        if old := next((p for p in dropped if slot and p.manifest.slot is slot), None):
            dropped.remove(old)
            yield _difference("swapped", _role_label(plugin), old.name, plugin.name)
        else:
            yield _difference("added", _role_label(plugin), "-", plugin.name)
    for plugin in dropped:
        yield _difference("dropped", _role_label(plugin), plugin.name, "-")


def _role_label(plugin: Plugin) -> str:
    """Return what the listing calls a plugin's job, such as `Attack rules` or `Add-on`."""
    return f"{title(plugin.manifest.slot)} rules" if plugin.manifest.slot else "Add-on"


def _number_differences(
    was: Mapping[Key, Any],
    now: Mapping[Key, Any],
    text: PluginText | None = None,
    shared_numbers: Mapping[Key, Any] | None = None,
) -> Iterator[Difference]:
    """Yield each number that differs between `was` and `now`, which are the core's, or those of `text`.

    A new class, weapon or kind of terrain is compared with the row that its `like` key names. That key is
    looked up in `shared_numbers`, or else in `now`.
    """
    format_cell = text.table_cell if text else lambda _, value: format_value(value)
    for key, value in now.items():
        if text and key[0] == "options":
            old, what = was.get(key), text.full_name(key)
        else:
            like = (shared_numbers or now).get((*key[:2], "like"))
            if key not in was and key[2] == "like":
                continue
            old = was[key] if key in was else now.get((key[0], like or "", *key[2:]))
            what = f"{SECTION_NOUNS[key[0]]} {key_label(key[1:2])}: {key_label(key[2:])}"
        if old != value and (value or old is not None or key in was):
            yield _difference("changed", what, format_cell(key, old), format_cell(key, value))
