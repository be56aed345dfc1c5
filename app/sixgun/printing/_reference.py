"""The numbers of a rulebook, gathered to fit one page."""

import math
from collections.abc import Mapping
from typing import Any

from sixgun.core import Ruleset, title

from ._fit import ems, lines

Table = dict[str, Any]

_COLUMNS = 3
_LAYOUTS = [(10 - step / 4, False) for step in range(10)] + [(9 - step / 4, True) for step in range(15)]
"""Sizes of type, and whether options run on in a paragraph or have a line each."""
_SANS = 0.88
_ROW = 1.45
_GAP = 1.5
_WHOLE = 24
"""A cell of so many characters is kept on one line."""


def reference(book: Mapping[str, Any], rules: Ruleset, width: float, height: float) -> dict[str, Any]:
    """The largest type at which it fits so many points. `fits` is false if none does."""
    tables, options = [_terrain(book, rules)], []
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
    tables = [t for t in (*map(_joined, filter(None, by_row.values())), *tables) if t["rows"]]
    for size, run_on in _LAYOUTS:
        column = (width / size - _GAP * (_COLUMNS - 1)) / _COLUMNS
        wide = [table for table in tables if _breadth(table) > column]
        narrow = [table for table in tables if table not in wide]
        shelves = _shelves(wide, width / size)
        tall = sum(max(_height(table, width / size) for table in shelf) for shelf in shelves)
        blocks = [_height(table, column) for table in narrow]
        listed = sum(2.4 + _options_height(each["rows"], column, run_on) for each in options)
        tall += (sum(blocks) + listed + max(blocks, default=0) / 2) / _COLUMNS + 1
        if fits := tall * size <= height and all(_breadth(t, least=True) <= width / size for t in wide):
            break
    return {
        "size": size,
        "run_on": run_on,
        "shelves": shelves,
        "narrow": narrow,
        "options": options,
        "fits": fits,
    }


def _terrain(book: Mapping[str, Any], rules: Ruleset) -> Table:
    """Only the kinds that are on the table, if there is a map."""
    table: Table = next(each for each in book["tables"] if each["columns"][0] == "Terrain")
    used = {title(piece.kind) for piece in rules.scenario.terrain} if rules.scenario else set()
    return table | {"rows": [row for row in table["rows"] if not used or row[0] in used]}


def _joined(tables: list[Table]) -> Table:
    """Several plugins' numbers for the same rows, side by side."""
    columns = [tables[0]["columns"][0], *(name for table in tables for name in table["columns"][1:])]
    rows = [
        [parts[0][0], *(cell for part in parts for cell in part[1:])]
        for parts in zip(*(table["rows"] for table in tables), strict=True)
    ]
    kept = [cells for cells in zip(columns, *rows, strict=True) if set(cells[1:]) - {"-", ""}]
    columns, *rows = map(list, zip(*kept, strict=True))
    return {"title": tables[0]["title"], "columns": columns, "rows": rows}


def _widths(table: Table, least: bool = False) -> list[float]:
    """In ems. Headings wrap; at the `least`, so do long cells."""
    widths = []
    for heading, *cells in zip(table["columns"], *table["rows"], strict=True):
        parts = [
            part for cell in cells for part in (cell.split() if least and len(cell) > _WHOLE else [cell])
        ]
        widths.append(0.6 + _SANS * max(map(ems, [*heading.split(), *parts, ""])))
    return widths


def _breadth(table: Table, least: bool = False) -> float:
    return sum(_widths(table, least))


def _shelves(tables: list[Table], room: float) -> list[list[Table]]:
    """Rows of tables that can stand side by side."""
    shelves: list[list[Table]] = []
    for table in tables:
        fits = (s for s in shelves if sum(_breadth(t) + _GAP for t in s) + _breadth(table) <= room)
        if (shelf := next(fits, None)) is None:
            shelves.append(shelf := [])
        shelf.append(table)
    return shelves


def _height(table: Table, room: float) -> float:
    """In ems. If it is too wide, its wide columns give up room in proportion."""
    most, least = _widths(table), _widths(table, least=True)
    share = min(1.0, max(0.0, room - sum(least)) / ((sum(most) - sum(least)) or 1.0))
    widths = [(low + share * (high - low) - 0.55) / _SANS for low, high in zip(least, most, strict=True)]
    rows = [max(1, *map(lines, row, widths)) for row in (table["columns"], *table["rows"])]
    return 2.5 + sum(_ROW + 1.15 * (count - 1) for count in rows)


def _options_height(rows: list[list[str]], room: float, run_on: bool) -> float:
    if run_on:
        return 1.25 * lines(" ".join(f"{name} {value};" for name, value, _ in rows), room / _SANS)
    return _ROW * sum(math.ceil(_SANS * ems(" ".join(row)) / (room - 1)) for row in rows)
