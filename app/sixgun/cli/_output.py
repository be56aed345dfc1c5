"""Writes to the terminal, replacing control characters so that users' files cannot send it commands."""

import contextlib
import errno
import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def write(text: str, file: TextIO | None = None) -> None:
    """Write `text`, with control characters replaced, to `file` or else standard output, and flush."""
    file = file or sys.stdout
    try:
        file.write(_CONTROL_CHARACTERS.sub("\ufffd", text))
        file.flush()
    except OSError as error:
        if error.errno == errno.EINVAL:  # how Windows reports a pipe that its reader has closed
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), file.fileno())  # or the flush at exit would fail too
            raise BrokenPipeError(errno.EPIPE, "Broken pipe") from error
        raise


def say(text: str = "") -> None:
    """Write a line to standard output."""
    write(f"{text}\n")


def complain(text: str) -> None:
    """Write a line to standard error."""
    write(f"{text}\n", sys.stderr)


def note(notes: Iterable[str]) -> None:
    """Write each note to standard error, after "note:"."""
    for text in notes:
        complain(f"note: {text}")


@contextlib.contextmanager
def stray_prints_aside(as_json: bool) -> Iterator[None]:
    """If `as_json`, send standard output to standard error, so plugins' prints cannot spoil the JSON."""
    with contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout):
        yield


def say_json(document: object) -> None:
    """Write `document` to standard output as indented JSON."""
    say(json.dumps(document, indent=2))


def page_width() -> int:
    """Return how many characters a line of running text may have in this terminal."""
    return max(40, min(110, shutil.get_terminal_size((110, 24)).columns))


def say_columns(rows: Sequence[Sequence[str]]) -> None:
    """Write rows as aligned columns, wrapping the last column to the terminal's width."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)][:-1]
    margin = sum(widths) + 2 * len(widths)
    room = max(40, page_width() - margin)
    for *cells, last in rows:
        start = "".join(cell.ljust(width + 2) for cell, width in zip(cells, widths, strict=True))
        say((start + f"\n{' ' * margin}".join(textwrap.wrap(last, room))).rstrip())
