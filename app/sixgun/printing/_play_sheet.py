"""Chooses the largest type in which a mix's play sheet fits two pages. The measures are those of kit.css."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sixgun.api._internal import play_sheet
from sixgun.core import Ruleset

from ._text_fitting import count_lines, width_in_ems

Table = Mapping[str, Any]
"""A table of the rulebook, with `columns` and `rows`."""

_SIZES_POINTS = [10 - step / 4 for step in range(13)]
"""The sizes of type to try. The last, 7 points, is the smallest that can be read across a table."""
_PAGES, _COLUMNS = 2, 2
_COLUMN_GAP_POINTS, _HEADER_POINTS = 14, 56
_SANS_WIDTH_FACTOR = 0.86
"""The width of the sheet's sans-serif type, as a share of what `width_in_ems` estimates."""
_LINE_EMS, _ROW_PADDING_EMS, _CELL_PADDING_EMS, _HEADING_EMS, _ENTRY_GAP_EMS = 1.15, 0.2, 0.4, 2.6, 0.3
_FULLEST = 0.97
"""The share of the columns that may be filled, since fonts differ."""


def lay_out_play_sheet(rules: Ruleset, width: float, height: float) -> dict[str, Any]:
    """Return the play sheet for pages of `width` by `height` points.

    It has the `sections`, the type's `size`, whether it `fits`, and a function that gives a table's
    `table_size`. A sheet that does not fit has the smallest type, and runs on.
    """
    sections = play_sheet(rules)
    column = (width - _COLUMN_GAP_POINTS) / _COLUMNS
    for size in _SIZES_POINTS:
        heights = [height - _HEADER_POINTS] * _COLUMNS + [height] * _COLUMNS * (_PAGES - 1)
        blocks = _block_heights(sections, column / size)
        if fits := _fit_in_columns(blocks, [_FULLEST * each / size for each in heights]):
            break

    def table_size(table: Table) -> float | None:
        """Return the size at which a table fits its column. None is the smallest, with words broken."""
        widest = column / sum(_column_widths(table, least=True))
        return next((each for each in _SIZES_POINTS if each <= min(size, widest)), None)

    return {"sections": sections, "size": size, "fits": fits, "table_size": table_size}


def _block_heights(sections: Mapping[str, Sequence[Any]], room: float) -> Iterator[tuple[float, bool]]:
    """Yield each entry's height in ems, with any heading above it, and whether it must stay in one piece."""
    for entries in sections.values():
        for number, entry in enumerate(entries):
            words = f"{entry.name}. {entry.text}" if entry.name else entry.text
            tall = _ENTRY_GAP_EMS + _LINE_EMS * _lines(" ".join(words.split()), room)
            cells = [_lines(f"{label} {value}", (room - 1) / 2) for label, value in entry.modifiers]
            tall += sum(_row_height(cells[n : n + 2]) for n in range(0, len(cells), 2))
            tall += _table_height(entry.table, room) if entry.table else 0
            yield tall + _HEADING_EMS * (number == 0), bool(entry.table or cells or number == 0)


def _fit_in_columns(blocks: Iterator[tuple[float, bool]], heights: Sequence[float]) -> bool:
    """Return whether the blocks, in order, fit columns of these heights."""
    left, *rest = heights
    for tall, whole in blocks:
        while tall > left:
            if not rest:
                return False
            tall -= 0 if whole and tall <= rest[0] else max(0, left - _LINE_EMS)
            left, *rest = rest
        left -= tall
    return True


def _lines(text: str, room: float) -> int:
    return count_lines(text, room / _SANS_WIDTH_FACTOR)


def _row_height(lines_of_cells: Sequence[int]) -> float:
    return _ROW_PADDING_EMS + _LINE_EMS * max(1, *lines_of_cells)


def _column_widths(table: Table, least: bool = False) -> list[float]:
    """Return each column's width in ems with nothing wrapped, or with `least`, with every word wrapped."""
    return [
        _CELL_PADDING_EMS
        + _SANS_WIDTH_FACTOR
        * max(width_in_ems(part) for cell in cells for part in (cell.split() or [""] if least else [cell]))
        for cells in zip(table["columns"], *table["rows"], strict=True)
    ]


def _table_height(table: Table, room: float) -> float:
    """Return a table's height in ems, after narrowing its columns in proportion to fit `room`."""
    most, least = _column_widths(table), _column_widths(table, least=True)
    squeeze = min(1.0, room / sum(least))
    share = min(1.0, max(0.0, room - sum(least)) / ((sum(most) - sum(least)) or math.inf))
    widths = [
        max(1.0, squeeze * low + share * (high - low) - _CELL_PADDING_EMS + 0.01)
        for low, high in zip(least, most, strict=True)
    ]
    rows = [list(map(_lines, row, widths)) for row in (table["columns"], *table["rows"])]
    return _ROW_PADDING_EMS + _LINE_EMS * bool(table.get("title")) + sum(map(_row_height, rows))
