"""Finds a roster's row of headings, and the figure key that each column gives."""

import difflib
import itertools
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import get_origin

import attrs

from sixgun.core import (
    Catalog,
    InputError,
    normalise,
    title,
    unknown,
)
from sixgun.core._internal import spelt

from ._spreadsheets import Sheet

CORE_COLUMNS = ("name", "side", "class", "weapons", "traits", "tags", "hand", "player", "portrait")
_HEADING_SYNONYMS = {
    "skills": "traits",
    "skill": "traits",
    "trait": "traits",
    "weapon": "weapons",
    "tag": "tags",
    "gang": "side",
    "team": "side",
    "handedness": "hand",
    "figure": "name",
    "character": "name",
}
_MOST_ROWS_BEFORE_HEADINGS = 50
_MOST_HEADINGS = 200


def column_keys(catalog: Catalog) -> dict[str, bool]:
    """Return every key that a column can give, with whether that key's value is a list."""
    columns = {key: key in ("weapons", "traits", "tags") for key in CORE_COLUMNS}
    for plugin in catalog.plugins.values():
        kind = plugin.manifest.figure_keys
        for field in attrs.fields(attrs.resolve_types(kind)) if kind else ():
            key = spelt("figure_keys", field.name.rstrip("_"), plugin.moved)
            columns[key] = get_origin(field.type) in (list, tuple)
    return columns


def _key_of_heading(heading: str) -> str:
    """Return the figure key that a column's heading means, such as `traits` for `Skills (optional)`."""
    word = normalise(re.sub(r"\(.*\)|[:*#]", "", heading[:80]))
    return _HEADING_SYNONYMS.get(word, word)


def sheets_with_headings(
    sheets: Iterable[Sheet], keys: Mapping[str, bool]
) -> list[tuple[int, int, list[str], Sheet]]:
    """Find the row of headings in each sheet that has one, or raise `InputError` if none has.

    For each, return the count of recognised columns, the row's number, the row's cells, and the rows below.
    An error in a sheet waits until its rows are read, since the sheet may not be the roster.
    """
    found: list[tuple[int, int, list[str], Sheet]] = []
    errors = []
    for sheet in sheets:
        top: list[tuple[int, list[str]]] = []
        try:
            top.extend(itertools.islice(sheet, _MOST_ROWS_BEFORE_HEADINGS))
        except InputError as error:
            errors.append(error)
            sheet = _failing_sheet(error)
        known = [
            [key for cell in cells if cell and (key := _key_of_heading(cell)) in keys] for _, cells in top
        ]
        scores = [len(row) if "name" in row else 0 for row in known]
        if any(scores):
            index = scores.index(max(scores))
            number, cells = top[index]
            below = itertools.chain(top[index + 1 :], sheet)
            found.append((scores[index], number, list(map(one_line, cells)), below))
    if not found:
        cause = "no row of headings has a Name column; write Name, Side, Class, Weapons, Skills"
        raise errors[0] if errors else InputError(cause)
    return found


def _failing_sheet(error: InputError) -> Sheet:
    """Return a sheet that raises `error` when it is read."""
    yield from ()
    raise error


def one_line(cell: str) -> str:
    return cell.replace("\n", " ")


def read_columns(
    number: int, headings: Sequence[str], keys: Iterable[str], notes: list[str], skipped: Collection[str]
) -> dict[int, str]:
    """Return the key of each column by index, and add to `notes` the columns that are ignored.

    A heading that is nearly a key is an error. Any other unknown heading, such as Notes, is ignored.
    """
    columns: dict[int, str] = {}
    filled = {index: heading for index, heading in enumerate(headings) if heading}
    if len(filled) > _MOST_HEADINGS:
        raise InputError(f"too many headings; the limit is {_MOST_HEADINGS}", place=f"row {number}")
    for index, heading in filled.items():
        key, place = _key_of_heading(heading), f"row {number}, column {heading[:40]}"
        if place in skipped:  # read it as what it nearly is, unless another column is that
            key = _key_of_heading(_nearest_key(key, keys))
            if key in columns.values():
                continue
        if key in columns.values():
            raise InputError("another column means the same; keep one of them", place=place)
        if key in keys:
            columns[index] = key
        elif near := _nearest_key(key, keys):
            raise unknown("column", heading, [title(near)]).under(place)
        else:
            notes.append(f"the column {heading[:40]!r} is set aside, since no rule reads it")
    return columns


def _nearest_key(key: str, keys: Iterable[str]) -> str:
    """Return the key or synonym that `key` is nearly the same as, or `""` if there is none."""
    return "".join(difflib.get_close_matches(key, [*keys, *_HEADING_SYNONYMS], n=1, cutoff=0.8))
