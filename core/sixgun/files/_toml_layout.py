"""Cuts TOML text into the pieces that a person would move as one, each with its comments.

tomlkit's own document cannot serve: it refuses the slips that `parse_toml` accepts, gathers `[[tables]]` that
were written apart, and gives the comment above a heading to the table before it.
"""

import functools
import re
from collections.abc import Iterator, Sequence

import tomlkit
from attrs import define, frozen

from sixgun.core import normalise

from ._lenient_toml import TYPING_SLIPS

Keys = tuple[str | int, ...]
"""The normalised keys and the list indexes that lead to a value."""

_KEY = r"""(?:[^"'=\[\]\n]|"(?:\\.|[^"\\])*"|'[^']*')+"""
_HEADING = re.compile(rf"\s*(\[\[?)({_KEY})\]")
_PAIR = re.compile(rf"({_KEY})=[^\S\n]*")
_TOKEN = re.compile(rf"{TYPING_SLIPS.pattern} | [\s\S]", re.VERBOSE)
_COMMENT_LINES = r"(?:[^\S\n]*#.*\n)"
_BETWEEN_LINES = re.compile(rf"({_COMMENT_LINES}+(?=[^\S\n]*\n|\Z))?((?:.*\n)*?)({_COMMENT_LINES}*)")
"""Splits the lines between two entries into comments under the first, a gap, and comments over the second."""
_BLANK = re.compile(r"(?:\s|#.*)*+")
_COMMENT = re.compile(r"(?:[^\S\n]*#.*)?")


@define(eq=False)
class Entry:
    """A heading, a `key = value`, or the comments directly under one of these."""

    path: Keys
    """What it defines. For comments, the table that they are in."""
    start: str
    """The comments directly above it and its text up to the value; or all its text, if it has no value."""
    value: str = ""
    end: str = ""
    """The rest of the value's line."""
    keys: tuple[str, ...] = ()
    """The parts of its dotted key or heading, as they are spelt."""
    gap: str = ""
    """The blank lines above it, with any comments that stand apart."""

    @property
    def is_heading(self) -> bool:
        return bool(self.keys) and not self.value

    @property
    def table(self) -> Keys:
        """The path of the heading that it stands under."""
        return self.path[: -len(self.keys)] if self.value else self.path

    def is_in(self, path: Keys) -> bool:
        return self.path[: len(path)] == path

    def respell(self, dotted: str) -> None:
        """Put this text in place of its dotted key, or of what is between its heading's brackets."""
        line = self.start.rfind("\n", 0, -1) + 1
        found = (_HEADING if self.is_heading else _PAIR).match(self.start, line)
        assert found
        was = found[2 if self.is_heading else 1].strip()
        self.start = self.start[:line] + self.start[line:].replace(was, dotted, 1)

    def __str__(self) -> str:
        return f"{self.gap}{self.start}{self.value}{self.end}"


def entries_of(text: str) -> tuple[list[Entry], str]:
    """Return the entries of a valid file that ends in a newline, and the lines after the last of them."""
    entries: list[Entry] = []
    table: Keys = ()
    counts: dict[Keys, int] = {}
    at = 0
    while True:
        first = _skip(_BLANK, text, at)
        line = max(at, text.rfind("\n", at, first) + 1)
        between = _BETWEEN_LINES.fullmatch(text[at:line])
        assert between
        under, gap, over = between.groups("") if entries else ("", between[0], "")
        entries += [Entry(table, under)] if under else []
        if first == len(text):
            return entries, gap + over
        if heading := _HEADING.match(text, line):
            keys, at = _keys(heading[2]), text.index("\n", line) + 1
            table = _heading_path(keys, counts, is_item=heading[1] == "[[")
            entries.append(Entry(table, over + text[line:at], keys=keys, gap=gap))
        else:
            stop = _end_of_value(text, line)
            at = text.index("\n", stop) + 1
            entry = pair(text[line:stop], table)
            entry.gap, entry.start, entry.end = gap, over + entry.start, text[stop:at]
            entries.append(entry)


