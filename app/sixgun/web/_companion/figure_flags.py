"""The figure keys that are simply true or false, and the one among them that hides a figure."""

from collections.abc import Iterable
from typing import NamedTuple

import attrs

from sixgun.api._internal import hook_of
from sixgun.core import Plugin, Ruleset, hookspecs, normalise


class Flag(NamedTuple):
    """A figure key that is false unless it is given, and the plugin whose key it is."""

    key: str
    plugin: Plugin


def flags(plugins: Iterable[Plugin]) -> list[Flag]:
    """Return the flags of these plugins, with each key as a file writes it."""
    found = []
    for plugin in plugins:
        kind = plugin.manifest.figure_keys
        fields = [field for field in attrs.fields(kind) if "rest" not in field.metadata] if kind else []
        keys = zip(plugin.figure_keys, fields, strict=True)
        found += [Flag(normalise(key), plugin) for key, field in keys if field.default is False]
    return found


def hiding_flag(rules: Ruleset) -> Flag | None:
    """Return the flag of a plugin that conceals figures, or None. One that is in play is preferred."""
    plugins = (*rules.plugins, *rules.catalog.plugins.values())
    concealing = (p for p in plugins if hookspecs.conceals.__name__ in map(hook_of, p.implementations))
    return next(iter(flags(concealing)), None)
