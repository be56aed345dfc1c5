"""Reads CSV and xlsx files as rows of text, and writes CSV."""

import csv
import functools
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sixgun.core import InputError

from ._text import decode, read_bytes
from ._workbooks import MOST_ROWS, SAVE_AS_ADVICE, MergedCell, read_workbook

Sheet = Iterator[tuple[int, list[str]]]
"""The rows of one sheet that are not empty, each as (row number, cells). A cell may have several lines."""

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")

_MOST_CELLS_IN_ROW = 2**14
_MOST_FILLED_CELLS = 100_000
_MOST_CHARACTERS = 5 * 2**20
_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
_FORMULA_START = re.compile(r"'*[=+\-@]")
"""Matches the start of a cell that a spreadsheet would run as a formula, after any apostrophes."""


def read_sheets(path: Path) -> tuple[list[Sheet], list[str]]:
    """Return a workbook's visible sheets, or a text file parsed once with each delimiter; and any notes."""
    data = read_bytes(path)
    if data.startswith(b"PK\3\4"):
        return list(map(_clean_rows, read_workbook(data))), []
    if data.startswith(_XLS_SIGNATURE):
        raise InputError(f"this is an old xls workbook, or has a password; {SAVE_AS_ADVICE}, with none")
    text, notes = decode(data)
    if "\0" in text:
        raise InputError(f"this is not a spreadsheet that Sixgun can read; {SAVE_AS_ADVICE}")
    if text.count("\n") > MOST_ROWS:
        raise InputError(f"it has over {MOST_ROWS:,} lines, which is the limit")
    lines = io.StringIO(f"{text.rstrip()}\n").readlines()
    return [_clean_rows(_delimited_rows(lines, delimiter)) for delimiter in ",;\t|"], notes


def as_text(cell: str) -> str:
    """Return the cell with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{cell}" if _FORMULA_START.match(cell.lstrip()) else cell


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """Return the rows as CSV, beginning with the byte-order mark that Excel needs."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(as_text, row) for row in rows)
    return f"\ufeff{text.getvalue()}"


def _clean_rows(rows: Sheet) -> Sheet:
    """Yield the rows that have any text, with their cells tidied. Raise where a sheet passes a limit."""
    filled = characters = 0
    for number, cells in rows:
        filled += len(cells) - cells.count("")
        characters += sum(map(len, cells))
        for count, most, what in (
            (len(cells), _MOST_CELLS_IN_ROW, "cells in a row"),
            (filled, _MOST_FILLED_CELLS, "filled cells"),
            (characters, _MOST_CHARACTERS, "characters"),
        ):
            if count > most:
                raise InputError(f"too many {what}; the limit is {most:,}", place=f"row {number}")
        if any(tidy := [cell and _clean_cell(cell) for cell in cells]):
            yield number, tidy


def _clean_cell(cell: str) -> str:
    """Return a cell without spare spaces, empty lines, invisible marks or the apostrophe of `as_text`."""
    lines = unicodedata.normalize("NFC", cell).replace("\u200b", "").replace("\ufeff", "").splitlines()
    text = "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
    text = text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text
    return MergedCell(text) if isinstance(cell, MergedCell) else text


def _delimited_rows(lines: list[str], delimiter: str) -> Sheet:
    """Yield the rows of CSV that are not empty.

    A row whose quotes hold a line break must be strict CSV, since an open quote swallows the rows below it.
    That check leaves out spaces after a closing quote, and a nickname that opens a cell: `"Doc" Holliday`.
    """
    reader = functools.partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    padding = re.compile(f'(?<=") +(?=[{delimiter}\n])')
    nickname = re.compile(f'(?<![^{delimiter}]) *"[^"{delimiter}\n]+"[^"{delimiter}\n]')
    rows, number, start = reader(lines), 1, 0
    try:
        for cells in rows:
            if any(cells):
                if "\n" in "".join(cells):
                    unpadded = (padding.sub("", line) for line in lines[start : rows.line_num])
                    next(reader((nickname.sub("_", line) for line in unpadded), strict=True))
                yield number, cells
            number, start = number + 1, rows.line_num
    except csv.Error as error:
        cause = 'a quotation mark (") is never closed, or text follows the one that closes it'
        if "field limit" in str(error):
            cause = f"a cell is over {csv.field_size_limit():,} characters, which is the limit"
            cause += '; is a quotation mark (") never closed?' * ('"' in lines[start])
        raise InputError(cause, place=f"row {number}") from None
