"""The file that something is saved as, given the name that a user typed."""

import re
from pathlib import Path

from sixgun.core import InputError
from sixgun.files._internal import stem_for, toml_files, toml_stem

from .game_store import GameStore

_MOST_CHARACTERS = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
PACKAGING_FILES = ("pack.toml", "pyproject.toml")


def path_for(store: GameStore, name: str) -> Path:
    """Return the TOML file for this name: one that is there, however it is spelt, or a new one."""
    stem = stem_for(name)
    if not stem or len(name) > _MOST_CHARACTERS or not name.isprintable():
        raise InputError(f"give it a name of up to {_MOST_CHARACTERS} characters, with a letter or a digit")
    if re.search(r"^\.|[/\\]", name):
        raise InputError("give it a name, not a path: no slash, and no dot at the start")
    if _WINDOWS_DEVICE.fullmatch(stem):
        raise InputError(f"Windows allows no file to be called {stem}; choose another name")
    usual = store.subfolder() / f"{stem}.toml"
    if usual.name in PACKAGING_FILES:
        raise InputError(f"{usual.name} is a file of a pack's own; choose another name")
    namesakes = [path for path in toml_files(store.folder) if stem_for(toml_stem(path)) == stem]
    return usual if usual.name in (path.name for path in namesakes) else next(iter(namesakes), usual)
