"""Describes a plugin's options as form fields for the lobby page."""

from collections.abc import Iterator, Mapping
from typing import Literal, get_args, get_origin

import attrs

from sixgun.api import describe
from sixgun.api._internal import Key, PluginText
from sixgun.core import InputError, normalise
from sixgun.core._internal import merge

from .._map.payloads import Json
from .selection import Selection, options_of


def form(selection: Selection, name: str) -> Json:
    """Return a plugin's summary, rules and fields. A field's `usual` is its value before any edit."""
    plugin = selection.unedited.catalog.plugins.get(name)
    if plugin is None:
        raise InputError("there is no such plugin")
    usual = options_of(selection.base, name)
    edited = merge(usual, selection.choice.options.get(name, {}))
    try:
        rules = selection.rules()
        wanted = attrs.evolve(
            rules, add=(*rules.add, name), drop=(), options={name: edited} if edited else {}
        )
        about = describe(name, wanted)
    except InputError:
        about = describe(name, selection.unedited)
    return {
        **{key: about[key] for key in ("name", "summary", "rules", "legend")},
        "fields": fields_of(PluginText(plugin, selection.unedited.ruleset()), usual, edited),
    }


def fields_of(text: PluginText, usual: Json, edited: Json) -> list[Json]:
    """Return a field for each of a plugin's `usual` options that has any effect once they are `edited`."""
    kind = text.plugin.manifest.options
    fields = list(_fields((), usual, kind)) if kind else []
    idle = _idle_options(text, list(_fields((), edited, kind)))
    return [each | _about_field(text, each["path"]) for each in fields if _key(each["path"]) not in idle]


def _key(path: tuple[str, ...]) -> Key:
    return ("options", *map(normalise, path))


def _idle_options(text: PluginText, fields: list[Json]) -> set[Key]:
    """Return the options that get no field, so that no field overrules another.

    An option that overrides others has a field in their place if it is set, and otherwise has none.
    """
    is_set = {_key(each["path"]) for each in fields if each["usual"] is not None}
    return {key for first, rest in text.overrides.items() for key in (rest if first in is_set else [first])}


def _about_field(text: PluginText, path: tuple[str, ...]) -> Json:
    """Return an option's mark, label, unit and help."""
    key = _key(path)
    label = text.label(key)
    return {"mark": text.mark(key), "label": label.label, "unit": label.unit_for(), "help": label.help}


def _fields(path: tuple[str, ...], value: object, kind: object) -> Iterator[Json]:
    """Yield one field for each single value within the option at `path`, whose type is `kind`."""
    if not isinstance(value, Mapping):
        choices = get_args(kind) if get_origin(kind) is Literal else None
        yield {"path": path, "usual": value, "choices": choices}
    elif isinstance(kind, type) and attrs.has(kind):
        for each in attrs.fields(kind):
            key = each.name.rstrip("_")
            default = each.default if isinstance(each.default, int | float | str) else None
            yield from _fields((*path, key), value.get(key, default), each.type)
    else:
        for key, item in value.items():
            yield from _fields((*path, key), item, None)
