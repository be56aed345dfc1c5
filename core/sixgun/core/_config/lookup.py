"""Matching a name that a person typed to a known name, and the errors for a name that has no match."""

import difflib
import tomllib
from collections.abc import Iterable
from pathlib import Path

from .._model.errors import InputError
from .._model.names import Name, normalise

_TOP_LEVEL_KEYS = ("format", "extends", "variant", "with", "without", "max-rounds", "units", "scale")
SYNONYMS: dict[str, str] = tomllib.loads(Path(__file__).with_name("synonyms.toml").read_text("utf-8"))


def meaning(text: str) -> Name:
    """Return `text` normalised, with a synonym replaced by its standard name, for comparing names."""
    name = normalise(text)
    return Name(SYNONYMS.get(name, name))


def unknown(what: str, text: str, known: Iterable[str]) -> InputError:
    """Return an `InputError` for an unknown name, which suggests the nearest known name.

    - `what`: the sort of name, such as `weapon`.
    - `text`: the name as it was typed.
    - `known`: the valid names.
    """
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
    """Return the name in `known` that `text` means, allowing for letter case, separators and synonyms.

    If there is none, raise the error from `unknown`. `what` is the sort of name, such as `weapon`.
    """
    names = list(known)
    for key in (normalise, meaning):
        for name in names:
            if key(name) == key(text):
                return name
    raise unknown(what, text, names)


def unknown_key(key: str, known: Iterable[str]) -> InputError:
    """Return an `InputError` for a `key` that is not one of `known`.

    A top-level key gets a special hint, because TOML puts a key typed at the end of a file in its last table.
    """
    keys = list(known)
    if normalise(key) in _TOP_LEVEL_KEYS and "extends" not in keys and "sides" not in keys:
        return InputError(f"unknown key {key!r}; it belongs above the file's first [table] heading")
    return unknown("key", key, keys)
