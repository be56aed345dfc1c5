"""Writes the values, keys and entries that are added to TOML text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import tomlkit

from sixgun.core import normalise

from ._toml_layout import Entry, Keys


def is_array_of_tables(value: object) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(v, Mapping) for v in value)


def value_text(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key_text([key])} = {value_text(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]"
    return _as_toml_1_0(tomlkit.item(value).as_string())


def key_text(keys: Sequence[str]) -> str:
    return _as_toml_1_0(".".join(tomlkit.key(key).as_string() for key in keys))


def _as_toml_1_0(text: str) -> str:
    """Return `text` without the escape `\\e`, which tomlkit writes and tomllib cannot read."""
    return re.sub(r"\\.", lambda found: r"\u001b" if found[0] == r"\e" else found[0], text)


def new_pair(table: Keys, keys: tuple[str, ...], value: object) -> Entry:
    return Entry((*table, *map(normalise, keys)), f"{key_text(keys)} = ", value_text(value), "\n", keys)


def headed(path: Keys, names: tuple[str, ...], value: Any) -> Iterator[Entry]:
    """Yield the entries of a new table or array of tables, under headings."""
    if not isinstance(value, Mapping):
        for index, item in enumerate(value):
            yield from headed((*path, index), names, item)
        return
    in_an_item = any(isinstance(step, int) for step in path)
    below = [
        k for k, v in value.items() if is_array_of_tables(v) or (isinstance(v, Mapping) and not in_an_item)
    ]
    if isinstance(path[-1], int):
        yield Entry(path, f"[[{key_text(names)}]]\n", keys=names, gap="\n")
    elif len(below) < len(value) or not value:
        yield Entry(path, f"[{key_text(names)}]\n", keys=names, gap="\n")
    yield from (new_pair(path, (key,), item) for key, item in value.items() if key not in below)
    for key in below:
        yield from headed((*path, normalise(key)), (*names, key), value[key])
