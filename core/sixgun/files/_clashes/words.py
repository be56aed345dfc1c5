"""Sixgun's own names, and which of them the first release had."""

import functools
import importlib.resources
import inspect
import tomllib

from sixgun.core import (
    Catalog,
    Plugin,
    hookspecs,
    name_of,
    normalise,
)
from sixgun.core._internal import STANDARD

Word = tuple[str, str]
"""A kind of name, spelt as in `first-names.toml`, and a normalised name, such as `("traits", "lucky")`."""


@functools.cache
def _first_names() -> dict[str, frozenset[str]]:
    text = (importlib.resources.files("sixgun.variants.standard") / "first-names.toml").read_text("utf-8")
    return {kind: frozenset(names) for kind, names in tomllib.loads(text).items()}


def is_recent(kind: str, name: str) -> bool:
    """Return whether the first release lacked this name. Add-ons may share its names on purpose."""
    return normalise(name) not in _first_names()[kind]


def movable_words(plugin: Plugin) -> set[Word]:
    """Return the names that a plugin declares for files to use, without any prefix."""
    manifest = plugin.manifest
    declared = {
        "plugins": [plugin.name],
        "top_level_keys": [*manifest.sections, *manifest.top_options],
        "figure_keys": plugin.figure_keys,
        "traits": manifest.traits,
        "facts": map(name_of, manifest.facts),
        "effects": map(name_of, manifest.effects),
    }
    return {(kind, plain_name(name)) for kind, names in declared.items() for name in names}


def plain_name(name: str) -> str:
    """Return a name normalised, and without the prefix."""
    return normalise(name).removeprefix(STANDARD)


def hook_names(*holders: object) -> set[str]:
    """Return the names of the hooks that these modules or classes declare."""
    members = (member for holder in holders if holder for member in inspect.getmembers(holder))
    return {name for name, spec in members if inspect.isfunction(spec) and hasattr(spec, "sixgun_spec")}


def our_plugins() -> list[Plugin]:
    return [plugin for plugin in Catalog.installed().plugins.values() if plugin.shipped]


def our_words() -> set[Word]:
    return {word for plugin in our_plugins() for word in movable_words(plugin)}


def our_hooks() -> set[str]:
    return hook_names(hookspecs, *(plugin.manifest.hookspecs for plugin in our_plugins()))
