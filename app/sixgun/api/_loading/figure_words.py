"""Parsing a short description of a figure, such as `shootist rifle grit=5`."""

import shlex
from typing import Any

from sixgun.core import InputError, Ruleset, normalise, unknown


def figure_keys(words: str, ruleset: Ruleset) -> dict[str, Any]:
    """Convert words such as `"shootist rifle mettle grit=5"` to a figure's keys in a scenario file."""
    known = known_words(ruleset)
    keys: dict[str, Any] = {}
    for word in split_words(words):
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


def known_words(ruleset: Ruleset) -> dict[str, list[str]]:
    """Return the words that need no `=`, by the key of a figure that they go under."""
    plugins = ruleset.catalog.plugins.values()
    return {
        "traits": [normalise(trait) for plugin in plugins for trait in plugin.manifest.traits],
        "weapons": [*ruleset.weapons, *(name for plugin in plugins for name in plugin.data.weapons)],
        "class": [*ruleset.classes, *(name for plugin in plugins for name in plugin.data.classes)],
    }


def split_words(words: str) -> list[str]:
    """Split a description at its commas, and at the spaces that are outside quotes."""
    try:
        return shlex.split(words.replace(",", " "))
    except ValueError:
        raise InputError("a quote is not closed") from None
