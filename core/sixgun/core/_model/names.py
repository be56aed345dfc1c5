"""Normalising the names that people type, and formatting names for sentences."""

import functools
import re
import unicodedata
from collections.abc import Iterable
from typing import NewType

Name = NewType("Name", str)
"""The name of a class, weapon, plugin or the like. A field of this type is normalised when read."""

_GAPS = re.compile(r"[\s_-]+")
"""Matches the spaces, underscores and hyphens between the words of a name."""


@functools.lru_cache(maxsize=2048)
def normalise(text: str) -> Name:
    """Return the standard spelling of a name: `Breech Loader` and `breech_loader` give `breech-loader`."""
    return Name(_GAPS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold().replace("\u2019", "'")))


@functools.lru_cache(maxsize=256)
def title(name: str) -> str:
    """Return a normalised name with spaces and a capital letter: `young-blood` gives `Young blood`."""
    return name.replace("-", " ").capitalize()


def listing(words: Iterable[str], last: str = "and") -> str:
    """Join `words` as `a, b and c`. `last` is the word that comes before the final item."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
