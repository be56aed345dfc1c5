"""Lays out a rulebook's tables and options as a one-page quick reference."""

import math
from collections.abc import Mapping
from typing import Any

from sixgun.core import Ruleset, title

from ._text_fitting import count_lines, width_in_ems

Table = dict[str, Any]
"""A table of the rulebook, with a `title`, `columns` and `rows`."""

_PAGE_COLUMNS = 3
_LAYOUTS = [(10 - step / 4, False) for step in range(10)] + [(9 - step / 4, True) for step in range(15)]
"""The layouts to try, in order: a type size, and whether options run together as a paragraph."""
_SANS_WIDTH_FACTOR = 0.88
"""The width of the reference's sans-serif type, as a share of what `width_in_ems` estimates."""
_ROW_HEIGHT_EMS = 1.45
_COLUMN_GAP_EMS = 1.5
_LONGEST_UNWRAPPED_CELL = 24
"""A cell of up to this many characters is kept on one line."""


def reference(book: Mapping[str, Any], rules: Ruleset, width: float, height: float) -> dict[str, Any]:
    """Return the first layout that fits `width` by `height` points. Its `fits` is false if none does."""
    tables, options = [_terrain_table(book, rules)], []
    by_row: dict[str, list[Table]] = {"Classes": [], "Weapons": []}
    awake = [plugin.name for plugin in rules.awake]
    for plugin in (each for each in book["plugins"] if each["name"] in awake):
        for table in plugin["tables"]:
            if table["title"] == "Options":
                options.append({"title": title(plugin["name"]), "rows": table["rows"]})
            elif table["title"] in by_row:
                by_row[table["title"]].append(table)
            else:
                tables.append(table | {"title": f"{title(plugin['name'])}: {table['title'].lower()}"})
    tables = [t for t in (*map(_join_tables, filter(None, by_row.values())), *tables) if t["rows"]]
    for size, run_on in _LAYOUTS:
        column = (width / size - _COLUMN_GAP_EMS * (_PAGE_COLUMNS - 1)) / _PAGE_COLUMNS
        wide = [table for table in tables if _total_width(table) > column]
        narrow = [table for table in tables if table not in wide]
        table_rows = _pack_into_rows(wide, width / size)
        tall = sum(max(_table_height(table, width / size) for table in table_row) for table_row in table_rows)
        blocks = [_table_height(table, column) for table in narrow]
        listed = sum(2.4 + _options_height(each["rows"], column, run_on) for each in options)
        tall += (sum(blocks) + listed + max(blocks, default=0) / 2) / _PAGE_COLUMNS + 1
        if fits := tall * size <= height and all(_total_width(t, least=True) <= width / size for t in wide):
            break
    return {
        "size": size,
        "run_on": run_on,
        "shelves": table_rows,
        "narrow": narrow,
        "options": options,
        "fits": fits,
    }


def _terrain_table(book: Mapping[str, Any], rules: Ruleset) -> Table:
    """Return the terrain table, cut down to the kinds that the scenario uses, if it has terrain."""
    table: Table = next(each for each in book["tables"] if each["columns"][0] == "Terrain")
    used = {title(piece.kind) for piece in rules.scenario.terrain} if rules.scenario else set()
    return table | {"rows": [row for row in table["rows"] if not used or row[0] in used]}


def _join_tables(tables: list[Table]) -> Table:
    """Join several plugins' tables that have the same rows, and drop the empty columns."""
    columns = [tables[0]["columns"][0], *(name for table in tables for name in table["columns"][1:])]
    rows = [
        [parts[0][0], *(cell for part in parts for cell in part[1:])]
        for parts in zip(*(table["rows"] for table in tables), strict=True)
    ]
    kept = [cells for cells in zip(columns, *rows, strict=True) if set(cells[1:]) - {"-", ""}]
    columns, *rows = map(list, zip(*kept, strict=True))
    return {"title": tables[0]["title"], "columns": columns, "rows": rows}


def _column_widths(table: Table, least: bool = False) -> list[float]:
    """Return each column's width in ems, with headings wrapped. With `least`, long cells wrap too."""
    widths = []
    for heading, *cells in zip(table["columns"], *table["rows"], strict=True):
        parts = [
            part
            for cell in cells
            for part in (cell.split() if least and len(cell) > _LONGEST_UNWRAPPED_CELL else [cell])
        ]
        widths.append(0.6 + _SANS_WIDTH_FACTOR * max(map(width_in_ems, [*heading.split(), *parts, ""])))
    return widths


def _total_width(table: Table, least: bool = False) -> float:
    return sum(_column_widths(table, least))


def _pack_into_rows(tables: list[Table], room: float) -> list[list[Table]]:
    """Pack tables into rows, each of which is at most `room` ems wide."""
    table_rows: list[list[Table]] = []
    for table in tables:
        fits = (
            s
            for s in table_rows
            if sum(_total_width(t) + _COLUMN_GAP_EMS for t in s) + _total_width(table) <= room
        )
        if (table_row := next(fits, None)) is None:
            table_rows.append(table_row := [])
        table_row.append(table)
    return table_rows


def _table_height(table: Table, room: float) -> float:
    """Return a table's height in ems, after narrowing its columns in proportion to fit `room`."""
    most, least = _column_widths(table), _column_widths(table, least=True)
    share = min(1.0, max(0.0, room - sum(least)) / ((sum(most) - sum(least)) or 1.0))
    widths = [
        (low + share * (high - low) - 0.55) / _SANS_WIDTH_FACTOR
        for low, high in zip(least, most, strict=True)
    ]
    rows = [max(1, *map(count_lines, row, widths)) for row in (table["columns"], *table["rows"])]
    return 2.5 + sum(_ROW_HEIGHT_EMS + 1.15 * (count - 1) for count in rows)


def _options_height(rows: list[list[str]], room: float, run_on: bool) -> float:
    """Return the height in ems of options in a column `room` ems wide. `run_on` makes them one paragraph."""
    if run_on:
        return 1.25 * count_lines(
            " ".join(f"{name} {value};" for name, value, _ in rows), room / _SANS_WIDTH_FACTOR
        )
    return _ROW_HEIGHT_EMS * sum(
        math.ceil(_SANS_WIDTH_FACTOR * width_in_ems(" ".join(row)) / (room - 1)) for row in rows
    )
