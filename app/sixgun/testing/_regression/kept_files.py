"""Reading and writing the TOML files in a pack's `golden/` folder. Each value is written on one line."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from sixgun.core import InputError, structure
from sixgun.files._internal import FORMAT, read_toml, write_file

T = TypeVar("T")


def read_kept(kind: type[T], path: Path) -> T:
    """Return the file's keys as a `kind`, or raise `InputError`."""
    return structure(kind, read_toml(path), str(path))


def write_kept(path: Path, about: str, lines: Iterable[str]) -> None:
    """Write `lines` of TOML under a comment that says what the file is `about`."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made: {error.strerror}", str(path.parent)) from None
    opening = [f"# {about} `sixgun test-pack --accept` writes this file.", f"format = {FORMAT}"]
    write_file(path, "\n".join([*opening, *lines, ""]), force=True)


def toml_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml_value(key)


def toml_value(value: object) -> str:
    """Return a value as TOML on one line, however long, so that a diff shows one line for one change."""
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{toml_key(key)} = {toml_value(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, float):
        return str(int(value) if value.is_integer() else value)
    return json.dumps(value, ensure_ascii=False)
