"""Reads rosters: spreadsheets with one figure in each row."""

import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from sixgun.core import (
    Catalog,
    FigureSpec,
    InputError,
    Scenario,
    SideSpec,
    listing,
    look_up,
    normalise,
    structure,
)
from sixgun.core._internal import MOST_FIGURES

from ._file_names import is_toml
from ._roster_columns import column_keys, one_line, read_columns, sheets_with_headings
from ._spreadsheets import SPREADSHEET_SUFFIXES, Sheet, read_sheets
from ._workbooks import MergedCell

_HAND_SYNONYMS = {"r": "right", "l": "left", "right-handed": "right", "left-handed": "left"}
_BLANK_CELLS = ("", "-", "\u2013", "\u2014", "none", "n/a")
"""The texts that count as an empty cell."""
_LIST_ITEM_PATTERN = re.compile(r'\s*"((?:[^"]|"")*)" *(?=[,;\n]|$)|([^,;\n]+)')
"""Matches one item, quoted or bare, of a list divided by commas, semicolons or line breaks."""
_ERROR_VALUE = re.compile(r"#(N/[ABD]|NV|[¡¿]?[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я/0_ ]+[!?]|#{2,})|Err:\d{3}")
"""Matches what a spreadsheet shows for a formula that failed, such as `#REF!` or the German `#BEZUG!`."""
_TOTAL_LABEL = re.compile(r"[*_]*((.* |sub-?)?totals?( figures| points| cost)?|sum)[*_:=() \d]*", re.I)
"""Matches the label of a row of totals, such as `Total (6)`, or a subtotal's `Law Total`."""
_TOTAL_VALUE = re.compile(r"[*_$£€]*\d.*|=.+")
"""Matches what a row of totals has beside its label: a number, or a formula with no saved value."""
_RULE = re.compile(r"[-:=_*+|`\u2013\u2014\u2500 ]+")
"""Matches a cell of a line that is drawn across a table, such as Markdown's `|:---|---|`."""
_MOST_CHARACTERS_IN_LABEL = 100
_MOST_ITEMS_IN_CELL = MOST_FIGURES


@frozen
class Row:
    """One figure of a roster, with its side and its row's `number` in the spreadsheet."""

    number: int
    side: str
    figure: FigureSpec


@frozen
class Roster:
    """The figures of one spreadsheet. With no Side column, they form one side named after the file."""

    path: Path
    rows: tuple[Row, ...]
    headings: Mapping[str, str]
    """The heading of each recognised column, by the figure key that the column gives."""
    notes: tuple[str, ...] = ()
    """Warnings for the user, such as of a column that is ignored."""

    @property
    def notes_on_figures(self) -> tuple[str, ...]:
        """The `notes`, and a warning for those who will play with the figures if none can have a weapon."""
        unarmed = f"{self.path}: it has no Weapons column, so its figures are unarmed"
        return self.notes if "weapons" in self.headings else (*self.notes, unarmed)

    def scenario(self) -> Scenario:
        """Return a scenario with the roster's sides and no table."""
        names = dict.fromkeys(row.side for row in self.rows)
        sides = tuple(SideSpec(name=name, figures=self.figures(name)) for name in names)
        return Scenario(name=self.path.stem, sides=sides)

    def figures(self, side: str) -> tuple[FigureSpec, ...]:
        """Return the figures of the named side, or all the figures if the roster has no Side column."""
        if "side" not in self.headings:
            return tuple(row.figure for row in self.rows)
        side = look_up(f"side of {self.path.name}", side, dict.fromkeys(row.side for row in self.rows))
        return tuple(row.figure for row in self.rows if row.side == side)

    def blame(self, error: InputError) -> InputError:
        """Return the error with the roster's row and column, if the error is about one of its figures."""
        for row in self.rows:
            _, named, rest = error.place.partition(f"figures[{row.figure.name[:60]!r}]")
            if named:
                own = re.match(r"unknown (weapon|class) .*; choose from", error.cause)
                advice = "; or give the --variant that has it" if own else ""
                cause = InputError(error.cause + advice, place=rest.lstrip("."))
                return _error_at_row(row.number, self.headings, cause).under(source=str(self.path))
        return error


