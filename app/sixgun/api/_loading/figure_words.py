"""Parsing a short description of a figure, such as `shootist rifle grit=5`."""

import shlex
from typing import Any

from sixgun.core import InputError, Ruleset, normalise, unknown


def figure_keys(words: str, ruleset: Ruleset) -> dict[str, Any]:
    """Convert words such as `"shootist rifle mettle grit=5"` to a figure's keys in a scenario file."""
    plugins = ruleset.catalog.plugins.values()
    known: dict[str, list[str]] = {
        "traits": [normalise(trait) for plugin in plugins for trait in plugin.manifest.traits],
        "weapons": [*ruleset.weapons, *(name for plugin in plugins for name in plugin.data.weapons)],
        "class": [*ruleset.classes, *(name for plugin in plugins for name in plugin.data.classes)],
    }
    keys: dict[str, Any] = {}
    try:
        split = shlex.split(words.replace(",", " "))
    except ValueError:
        raise InputError("a quote is not closed") from None
    for word in split:
        key, equals, value = word.partition("=")
        category = next((category for category, names in known.items() if normalise(word) in names), None)
        if equals:
            keys[key] = value
        elif category == "class":
            keys[category] = word
        elif category:
            keys.setdefault(category, []).append(word)
        else:
            raise unknown(
                "class, weapon or trait", word, [name for names in known.values() for name in names]
            )
    return keys
