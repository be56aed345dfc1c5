"""Reads text and TOML in any common encoding, checks the `format` key, and writes TOML."""

import difflib
import math
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import charset_normalizer
import tomli_w

from sixgun.core import InputError, normalise, structure
from sixgun.core._internal import unknown_key

from ._lenient_toml import parse_toml

FORMAT = 1
_MOST_BYTES = 5 * 2**20
_MULTILINE_LIST = re.compile(r"^(\S.* = \[)\n((?:  \S.*,\n)+)\]", re.MULTILINE)
_LIST_IN_A_LIST = re.compile(r"^(  \[)\n((?:    \S.*,\n)+)  \]", re.MULTILINE)


def read_bytes(path: Path, most: int | None = _MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1 if most else -1)
    except (OSError, ValueError) as error:
        hint = f"; there is a {path.name}.txt, so take .txt off its name" * os.path.isfile(f"{path}.txt")
        hint *= isinstance(error, FileNotFoundError)
        raise InputError(f"cannot be read: {getattr(error, 'strerror', error)}{hint}", str(path)) from None
    if most and len(data) > most:
        raise InputError(f"the file is over {most >> 20} MB, which is the limit", str(path))
    return data


def _reading(data: bytes) -> charset_normalizer.CharsetMatch:
    """Read valid Unicode as Unicode, however odd it looks. The library's own ranking can put it last."""
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf, preemptive_behaviour=False
    )
    match = min(matches, key=lambda each: each.encoding == "cp1252", default=None)
    if match is None:
        raise InputError("this is not a text file, or is in an unknown encoding; save it as UTF-8")
    return match


def encoding_of(data: bytes) -> str:
    """Return the codec that `decode` finds, in the form that treats a byte order mark as a character."""
    encoding = _reading(data).encoding
    return {b"\xfe\xff": "utf_16_be"}.get(data[:2], "utf_16_le") if encoding == "utf_16" else encoding


def decode(data: bytes) -> tuple[str, list[str]]:
    """Return the text of UTF-8, UTF-16 or Windows-1252 bytes, and a note if its accents may be misread."""
    match = _reading(data)
    text = unicodedata.normalize("NFC", str(match)).replace("\r\n", "\n").replace("\r", "\n")
    if match.encoding != "cp1252" or not (accent := re.search(r"[^\0-\x7f]", text)):
        return text, []
    line = text.count("\n", 0, accent.start()) + 1
    word = re.split(r"[^\w]", text[max(0, accent.start() - 20) : accent.start()])[-1]
    word += re.split(r"[^\w\x80-\uffff]", text[accent.start() : accent.start() + 20])[0]
    return text, [
        f"it was read as Windows-1252 (Western European), which gives {word!r} in line {line}; "
        'if a letter is wrong, save it as UTF-8 ("CSV UTF-8" in a spreadsheet)'
    ]


def encoding_notes(path: str | Path) -> list[str]:
    """Return the notes of `decode` on a text file, each with its path. What is no text file has none."""
    try:
        notes = decode(read_bytes(Path(path)))[1] if os.path.isfile(path) else []
    except InputError:
        return []
    return [f"{path}: {note}" for note in notes]


def read_toml(path: Path) -> dict[str, Any]:
    """Read a TOML file, check its `format` key, and return the other keys."""
    return toml_in(read_bytes(path), path)


def toml_in(contents: bytes, path: Path) -> dict[str, Any]:
    """Return what `read_toml` would give for `path`, if it had these contents."""
    try:
        data = parse_toml(decode(contents)[0])
    except InputError as error:
        raise error.under(source=str(path)) from None
    check_format(data, str(path))
    return {key: value for key, value in data.items() if normalise(key) != "format"}


def check_format(data: Mapping[str, Any], source: str) -> None:
    for key, value in data.items():
        if normalise(key) == "format" and (found := structure(int, value, source, key)) != FORMAT:
            advice = "; upgrade Sixgun" if found > FORMAT else ""
            raise InputError(
                f"the file is format {found}, and this Sixgun reads format {FORMAT}{advice}", source
            )


def misspelling(key: str, keys: Iterable[str]) -> str | None:
    """Return the one of `keys` that seems meant for `key`, if `key` itself is not among them."""
    spelt: dict[str, str] = {normalise(each): each for each in keys}
    near = [] if key in spelt else difflib.get_close_matches(key, spelt, cutoff=0.85)
    return spelt[near[0]] if near else None


def check_spelling(key: str, data: Mapping[str, Any], path: Path) -> None:
    """Raise `InputError` if a file has misspelt a top-level key that it must have."""
    if written := misspelling(key, data):
        raise unknown_key(written, [key]).under(source=str(path))


def toml_text(data: Mapping[str, Any]) -> str:
    """Return `data` as TOML, with each short list on one line."""

    def fold(found: re.Match[str]) -> str:
        line = f"{found[1]}{', '.join(item.strip()[:-1] for item in found[2].splitlines())}]"
        return line if len(line) <= 100 else found[0]

    return _MULTILINE_LIST.sub(fold, _LIST_IN_A_LIST.sub(fold, tomli_w.dumps(data, indent=2)))
