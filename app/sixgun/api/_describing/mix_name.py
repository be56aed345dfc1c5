"""Names a variant together with the changes that flags, or the page, make to it."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from sixgun.core import listing
from sixgun.core._internal import Changes

_MOST_CHARACTERS_OF_OPTIONS = 70
"""Options that take more room than this are counted, and not listed."""


def mix_name(variant: str, changes: Changes) -> str:
    """Return a name such as `No Name, with grit, with fate-deck.detour = 2`, given the variant's own."""
    options = list(option_settings(changes.options))
    if len(listing(options)) > _MOST_CHARACTERS_OF_OPTIONS:
        options = ["an option changed" if len(options) == 1 else f"{len(options)} options changed"]
    parts = (("with", changes.with_), ("without", changes.without), ("with", options))
    return variant + "".join(f", {word} {listing(items)}" for word, items in parts if items)


def option_settings(options: Mapping[Any, Any], prefix: str = "") -> Iterator[str]:
    """Yield `plugin.option = value` for each value in a table of options."""
    for key, value in options.items():
        if isinstance(value, Mapping):
            yield from option_settings(value, f"{prefix}{key}.")
        else:
            shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
            yield f"{prefix}{key} = {shown}"