def is_roster(path: str | Path) -> bool:
    """Return whether the file's name is that of a spreadsheet."""
    return Path(path).suffix.lower() in SPREADSHEET_SUFFIXES and not is_toml(path)


def read_roster(path: Path, catalog: Catalog | None = None, skipped: Collection[str] = ()) -> Roster:
    """Read a CSV or xlsx roster. The figure keys of `catalog`'s plugins are accepted as extra columns.

    `skipped` has the places of earlier errors, to read past: rows, cells and headings.
    """
    lists = column_keys(catalog or Catalog.installed())
    try:
        sheets, notes = read_sheets(path)
        found = sheets_with_headings(sheets, lists)
        _, number, headings, sheet = max(found, key=lambda each: each[0])
        columns = read_columns(number, headings, lists, notes, skipped)
        named = {key: headings[index] for index, key in columns.items()}
        sheet = _without_skipped(_figure_rows(sheet, headings, columns, notes), named, columns, skipped)
        rows = tuple(_read_rows(path, sheet, headings, columns, lists))
        if not rows:
            raise InputError("there are no figures under its headings", place=f"row {number}")
    except InputError as error:
        raise error.under(source=str(path)) from None
    if sum(score > 1 for score, *_ in found) > 1:
        notes.append(f"several sheets have figures, and only the one with {rows[0].figure.name} is read")
    return Roster(path, rows, named, tuple(f"{path}: {note}" for note in notes))


def with_absolute_portrait(figure: FigureSpec, folder: Path) -> FigureSpec:
    return evolve(figure, portrait=os.path.abspath(folder / figure.portrait)) if figure.portrait else figure


def _without_skipped(
    sheet: Sheet, named: Mapping[str, str], columns: Mapping[int, str], skipped: Collection[str]
) -> Sheet:
    """Yield the rows that are not `skipped`, with their `skipped` cells emptied."""
    for number, cells in sheet:
        emptied = [i for i, key in columns.items() if f"row {number}, column {named[key]}" in skipped]
        if f"row {number}" not in skipped:
            yield number, ["" if i in emptied else cell for i, cell in enumerate(cells)] if emptied else cells


def _figure_rows(sheet: Sheet, headings: list[str], columns: Mapping[int, str], notes: list[str]) -> Sheet:
    """Yield the rows that are meant as figures, and add to `notes` the totals and errors that are not."""
    set_aside: dict[str, list[str]] = {}
    for number, cells in sheet:
        read = {i: cells[i] for i in columns if i < len(cells) and cells[i]}
        own = [cell for cell in read.values() if not isinstance(cell, MergedCell)]
        if not own or {i: one_line(cell) for i, cell in read.items()} == {i: headings[i] for i in columns}:
            continue
        if all(_RULE.fullmatch(cell) for cell in cells if cell):
            continue
        if all(map(_ERROR_VALUE.fullmatch, own)):
            set_aside.setdefault("a spreadsheet's error values", []).append(str(number))
        elif _is_total(next(filter(None, cells)), own):
            set_aside.setdefault("a total", []).append(str(number))
        else:
            yield number, cells
    for what, numbers in set_aside.items():
        shown = listing([*numbers[:10], f"{len(numbers) - 10} more"] if len(numbers) > 10 else numbers)
        notes.append(f"{f'rows {shown} are' if numbers[1:] else f'row {shown} is'} set aside as {what}")


