"""Writing several files into the club's folder: all of them, or none."""

import contextlib
import itertools
import os
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from sixgun.core import InputError
from sixgun.files._internal import read_bytes, write_file

writing = threading.Lock()
"""Held from looking at which files are there until the new ones are written."""


def numbered(name: str) -> Iterator[str]:
    """Yield a file's name, and then the same with -2, -3 and so on before its suffix."""
    path = PurePosixPath(name)
    yield name
    yield from (str(path.with_stem(f"{path.stem}-{number}")) for number in itertools.count(2))


def holds(path: Path, contents: bytes) -> bool:
    """Return whether `path` is a file with just these contents."""
    return (
        os.path.isfile(path) and path.stat().st_size == len(contents) and read_bytes(path, None) == contents
    )


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files by their paths within `folder`. If one fails, put everything back as it was."""
    with contextlib.ExitStack() as undoing:
        for name, contents in files.items():
            path = folder / name
            if not Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(folder)):
                raise InputError("its folder is a link that leads out of the club's", name)
            for parent in [each for each in reversed(path.parents) if not os.path.isdir(each)]:
                try:
                    parent.mkdir()
                except OSError as error:
                    raise InputError(f"cannot be made: {error.strerror}", str(parent)) from None
                undoing.callback(parent.rmdir)
            old = read_bytes(path) if os.path.isfile(path) else None
            write_file(path, contents, force=old is not None)
            if old is None:
                undoing.callback(path.unlink)
            else:
                undoing.callback(write_file, path, old, force=True)
        undoing.pop_all()
