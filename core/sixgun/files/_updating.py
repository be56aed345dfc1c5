"""`update_toml`, which writes changed data into a file that a person wrote."""

import difflib
import hashlib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sixgun.core import InputError

from ._lenient_toml import check_values, parse_toml
from ._text import decode, encoding_of, read_bytes, toml_in
from ._toml_editing import edited
from ._writing import encode, write_file

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_BYTE_ORDER_MARK = "\ufeff"


class ChangedOnDisk(InputError):
    """The file is no longer as it was when it was read."""


def version_of(path: Path) -> str:
    """Return a digest of a file's contents. Take it before reading the file, and give it to `update_toml`."""
    return hashlib.sha256(read_bytes(path)).hexdigest()[:16]


def update_toml(
    path: Path, data: Mapping[str, Any], version: str, known: Mapping[str, Any] | None = None
) -> None:
    """Make a TOML file say `data`, and keep its comments, order, spellings, line endings and encoding.

    Comments within, beside or directly above a key, a table or an item go where it goes. All others stay.

    Args:
        path: The file, which must exist.
        data: What it is to say. Keys match however they are spelt.
        version: What `version_of` gave before the file was read. If it differs now, raise `ChangedOnDisk`.
        known: What the caller took the file to say; by default, what `read_toml` gives. Only what differs
            between this and `data` is changed, so a key that is in neither is left alone. A list in it
            may stand for tables by name, each with its key as its `name`.
    """
    _check_version(path, version)
    saved = read_bytes(path)
    if (contents := updated_toml(saved, data, path, known)) != saved:
        _check_version(path, version)
        write_file(Path(os.path.realpath(path)) if path.is_symlink() else path, contents, force=True)


def updated_toml(
    saved: bytes, data: Mapping[str, Any], path: Path, known: Mapping[str, Any] | None = None
) -> bytes:
    """Return a file's contents, changed as `update_toml` changes them. `path` is only named in errors."""
    read = toml_in(saved, path)
    old = decode(saved)[0]
    try:
        check_values(dict(data), loose_keys=True)
        new = edited(old, read if known is None else known, data)
        parse_toml(new)
    except InputError as error:
        raise InputError(f"cannot be written: {error.cause}", str(path), error.place) from None
    return saved if new == old else _saved_like(saved, old, new, path)


def _check_version(path: Path, version: str) -> None:
    if not os.path.exists(path) or version_of(path) != version:
        raise ChangedOnDisk("it has changed since it was read, so nothing was written", str(path))


def _saved_like(saved: bytes, old: str, new: str, path: Path) -> bytes:
    """Return `new` as bytes in the manner of `saved`, whose text is `old`. Unchanged lines keep their bytes.

    Text that the old encoding cannot hold makes the file UTF-8.
    """
    encoding = encoding_of(saved)
    text = saved.decode(encoding)
    mark = _BYTE_ORDER_MARK * text.startswith(_BYTE_ORDER_MARK)
    as_saved, lines = _LINE.findall(text.removeprefix(mark)), _LINE.findall(new)
    ending = next(iter(re.findall(r"\r\n?|\n", text)), "\n")
    runs = difflib.SequenceMatcher(None, _LINE.findall(old), lines).get_matching_blocks()
    kept = {run.b + step: as_saved[run.a + step] for run in runs for step in range(run.size)}
    text = mark + "".join(kept.get(at) or line.replace("\n", ending) for at, line in enumerate(lines))
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return encode(text, path)
