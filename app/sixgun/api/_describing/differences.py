"""What a mix changes in the shipped variant that it descends from."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from sixgun.core import Catalog, Plugin, Ruleset, listing, title
from sixgun.core._internal import Mix, Variant
from sixgun.files._internal import Library, Sourced, mix_of

from .number_tables import NOUNS, words
from .rule_text import Key, Wording, plain, shared_numbers

Difference = dict[str, str]

_SHIPPED = "standard"


def base_of(mix: Mix) -> Sourced[Variant] | None:
    """The nearest shipped ancestor. Of several parents, the first that has one counts."""
    library = Library()
    files = [
        path for pack in library.packs if pack.name == _SHIPPED for path in pack.files("variants").values()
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
    """One that only reads files' house rules has none, and to name it could give a secret one away."""
    return bool(plugin.data.rules or not plugin.manifest.sections)


def differences(ruleset: Ruleset, base: Sourced[Variant] | None) -> Iterator[Difference]:
    """The numbers of a plugin that the base lacks are compared with that plugin's own."""
    catalog: Catalog = ruleset.catalog
    inherited = mix_of(base, Library(), catalog) if base else Mix()
    if base:
        yield from _plugins(Ruleset(catalog, inherited), ruleset)
    before = Ruleset(catalog, Mix(ruleset.mix.chosen, inherited.layers))
    if before.length(1) != ruleset.length(1):
        yield _difference("changed", "An inch of the rules", before.length(1), _inch(ruleset))
    was, now = shared_numbers(before), shared_numbers(ruleset)
    for (section, name, key), like in now.items():
        if key == "like" and (section, name, key) not in was:
            yield _difference("added", f"{NOUNS[section]} {words((name,))}", "-", f"like {words((like,))}")
    yield from _numbers("", was, now, lambda _, value: plain(value))
    for plugin in ruleset.plugins:
        old, new = Wording(plugin, before), Wording(plugin, ruleset)
        numbers = dict(new.numbers)
        for stand_in, others in new.stand_ins.items():
            if (
                value := numbers.pop(stand_in, None)
            ) is not None:  # one change, however many it stands in for
                numbers = {each: number for each, number in numbers.items() if each not in others}
                if any(old.numbers.get(other) != value for other in others):
                    what = f"{plugin.name}: {words(stand_in[1:])}"
                    yield _difference("changed", what, _each_of(others, old), new.shown(stand_in, value))
        yield from _numbers(plugin.name, old.numbers, numbers, new.shown, now)


def _each_of(keys: list[Key], wording: Wording) -> str:
    """`5`, or where they differ, `5 (by day) or 4 (by night)`."""
    shown = {key: wording.shown(key, wording.numbers.get(key)) for key in keys}
    if len(set(shown.values())) == 1:
        return shown[keys[0]]
    return listing((f"{text} ({words(key[1:-1] or key[1:])})" for key, text in shown.items()), "or")


def _inch(ruleset: Ruleset) -> str:
    return f"{ruleset.scale:g} {ruleset.units}"


def _difference(change: str, what: str, was: str, now: str) -> Difference:
    return {"change": change, "what": what, "was": was, "now": now}


def _plugins(before: Ruleset, after: Ruleset) -> Iterator[Difference]:
    dropped = [p for p in before.plugins if p not in after.plugins]
    for plugin in (p for p in after.plugins if p not in before.plugins and has_rules_of_its_own(p)):
        slot = plugin.manifest.slot
        if old := next((p for p in dropped if slot and p.manifest.slot is slot), None):
            dropped.remove(old)
            yield _difference("swapped", _role(plugin), old.name, plugin.name)
        else:
            yield _difference("added", _role(plugin), "-", plugin.name)
    for plugin in dropped:
        yield _difference("dropped", _role(plugin), plugin.name, "-")


def _role(plugin: Plugin) -> str:
    return f"{title(plugin.manifest.slot)} rules" if plugin.manifest.slot else "Add-on"


def _numbers(
    owner: str,
    was: Mapping[Key, Any],
    now: Mapping[Key, Any],
    shown: Callable[[Key, Any], str],
    shared: Mapping[Key, Any] | None = None,
) -> Iterator[Difference]:
    """A new class, weapon or terrain is compared with the one that it is like."""
    for key, value in now.items():
        if key[0] == "options":
            old, what = was.get(key), f"{owner}: {words(key[1:])}"
        else:
            like = (shared or now).get((*key[:2], "like"))
            if key not in was and key[2] == "like":
                continue
            old = was[key] if key in was else now.get((key[0], like or "", *key[2:]))
            what = f"{NOUNS[key[0]]} {words(key[1:2])}: {words(key[2:])}"
        if old != value and (value or old is not None or key in was):
            yield _difference("changed", what, shown(key, old), shown(key, value))