def comment_lines(text: str) -> str:
    """Return the comments in some entries' text, each on a line of its own."""
    return "".join(f"{found[0]}\n" for found in TYPING_SLIPS.finditer(text) if found[0][0] == "#")


def pair(text: str, table: Keys = ()) -> Entry:
    """Return the entry for the text of a `key = value` in `table`."""
    found = _PAIR.match(text)
    assert found
    keys = _keys(found[1])
    return Entry((*table, *map(normalise, keys)), found[0], text[found.end() :], keys=keys)


@functools.lru_cache(maxsize=1024)
def _keys(dotted: str) -> tuple[str, ...]:
    mended = TYPING_SLIPS.sub(lambda found: " " if found["space"] else found[0], dotted)
    return tuple(part.key for part in tomlkit.key_value(f"{mended.strip()} = 0")[0])


def _heading_path(keys: Sequence[str], counts: dict[Keys, int], *, is_item: bool) -> Keys:
    """Return the path of a heading. `counts` has the number of items so far in each array of tables."""
    path: Keys = ()
    for depth, key in enumerate(keys, 1):
        path = (*path, normalise(key))
        if is_item and depth == len(keys):
            counts[path] = counts.get(path, 0) + 1
        if path in counts:
            path = (*path, counts[path] - 1)
    return path


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _end_of_value(text: str, at: int) -> int:
    """Return where the value, or the `key = value`, that starts at `at` ends."""
    depth = 0
    for token in _TOKEN.finditer(text, at):
        if not depth and token[0][0] in ",]}#\n":
            break
        depth += (token[0] in "[{") - (token[0] in "]}")
        at = at if token[0].isspace() else token.end()
    return at


@frozen
class _Item:
    before: str
    """The space before it, with the comments on the lines above it."""
    text: str
    pad: str
    """What stands between it and its comma."""
    comment: str


class Brackets:
    """The text of an array or an inline table, as items that can be put together again in another order."""

    def __init__(self, text: str) -> None:
        at = _skip(_COMMENT, text, 1)
        self._opening, self._last_comma = text[:at], False
        self._items: list[_Item] = []
        while (start := _skip(_BLANK, text, at)) < len(text) - 1:
            stop = _end_of_value(text, start)
            comma = _skip(_BLANK, text, stop)
            self._last_comma = text[comma] == ","
            pad, after = (text[stop:comma], comma + 1) if self._last_comma else ("", stop)
            before, at = text[at:start], _skip(_COMMENT, text, after)
            self._items.append(_Item(before, text[start:stop], pad, text[after:at]))
        self._closing = text[at:]

    def __iter__(self) -> Iterator[str]:
        return (item.text for item in self._items)

    def holding(self, items: Sequence[tuple[int | None, str]]) -> str:
        """Return the text with these items: each is the index that it had, or None if new, and its text."""
        spaces = [re.sub(r"(?s).*\n", "\n", item.before) for item in self._items]
        spaces = spaces or ["\n  " if "\n" in self._closing else ""]
        usual = spaces[-1] if spaces[1:] or "\n" in spaces[0] else " "
        new_line = next((space for space in spaces if "\n" in space), "\n  ")
        text, in_comment = self._opening, "#" in self._opening
        for place, (index, written) in enumerate(items):
            old = _Item("", "", "", "") if index is None else self._items[index]
            keeps_space = index is not None and ("#" in old.before or (place == 0) == (index == 0))
            before = old.before if keeps_space else usual if place else spaces[0]
            comma = "," * (self._last_comma or place < len(items) - 1)
            text += new_line if in_comment and "\n" not in before else before
            text += f"{written}{old.pad}{comma}{old.comment}"
            in_comment = bool(old.comment)
        if not items and "#" not in text + self._closing:
            return text + self._closing[-1]
        return text + "\n" * (in_comment and "\n" not in self._closing) + self._closing