def _is_total(first_cell: str, read: Sequence[str]) -> bool:
    """Return whether a row has a label such as `Total`, and only numbers in the cells that are `read`."""

    def is_label(cell: str) -> bool:
        return len(cell) <= _MOST_CHARACTERS_IN_LABEL and bool(_TOTAL_LABEL.fullmatch(cell))

    return any(map(is_label, (first_cell, *read))) and all(
        is_label(cell) or _TOTAL_VALUE.fullmatch(cell) or _ERROR_VALUE.fullmatch(cell) or cell in _BLANK_CELLS
        for cell in read
    )


def _read_rows(
    path: Path, sheet: Sheet, headings: list[str], columns: Mapping[int, str], lists: Mapping[str, bool]
) -> Iterator[Row]:
    """Yield a checked `Row` for each figure under the headings. `lists` says which keys take a list."""
    named = {key: headings[index] for index, key in columns.items()}
    sides: dict[str, str] = {}
    seen: dict[str, int] = {}
    only_side = "" if "side" in named else _side_named_for(path)
    for number, cells in sheet:
        given = {key: cells[i] for i, key in columns.items() if i < len(cells) and cells[i]}
        try:
            if len(seen) == MOST_FIGURES:
                raise InputError(f"too many figures; the limit is {MOST_FIGURES}")
            if stray := next(filter(None, cells[len(headings) :]), None):
                raise InputError(f"{stray[:40]!r} has no heading; put quotes round a cell that is a list")
            if isinstance(given.get("name"), MergedCell):
                raise InputError("it is merged with the row above; give each figure one row", place="name")
            for key, cell in given.items():
                if _ERROR_VALUE.fullmatch(cell):
                    raise InputError(
                        f"{cell[:40]} is a spreadsheet's error value; mend its formula", place=key
                    )
            given = {key: cell if lists[key] else one_line(cell) for key, cell in given.items()}
            for key in (key for key in ("name", "side") if key in named):
                if key not in given:
                    raise InputError(f"it is empty; each row needs a {key}", place=key)
                structure(SideSpec, {"name": given[key]}, place=key)
            side = given.pop("side", only_side)
            figure = structure(FigureSpec, _read_cells(given, lists))
            if (first := seen.setdefault(normalise(figure.name), number)) != number:
                raise InputError(f"row {first} has this name too; each figure needs its own", place="name")
        except InputError as error:
            raise _error_at_row(number, named, error) from None
        yield Row(
            number, sides.setdefault(normalise(side), side), with_absolute_portrait(figure, path.parent)
        )


def _side_named_for(path: Path) -> str:
    """Return the side of the figures in a roster that has no Side column."""
    try:
        return SideSpec(name=path.stem[:80]).name
    except ValueError:
        raise InputError("the file's name will not do for a side; rename it, or add a Side column") from None


def _read_cells(cells: Mapping[str, str], lists: Mapping[str, bool]) -> dict[str, Any]:
    """Convert a row's cells to figure keys, splitting lists and dropping blank cells."""
    values: dict[str, Any] = {}
    for key, cell in cells.items():
        if key == "name" or cell.lower() not in _BLANK_CELLS:
            values[key] = _list_items(cell, key) if lists[key] else cell
    if "hand" in values:
        values["hand"] = _HAND_SYNONYMS.get(normalise(values["hand"]), values["hand"])
    return values


def _list_items(cell: str, key: str) -> list[str]:
    """Split a cell that is a list. `key` is the cell's column, for an error."""
    found = _LIST_ITEM_PATTERN.findall(cell)
    if len(found) > _MOST_ITEMS_IN_CELL:
        raise InputError(f"it lists too many; the limit is {_MOST_ITEMS_IN_CELL}", place=key)
    items = (one_line(quoted).replace('""', '"') or bare.strip() for quoted, bare in found)
    return list(filter(None, items))


def _error_at_row(number: int, headings: Mapping[str, str], error: InputError) -> InputError:
    """Return `error` placed at row `number`, and at the column of the key that it is about, if any."""
    heading = headings.get(normalise(re.split(r"[.\[]", error.place)[0]))
    return InputError(error.cause, place=f"row {number}, column {heading}" if heading else f"row {number}")
