"""The names of TOML files: which are TOML, and what a name such as `Friday night` is saved as."""

import re
from pathlib import Path

from sixgun.core import normalise

_TOML_ENDING = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)
"""Notepad adds `.txt` to a name, and Windows then hides it."""


def is_toml(path: str | Path) -> bool:
    """Return whether a file's name is that of a TOML file."""
    return bool(_TOML_ENDING.search(Path(path).name))


def toml_stem(path: Path) -> str:
    """Return a file's name without its ending."""
    return _TOML_ENDING.sub("", path.name) if is_toml(path) else path.stem


def stem_for(name: str) -> str:
    """Return the stem of a file for something with this name: `Bob's mix` gives `bobs-mix`."""
    return "-".join(re.findall(r"[^\W_]+", normalise(name).replace("'", "")))


def toml_files(folder: Path) -> list[Path]:
    """Return the TOML files in a folder, but for hidden ones and editors' working copies."""
    return sorted(path for path in folder.glob("[!.~]*") if is_toml(path) and path.is_file())
