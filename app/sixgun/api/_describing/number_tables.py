"""Laying out a mix's numbers as tables of text.

A table has a `title`, `columns` and `rows`. Its `marks` say whose each cell of `rows` is, with None for a
cell that holds no number, and its `mark` is the commonest of them.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from sixgun.core import Rule, Ruleset, normalise, title

from .rule_text import ROW_SECTIONS, Key, PluginText, format_value, key_label, shared_numbers

Table = dict[str, Any]
_Cell = tuple[str, str | None]
"""The text of a cell, and its mark."""

SECTION_NOUNS = {"classes": "Class", "weapons": "Weapon", "terrain_kinds": "Terrain"}
"""What one row of each data section is called in a heading."""


def shared_tables(ruleset: Ruleset, texts: Sequence[PluginText]) -> list[Table]:
    """Return the tables of the core's numbers for classes, weapons and kinds of terrain.

    A number is a ruling, unless a sentence of `texts` states it and is marked otherwise.
    """
    marks = {key: mark for text in texts for key, mark in text.stated_marks.items() if mark != "R"}
    numbers = {key: value for key, value in shared_numbers(ruleset).items() if key[-1] != "called"}
    ranks = {name: row.rank for name, row in ruleset.classes.items()}
    numbers = dict(sorted(numbers.items(), key=lambda n: ranks[n[0][1]] if n[0][0] == "classes" else 0))

    def cell(key: Key, value: object) -> _Cell:
        return format_value(value), marks.get(key, "R")

    return [
        _grid_table((section,), numbers, cell, lambda key: key_label(key[2:])) for section in ROW_SECTIONS
    ]


def rule_table(name: str, rule: Rule, mark: str | None = None) -> Table | None:
    """Return the table that is written in a rule, titled `name`, or None if the rule has no table."""
    rows = [[(cell, mark) for cell in row] for row in rule.table[1:]]
    return _make_table(name, list(rule.table[0]), rows) | {"title": name} if rule.table else None


def plugin_tables(plugin_text: PluginText) -> Iterator[Table]:
    """Yield a plugin's tables: those of its rules, and then those of its numbers."""
    for id_, rule in plugin_text.plugin.data.rules.items():
        if table := rule_table(id_, rule, plugin_text.mark(("rules", normalise(id_)))):
            yield table
    yield from number_tables(plugin_text)


def number_tables(plugin_text: PluginText) -> Iterator[Table]:
    """Yield the tables of a plugin's options, and of its class and weapon numbers."""

    def cell(key: Key, value: object) -> _Cell:
        return plugin_text.table_cell(key, value), plugin_text.mark(key)

    def heading(key: Key) -> str:
        label = plugin_text.label(key, heading=True).label
        return label if key[0] == "options" or len(key) == 3 else key_label(key[2:])

    options = {key: value for key, value in plugin_text.numbers.items() if key[0] == "options"}
    groups: dict[Key, dict[Key, Any]] = {}
    for key, value in options.items():
        groups.setdefault(key[:2], {})[key] = value
    rows, tables = [], []
    for name, group in groups.items():
        lengths = {len(value) if isinstance(value, list) else 0 for value in group.values()}
        if all(len(key) == 4 for key in group):
            tables.append(_grid_table(name, group, cell, heading))
        elif len(group) > 1 and len(lengths) == 1 and lengths.pop() > 3:
            tables.append(chart_table(plugin_text, name))
        else:
            rows += [
                [
                    (plugin_text.label(key).label, None),
                    (plugin_text.with_unit(key, value), plugin_text.mark(key)),
                    (_citing_rule_ids(plugin_text, key), None),
                ]
                for key, value in group.items()
                if value is not None
            ]
    if rows:
        yield _make_table("options", ["Option", "Value", "Rule"], rows)
    yield from tables
    for section in ROW_SECTIONS:
        if any(key[0] == section for key in plugin_text.numbers):
            yield _grid_table((section,), plugin_text.numbers, cell, heading)


def chart_table(plugin_text: PluginText, option: Key) -> Table:
    """Return an option that holds lists of one length as a chart, with a column for each face of a die."""
    cells = [
        [(title(key_label(key[2:])), None), *((format_value(each), plugin_text.mark(key)) for each in row)]
        for key, row in plugin_text.numbers.items()
        if key[:2] == option
    ]
    return _make_table(option[1], ["", *map(str, range(1, len(cells[0])))], cells)


def _citing_rule_ids(plugin_text: PluginText, key: Key) -> str:
    """Return the IDs of the rules whose text states this number."""
    return ", ".join(dict.fromkeys(plugin_text.cited.get(key, ())))


def _make_table(name: str, columns: list[str], rows: Sequence[Sequence[_Cell]]) -> Table:
    marks = [[None if text in ("", "-") else mark for text, mark in row] for row in rows]
    counts = Counter(mark for row in marks for mark in row if mark)
    return {
        "title": title(key_label((name,))),
        "columns": columns,
        "rows": [[text for text, _ in row] for row in rows],
        "mark": max(counts, key=counts.__getitem__, default=None),
        "marks": marks,
    }


def _grid_table(
    under: Key, numbers: Mapping[Key, Any], shown: Callable[[Key, Any], _Cell], heading: Callable[[Key], str]
) -> Table:
    """Return a table with a row for each name below the key `under`.

    In a wide table, the columns that few rows use are merged into a last column, `Also`.
    """
    rows: dict[str, dict[str, Any]] = {}
    for key, value in numbers.items():
        if key[: len(under)] == under:
            rows.setdefault(key[len(under)], {})[heading(key).lower()] = value, shown(key, value)
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    used = Counter(column for row in rows.values() for column, (value, _) in row.items() if value)
    rare = [column for column in columns if len(columns) > 7 and 3 * used[column] <= len(rows)]
    kept = [column for column in columns if column not in rare and (used[column] or column != "like")]

    def cells(name: str, row: dict[str, Any]) -> list[_Cell]:
        also = {
            c if v is True else f"{c} {text}": mark for c, (v, (text, mark)) in row.items() if c in rare and v
        }
        own = [row[column][1] if column in row else ("-", None) for column in kept]
        least_sure = max(also.values(), default=None)
        return [(title(name), None), *own, *([("; ".join(also), least_sure)] if rare else [])]

    headings = [SECTION_NOUNS.get(under[0], ""), *map(title, kept), *(["Also"] if rare else [])]
    return _make_table(under[-1], headings, [cells(name, row) for name, row in rows.items()])
