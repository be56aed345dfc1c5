"""Reads text and TOML in any common encoding, checks the `format` key, and writes files atomically."""

import codecs
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomli_w

from sixgun.core import InputError, normalise, structure

from ._lenient_toml import parse_toml

FORMAT = 1
_MOST_BYTES = 5 * 2**20
_MULTILINE_LIST = re.compile(r"^(\S.* = \[)\n((?:  \S.*,\n)+)\]", re.MULTILINE)


def read_bytes(path: Path, most: int | None = _MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1 if most else -1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {getattr(error, 'strerror', error)}", str(path)) from None
    if most and len(data) > most:
        raise InputError(f"the file is over {most >> 20} MB, which is the limit", str(path))
    return data


def decode(data: bytes) -> str:
    """Decode as UTF-16 if a byte-order mark says so, else as UTF-8, else as Windows-1252."""
    try:
        text = data.decode(
            "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        )
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path) -> dict[str, Any]:
    """Read a TOML file, check its `format` key, and return the other keys."""
    text = decode(read_bytes(path))
    try:
        data = parse_toml(text)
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


def toml_text(data: Mapping[str, Any]) -> str:
    """Return `data` as TOML, with each short list on one line."""

    def fold(found: re.Match[str]) -> str:
        line = f"{found[1]}{', '.join(item.strip()[:-1] for item in found[2].splitlines())}]"
        return line if len(line) <= 100 else found[0]

    return _MULTILINE_LIST.sub(fold, tomli_w.dumps(data, indent=2))
