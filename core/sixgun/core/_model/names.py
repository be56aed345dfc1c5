"""Names as people type them."""

import functools
import re
import unicodedata
from collections.abc import Iterable
from typing import NewType

Name = NewType("Name", str)
"""The name of a class, weapon, plugin or the like. A field of this type is normalised when read."""

_GAPS = re.compile(r"[\s_-]+")


def normalise(text: str) -> Name:
    """`Breech Loader` and `breech_loader` are both `breech-loader`."""
    return Name(_GAPS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold().replace("\u2019", "'")))


@functools.lru_cache(maxsize=256)
def title(name: str) -> str:
    """A normalised name as it stands in a sentence about a class or a condition: `Young blood`."""
    return name.replace("-", " ").capitalize()


def listing(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
