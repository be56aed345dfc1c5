"""Names as people type them."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Iterable
from typing import NewType

from ._errors import InputError

Name = NewType("Name", str)
"""The name of a class, weapon, plugin or the like. A field of this type is normalised when read."""

_TOP_KEYS = ("format", "extends", "variant", "with", "without", "max-rounds", "units", "scale")
_GAPS = re.compile(r"[\s_-]+")


def normalise(text: str) -> Name:
    """`Breech Loader` and `breech_loader` are both `breech-loader`."""
    name = _GAPS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold().replace("\u2019", "'"))
    return Name("wooden" if name == "wood" else name)


@functools.lru_cache(maxsize=256)
def title(name: str) -> str:
    """A normalised name as it stands in a sentence about a class or a condition: `Young blood`."""
    return name.replace("-", " ").capitalize()


def listing(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def unknown(what: str, text: str, known: Iterable[str]) -> InputError:
    """The error for a name that nothing knows, with the nearest spelling."""
    spellings = {str(normalise(name)): name for name in known}
    nearest = difflib.get_close_matches(normalise(text[:80]), spellings, n=1)
    if nearest:
        hint = f"did you mean {spellings[nearest[0]]!r}?"
    elif spellings:
        hint = f"choose from {', '.join(sorted(spellings.values())[:40])}"
    else:
        hint = "there are none"
    return InputError(f"unknown {what} {text[:80]!r}; {hint}")


def look_up(what: str, text: str, known: Iterable[str]) -> str:
    """The one of `known` that `text` means."""
    names = list(known)
    for name in names:
        if normalise(name) == normalise(text):
            return name
    raise unknown(what, text, names)


def unknown_key(key: str, known: Iterable[str]) -> InputError:
    """In TOML, a key typed at the end of a file lands in its last table."""
    keys = list(known)
    if normalise(key) in _TOP_KEYS and "extends" not in keys and "sides" not in keys:
        return InputError(f"unknown key {key!r}; it belongs above the file's first [table] heading")
    return unknown("key", key, keys)
