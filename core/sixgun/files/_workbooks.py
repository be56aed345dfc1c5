"""Reads the visible sheets of an xlsx workbook as rows of text."""

import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from sixgun.core import InputError

SAVE_AS_ADVICE = "save it as CSV or xlsx"
MOST_ROWS = 2**20

_MOST_UNPACKED_BYTES = 20 * 2**20
_MOST_XML_ELEMENTS = 500_000
_MOST_ROWS_IN_ALL_SHEETS = 4 * MOST_ROWS
_MOST_COLUMNS = 200
_BLANK_ROW = (None,) * _MOST_COLUMNS
_STYLES_PART = "xl/styles.xml"
_MAIN_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/")
"""Matches the start of a namespace of Strict Open XML, which openpyxl knows only by its usual name."""


class MergedCell(str):
    """The text of a merged cell, in a row below the first that it covers."""


def read_workbook(data: bytes) -> list[Iterator[tuple[int, list[str]]]]:
    """Return the rows of each visible sheet, each row as (row number, cells)."""
    try:
        import openpyxl
    except ImportError:
        raise InputError("reading a workbook needs openpyxl; install it, or save this as CSV") from None
    try:
        data = _simplified(_unpack(data))
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns about styles, which are not read
            shown, typed = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
                for values in (True, False)
            )
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise InputError(f"this is not an xlsx workbook, or is damaged; {SAVE_AS_ADVICE}") from None
    pairs, rows_read = zip(shown.worksheets, typed.worksheets, strict=True), itertools.count(1)
    return [_read_worksheet(one, other, rows_read) for one, other in pairs if one.sheet_state == "visible"]


def _unpack(data: bytes) -> dict[str, bytes]:
    """Return a workbook's parts by name. Raise if parsing them could exhaust memory or time."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
        raise InputError(f"it unpacks to over {_MOST_UNPACKED_BYTES >> 20} MB, which is the limit")
    parts, elements = {}, 0
    for part in archive.infolist():
        with archive.open(part) as file:
            parts[part.filename] = file.read(part.file_size)
        xml = parts[part.filename].replace(b"\0", b"")
        if b"<!ENTITY" in xml:
            raise InputError(f"it declares XML entities, as no spreadsheet does; {SAVE_AS_ADVICE}")
        elements += xml.count(b"<") - xml.count(b"</")
    if elements > _MOST_XML_ELEMENTS:
        raise InputError(
            f"it has too many cells (the limit is {_MOST_XML_ELEMENTS:,} XML elements); "
            "save the roster's sheet alone, as CSV"
        )
    return parts


def _simplified(parts: dict[str, bytes]) -> bytes:
    """Return a workbook of these parts that has the usual namespaces, and no styles but number formats."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, part in parts.items():
            part = _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part)
            archive.writestr(name, _number_formats_only(part) if name == _STYLES_PART else part)
    return data.getvalue()


def _number_formats_only(styles: bytes) -> bytes:
    """Return a stylesheet with only what tells a date from a number. openpyxl rejects many valid styles."""
    old, new = ElementTree.fromstring(styles), ElementTree.Element("styleSheet", xmlns=_MAIN_NAMESPACE)
    for group, tag in (("numFmts", "numFmt"), ("cellXfs", "xf")):
        kept = ElementTree.SubElement(new, group)
        for each in old.iterfind(f"{{*}}{group}/{{*}}{tag}"):
            ElementTree.SubElement(
                kept, tag, {k: v for k, v in each.items() if k in ("numFmtId", "formatCode")}
            )
    return bytes(ElementTree.tostring(new))


def _read_worksheet(shown: Any, typed: Any, rows_read: Iterator[int]) -> Iterator[tuple[int, list[str]]]:
    """Yield a sheet's rows that are not empty. A cell merged over several rows is in each of them.

    `shown` is the sheet with cached values, and `typed` with formulas. `rows_read` counts for all the sheets.
    """

    def rows(sheet: Any) -> Iterator[tuple[object, ...]]:
        sheet.reset_dimensions()  # some programs write them wrongly
        return itertools.islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), MOST_ROWS)

    try:
        merges, blank = _merged_cells(shown), None
        merged_above: dict[int, tuple[int, MergedCell]] = {}
        for number, (values, formulas) in enumerate(zip(rows(shown), rows(typed), strict=True), 1):
            if next(rows_read) > _MOST_ROWS_IN_ALL_SHEETS:
                raise InputError(
                    f"its sheets have over {_MOST_ROWS_IN_ALL_SHEETS:,} rows, which is the limit"
                )
            if formulas is blank or tuple(formulas) == _BLANK_ROW:
                blank = formulas  # openpyxl gives one object for all missing rows, which is quick to compare
                continue
            cells = ["" if f is None else _cell_text(v, f) for v, f in zip(values, formulas, strict=True)]
            for column, (last_row, text) in merged_above.items():
                if number <= last_row:
                    cells[column] = text
            for column, last_row in merges.get(number, ()):
                merged_above[column] = last_row, MergedCell(cells[column])
            yield number, cells
    except InputError:
        raise
    except Exception:
        raise InputError(f"the sheet {shown.title!r} is damaged; {SAVE_AS_ADVICE}") from None


def _merged_cells(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """Return the (first column's index, last row) of each merged cell of a sheet, by its first row."""
    from openpyxl.worksheet.cell_range import CellRange

    merges: dict[int, list[tuple[int, int]]] = {}
    with sheet._get_source() as xml:  # a read-only sheet has no public way to its merged cells
        for _, element in ElementTree.iterparse(xml):
            if element.tag == f"{{{_MAIN_NAMESPACE}}}mergeCell":
                left, top, _, bottom = CellRange(element.attrib["ref"]).bounds
                if left <= _MOST_COLUMNS:
                    merges.setdefault(top, []).append((left - 1, bottom))
            element.clear()
    return merges


def _cell_text(value: object, formula: object) -> str:
    """Return a cell's text. A formula is not run: it gives its cached value, or else its own text."""
    if value is None:
        value = formula if isinstance(formula, str) and '""' not in formula else ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    return text.replace("_x000D_", "\r")  # xlsx writes a carriage return so
