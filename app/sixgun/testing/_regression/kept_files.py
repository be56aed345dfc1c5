"""Reading and writing the TOML files in a pack's `golden/` folder. Each value is written on one line."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from sixgun.core import InputError, structure
from sixgun.files._internal import FORMAT, decode, read_bytes, read_toml, write_file

T = TypeVar("T")
_MOST_KEYS_ON_A_LINE = 10


def is_recorded(path: Path) -> bool:
    """Tell whether a file is there and not blank. Editors and shells seldom leave one quite empty."""
    return path.exists() and bool(decode(read_bytes(path))[0].strip("\ufeff \t\n"))


def read_kept(kind: type[T], path: Path) -> T:
    """Return the file's keys as a `kind`, or raise `InputError`."""
    try:
        return structure(kind, read_toml(path), str(path))
    except InputError as error:
        cause = f"{error.cause} (if you empty the file, --accept records it anew)"
        raise InputError(cause, error.source, error.place) from None


def write_kept(path: Path, about: str, lines: Iterable[str]) -> None:
    """Write `lines` of TOML under a comment that says what the file is `about`."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made: {error.strerror}", str(path.parent)) from None
    opening = [f"# {about} `sixgun test-pack --accept` writes this file.", f"format = {FORMAT}"]
    write_file(path, "\n".join([*opening, *lines, ""]), force=True)


def toml_lines(table: Mapping[str, object]) -> Iterator[str]:
    """Yield a line for each value of a table, or for each value of a long table within it."""
    for key, value in table.items():
        if isinstance(value, Mapping) and len(value) > _MOST_KEYS_ON_A_LINE:
            yield from (f"{toml_key(key)}.{line}" for line in toml_lines(value))
        else:
            yield f"{toml_key(key)} = {toml_value(value)}"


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
