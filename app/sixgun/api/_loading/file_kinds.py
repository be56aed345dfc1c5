"""Telling what kind of file a user has written, even if it has mistakes."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from sixgun.bots._internal import Style
from sixgun.core import InputError, normalise
from sixgun.core._internal import keys_of
from sixgun.files._internal import decode, is_roster, misspelling, read_bytes, read_toml


class Kind(StrEnum):
    SCENARIO = auto()
    VARIANT = auto()
    CAMPAIGN = auto()
    ROSTER = auto()
    STYLE = auto()
    RESULTS = auto()


_RESULTS_KEYS = ("winner", "winners", "strangers", "loot")
_TELLING_KEYS: dict[str, Kind] = {
    "sides": Kind.SCENARIO,
    "figures": Kind.CAMPAIGN,
    "extends": Kind.VARIANT,
    "table": Kind.SCENARIO,
    "terrain": Kind.SCENARIO,
    "max-rounds": Kind.SCENARIO,
}
"""Top-level keys that show what a file is. The first that a file has decides."""
_KEYS_THAT_TELL_IF_MISSPELT = ("sides", "figures", "extends")
_HEADING = re.compile(r"^[ \t]*\[+[ \t\"']*([^\W\d][\w-]*)", re.MULTILINE)
_KEY = re.compile(r"^[ \t]*([\w-]+)[ \t]*[=:]", re.MULTILINE)


def kind_of(path: Path) -> Kind:
    """Return what a roster or a TOML file is meant to be. One that gives no sign counts as a variant."""
    if is_roster(path):
        return Kind.ROSTER
    try:
        return kind_of_data(read_toml(path))
    except InputError:
        return kind_of_data({key: [] for key in _apparent_keys(path)})


def kind_of_data(written: Mapping[str, Any]) -> Kind:
    """Return what a TOML file that holds `written` is meant to be."""
    keys = [normalise(key) for key in written]
    if any(key in _RESULTS_KEYS for key in keys):
        return Kind.RESULTS
    if any(normalise(key) in keys_of(Style) and not isinstance(written[key], list | dict) for key in written):
        return Kind.STYLE
    meant = [key for key in _TELLING_KEYS if key in keys]
    meant += [key for key in _KEYS_THAT_TELL_IF_MISSPELT if misspelling(key, keys)]
    return _TELLING_KEYS[meant[0]] if meant else Kind.VARIANT


def _apparent_keys(path: Path) -> list[str]:
    """Return what look like the top-level keys of a file that is not valid TOML."""
    try:
        text = decode(read_bytes(path))[0]
    except InputError:
        return []
    return [*_KEY.findall(_HEADING.split(text, maxsplit=1)[0]), *_HEADING.findall(text)]
