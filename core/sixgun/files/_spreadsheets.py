"""Reads CSV and xlsx files as rows of text, and writes CSV."""

import csv
import io
import itertools
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sixgun.core import InputError

from ._text import decode, read_bytes

Sheet = Iterator[tuple[int, list[str]]]
"""The rows of one sheet that are not empty, each as (row number, cells)."""

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")

_MOST_UNPACKED_BYTES = 20 * 2**20
_MOST_ROWS = 2**20
_MOST_COLUMNS = 200
_SAVE_AS_ADVICE = "save it as CSV or xlsx"
_FORMULA_START = re.compile(r"'*[=+\-@]")
"""Matches the start of a cell that a spreadsheet would run as a formula, after any apostrophes."""


def read_sheets(path: Path) -> list[Sheet]:
    """Return a workbook's visible sheets, or a text file parsed once with each possible delimiter."""
    data = read_bytes(path)
    if data.startswith(b"PK\3\4"):
        return _read_workbook(data)
    if "\0" in (text := decode(data)[0]):
        raise InputError(f"this is not a spreadsheet that Sixgun can read; {_SAVE_AS_ADVICE}")
    return [_delimited_rows(text, delimiter) for delimiter in ",;\t|"]


def as_text(cell: str) -> str:
    """Return the cell with an apostrophe in front if a spreadsheet would run it as a formula."""
    return f"'{cell}" if _FORMULA_START.match(cell.lstrip()) else cell


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """Return the rows as CSV, beginning with the byte-order mark that Excel needs."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(as_text, row) for row in rows)
    return f"\ufeff{text.getvalue()}"


def _clean_cell(cell: str) -> str:
    """Return a cell with its spaces tidied, and without invisible marks or the apostrophe of `as_text`."""
    text = " ".join(unicodedata.normalize("NFC", cell).replace("\u200b", "").replace("\ufeff", "").split())
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text


def _delimited_rows(text: str, delimiter: str) -> Sheet:
    number = 0
    try:
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for number, cells in enumerate(rows, 1):
            if any(cell.count("\n") > 1 and cell.count(delimiter) > 3 for cell in cells):
                raise InputError('a quotation mark (") is never closed', place=f"row {number}")
            if any(tidy := [_clean_cell(cell) for cell in cells]):
                yield number, tidy
    except csv.Error as error:
        raise InputError(f"not valid CSV: {error}", place=f"row {number + 1}") from None


def _read_workbook(data: bytes) -> list[Sheet]:
    try:
        import openpyxl
    except ImportError:
        raise InputError("reading a workbook needs openpyxl; install it, or save this as CSV") from None
    try:
        _reject_unsafe_archive(zipfile.ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns about styles, which are not read
            shown, typed = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
                for values in (True, False)
            )
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise InputError(f"this is not an xlsx workbook, or is damaged; {_SAVE_AS_ADVICE}") from None
    pairs = zip(shown.worksheets, typed.worksheets, strict=True)
    return [_read_worksheet(one, other) for one, other in pairs if one.sheet_state == "visible"]


def _reject_unsafe_archive(archive: zipfile.ZipFile) -> None:
    """Raise if a workbook could exhaust memory, through its unpacked size or through XML entities."""
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > _MOST_UNPACKED_BYTES:
        raise InputError(f"it unpacks to over {_MOST_UNPACKED_BYTES >> 20} MB, which is the limit")
    for part in parts:
        with archive.open(part) as file:
            if b"<!ENTITY" in file.read(part.file_size).replace(b"\0", b""):
                raise InputError(f"it declares XML entities, as no spreadsheet does; {_SAVE_AS_ADVICE}")


def _read_worksheet(shown: Any, typed: Any) -> Sheet:
    """Yield a sheet's rows. `shown` is the sheet with cached values, and `typed` with formulas."""

    def rows(sheet: Any) -> Iterator[tuple[object, ...]]:
        sheet.reset_dimensions()  # some programs write them wrongly
        return itertools.islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), _MOST_ROWS)

    blank = (None,) * _MOST_COLUMNS
    try:
        for number, (values, formulas) in enumerate(zip(rows(shown), rows(typed), strict=True), 1):
            if tuple(formulas) != blank and any(cells := list(map(_cell_text, values, formulas))):
                yield number, cells
    except Exception:
        raise InputError(f"the sheet {shown.title!r} is damaged; {_SAVE_AS_ADVICE}") from None


def _cell_text(value: object, formula: object) -> str:
    """Return a cell's text. A formula is not run: it gives its cached value, or else its own text."""
    if value is None:
        value = formula if isinstance(formula, str) and '""' not in formula else ""
    return _clean_cell(str(int(value) if isinstance(value, float) and value.is_integer() else value))
