"""The data that a club's variant file is to hold after Replace, as near as may be to what it holds now."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from sixgun.api import Rules
from sixgun.core import normalise, structure
from sixgun.core._internal import Variant, merge
from sixgun.files._internal import mix_of

Data = dict[str, Any]


def with_edits(written: Data, path: Path, rules: Rules) -> Data:
    """Return the data of the variant in `path`, with the plugins and options that `rules` changes."""
    own, edits, catalog = structure(Variant, written), rules.changes, rules.catalog
    filled = {catalog.get(name).manifest.slot for name in edits.with_} - {None}
    kept = [name for name in own.with_ if catalog.get(name).manifest.slot not in filled]
    data: Data = {normalise(key): value for key, value in written.items()}
    for plugin, options in edits.options.items():
        for key, value in options.items():
            at_the_top = normalise(key) in data and key in catalog.get(plugin).manifest.top_options
            data = merge(data, {key: value} if at_the_top else {"options": {plugin: {key: value}}})
    parents = [mix_of(rules.library.variant(name, path), rules.library, catalog) for name in own.extends]
    implied = {*catalog.sections.values(), *(name for parent in parents for name in parent.chosen)}
    dropped = [name for name in edits.without if name in implied or name not in own.with_]
    lists = {
        "with": [name for name in (*kept, *edits.with_) if name not in edits.without],
        "without": [name for name in (*own.without, *dropped) if name not in edits.with_],
    }
    rest = {key: value for key, value in data.items() if key not in lists}
    return rest | {key: _names_like(data.get(key), names) for key, names in lists.items() if names}


def in_the_form_of(written: Data, variant: Data) -> Data:
    """Return the data of `variant`, with the summary of `written` and its ways of writing the same things."""
    old: Data = {normalise(key): value for key, value in written.items()}
    data = {"summary": old["summary"]} if "summary" in old else {}
    for key, value in variant.items():
        was = old.get(normalise(key))
        if key in ("with", "without"):
            value = _names_like(was, value)
        elif isinstance(was, Mapping) and isinstance(value, list) and all("name" in item for item in value):
            value = {item["name"]: {k: v for k, v in item.items() if k != "name"} for item in value}
        if key != "format":
            data[key] = value
    return data


def _names_like(written: object, names: Iterable[str]) -> object:
    """Return `names`, with those that are already `written` in the same order and spelling."""
    wanted = {normalise(name): name for name in names}
    old = [written] if isinstance(written, str) else written if isinstance(written, list) else []
    kept = [name for name in old if isinstance(name, str) and normalise(name) in wanted]
    added = [name for key, name in wanted.items() if key not in map(normalise, kept)]
    return written if kept == old and not added else [*kept, *added]
