"""The numbers of a mix, laid out as tables of words: each a `title`, `columns` and `rows`."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from sixgun.core import Rule, Ruleset, title

from .rule_text import ROWS, Key, Wording, plain, shared_numbers

Table = dict[str, Any]

NOUNS = {"classes": "Class", "weapons": "Weapon", "terrain_kinds": "Terrain"}


def words(key: Key) -> str:
    return " ".join(key).replace("-", " ").replace("_", " ")


def shared_tables(ruleset: Ruleset) -> list[Table]:
    numbers = {key: value for key, value in shared_numbers(ruleset).items() if key[-1] != "called"}
    ranks = {name: row.rank for name, row in ruleset.classes.items()}
    numbers = dict(sorted(numbers.items(), key=lambda n: ranks[n[0][1]] if n[0][0] == "classes" else 0))
    return [_grid((section,), numbers, lambda _, value: plain(value)) for section in ROWS]


def rule_table(name: str, rule: Rule) -> Table | None:
    rows = [list(row) for row in rule.table]
    return {"title": name, "columns": rows[0], "rows": rows[1:]} if rows else None


def plugin_tables(wording: Wording) -> Iterator[Table]:
    """Its rules' tables, its plain options, its options that are tables, and its classes and weapons."""
    yield from filter(None, (rule_table(id_, rule) for id_, rule in wording.plugin.data.rules.items()))
    options = {key: value for key, value in wording.numbers.items() if key[0] == "options"}
    groups: dict[Key, dict[Key, Any]] = {}
    for key, value in options.items():
        groups.setdefault(key[:2], {})[key] = value
    rows, tables = [], []
    for name, group in groups.items():
        lengths = {len(value) if isinstance(value, list) else 0 for value in group.values()}
        if all(len(key) == 4 for key in group):
            tables.append(_grid(name, group, wording.shown))
        elif len(group) > 1 and len(lengths) == 1 and (faces := lengths.pop()) > 3:
            cells = [[title(words(key[2:])), *map(plain, row)] for key, row in group.items()]
            tables.append(_table(name[1], ["", *map(str, range(1, faces + 1))], cells))
        else:
            rows += [
                [title(words(key[1:])), wording.shown(key, value), _citations(wording, key)]
                for key, value in group.items()
                if value is not None
            ]
    if rows:
        yield _table("options", ["Option", "Value", "Rule"], rows)
    yield from tables
    for section in ROWS:
        if any(key[0] == section for key in wording.numbers):
            yield _grid((section,), wording.numbers, wording.shown)


def _citations(wording: Wording, key: Key) -> str:
    return ", ".join(dict.fromkeys(wording.cited.get(key, ())))


def _table(name: str, columns: list[str], rows: list[list[str]]) -> Table:
    return {"title": title(words((name,))), "columns": columns, "rows": rows}


def _grid(under: Key, numbers: Mapping[Key, Any], shown: Callable[[Key, Any], str]) -> Table:
    """A row for each name. In a wide table, the columns that few rows use are gathered into a last one."""
    rows: dict[str, dict[str, Any]] = {}
    for key, value in numbers.items():
        if key[: len(under)] == under:
            rows.setdefault(key[len(under)], {})[words(key[len(under) + 1 :])] = (value, shown(key, value))
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    used = Counter(column for row in rows.values() for column, (value, _) in row.items() if value)
    rare = [column for column in columns if len(columns) > 7 and 3 * used[column] <= len(rows)]
    kept = [column for column in columns if column not in rare and (used[column] or column != "like")]

    def cells(name: str, row: dict[str, Any]) -> list[str]:
        also = [c if v is True else f"{c} {text}" for c, (v, text) in row.items() if c in rare and v]
        own = [row[column][1] if column in row else "-" for column in kept]
        return [title(name), *own, *(["; ".join(also)] if rare else [])]

    headings = [NOUNS.get(under[0], ""), *map(title, kept), *(["Also"] if rare else [])]
    return _table(under[-1], headings, [cells(name, row) for name, row in rows.items()])
