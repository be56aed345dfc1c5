"""The play sheet of one mix: its rules in short, by what a player is doing, as plain data."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import Factory, evolve, frozen

from sixgun.core import InputError, Plugin, PluginFault, Ruleset, Slot, normalise, structure, title
from sixgun.core._internal import Mix

from .._loading.setup import Rules, make_ruleset
from .number_tables import SECTION_NOUNS, Table, chart_table, number_tables, rule_table
from .rule_text import (
    ROW_SECTIONS,
    Key,
    PluginText,
    column_of,
    format_value,
    is_under,
    key_label,
    keys_named_in,
    path_key,
    shared_numbers,
)
from .rulebook import in_chapter_order
from .schema.files import paths_in_schema

_HEADINGS = (
    "Dice and cards",
    "The round",
    "Actions",
    "Shooting",
    "Fighting",
    "Wounds",
    "Nerve",
    "Conditions",
    "The table",
    "Winning",
)
"""The headings that plugins share, in order. A plugin's own headings follow them."""
_HEADING_OF_SLOT = {
    Slot.ACTIVATION: "The round",
    Slot.ATTACK: "Shooting",
    Slot.DAMAGE: "Wounds",
    Slot.MORALE: "Nerve",
}
_CHANGES_HEADING, _HOUSE_RULES_HEADING = "Also changed in this mix", "House rules"


@frozen
class Entry:
    """A paragraph of the play sheet, with the modifiers or the table that go under it."""

    name: str = ""
    text: str = ""
    modifiers: tuple[tuple[str, str], ...] = ()
    """The label and the signed value of each."""
    table: Table | None = None


@frozen(kw_only=True)
class _WrittenEntry:
    """One `[[sheet]]` of a plugin's data. The manual's page on the rulebook explains the keys."""

    under: str = ""
    name: str = ""
    text: str = ""
    rules: tuple[str, ...] = ()
    when: dict[str, Any] = Factory(dict)
    modifiers: tuple[str, ...] = ()
    chart: str = ""
    bands: tuple[str, str] | None = None
    columns: tuple[str, ...] = ()
    rows_with: str = ""

    @property
    def paths(self) -> list[Key]:
        """The paths of all the numbers that the entry states or depends on."""
        listed = [
            *self.when,
            *self.modifiers,
            *(self.bands or ()),
            *self.columns,
            *filter(None, [self.chart]),
        ]
        return [*keys_named_in(f"{self.name} {self.text}"), *map(path_key, listed)]


def play_sheet(ruleset: Ruleset) -> dict[str, list[Entry]]:
    """Return the entries of a mix's play sheet, by heading, without secret rules or sleeping add-ons."""
    awake = [plugin for plugin in in_chapter_order(ruleset) if plugin in ruleset.awake]
    shipped = make_ruleset(ruleset.catalog, Mix(ruleset.mix.chosen))
    sections: dict[str, list[Entry]] = {heading: [] for heading in _HEADINGS}
    changes, stated = list[Entry](), list[Key]()
    for plugin in sorted(awake, key=lambda plugin: plugin.manifest.slot is None):
        try:
            sheet = _PluginSheet(plugin, ruleset)
        except InputError as error:
            raise PluginFault(plugin.name, f"its play sheet cannot be made: {error}") from None
        for heading, entry in sheet.entries():
            known = next((each for each in sections if normalise(each) == normalise(heading)), heading)
            sections.setdefault(known, []).append(entry)
        changes += sheet.unstated_changes(shipped)
        stated += sheet.stated
    sections.setdefault(_CHANGES_HEADING, []).extend([*_changed_rows(ruleset, shipped, stated), *changes])
    sections.setdefault(_HOUSE_RULES_HEADING, []).extend(
        Entry(name, rule.text, table=_untitled(rule_table(name, rule)))
        for name, rule in ruleset.house_rules.items()
        if rule.secret is None
    )
    return {heading: entries for heading, entries in sections.items() if entries}


def check_sheet(plugin: Plugin, rules: Rules) -> None:
    """Raise `InputError` if a plugin's `labels`, `written` or `sheet` name something that it lacks."""
    if not (plugin.data.labels or plugin.data.sheet or plugin.manifest.written):
        return
    try:  # only a plugin in play has all its numbers for classes and weapons
        ruleset = evolve(rules, add=(*rules.add, *plugin.manifest.needs, plugin.name)).ruleset()
    except InputError:
        ruleset = rules.ruleset()
    labels = _PluginSheet(plugin, ruleset).text.stray_labels()
    for place, paths in (("labels", labels), ("written", [p for p in plugin.manifest.written if "." in p])):
        for path in paths:
            if path_key(path) not in paths_in_schema(plugin, rules.catalog):
                raise InputError(f"{path!r} names none of the plugin's numbers or keys", place=place)


def _changed_rows(ruleset: Ruleset, shipped: Ruleset, stated: Sequence[Key]) -> Iterator[Entry]:
    """Yield an entry for each class, weapon and kind of terrain that the mix adds, or changes in the core."""
    was, now, unused = shared_numbers(shipped), shared_numbers(ruleset), _unused_rows(ruleset)
    said = {key[:2]: [f"like {key_label((now[key],))}"] for key in now if key[2] == "like" and key not in was}
    for key in _unstated_changes(was, now, ruleset, stated):
        if key[2] not in ("like", "called"):
            said.setdefault(key[:2], []).append(f"{key_label(key[2:])} {format_value(now[key])}")
    for row, words in said.items():
        if row not in unused:
            yield Entry(title(row[1]), f"{'; '.join(words).capitalize()}.")


def _unstated_changes(
    was: Mapping[Key, Any], now: Mapping[Key, Any], ruleset: Ruleset, stated: Sequence[Key]
) -> Iterator[Key]:
    """Yield each key that has changed and is not `stated`. A new row is compared with the one it is like."""
    for key, value in now.items():
        like = getattr(ruleset, key[0])[key[1]].lineage[1:2] if key[0] in ROW_SECTIONS else ()
        usual = was[key] if key in was else now.get((key[0], *like, *key[2:])) if like else None
        if value != usual and not any(is_under(key, path) for path in stated):
            yield key


def _untitled(table: Table | None) -> Table | None:
    return table and table | {"title": ""}


class _PluginSheet:
    """One plugin's part of a play sheet. A mistake in its `sheet` raises `InputError`."""

    def __init__(self, plugin: Plugin, ruleset: Ruleset) -> None:
        self.text = PluginText(plugin, ruleset)
        self._plugin, self._ruleset = plugin, ruleset
        numbers = shared_numbers(ruleset)
        for name in plugin.manifest.needs:
            numbers |= PluginText(ruleset.catalog.get(name), ruleset).numbers
        self._numbers = numbers | self.text.numbers
        self._written = structure(tuple[_WrittenEntry, ...], plugin.data.sheet, place="sheet")
        for number, entry in enumerate(self._written, 1):
            if cause := self._mistake_in(entry):
                raise InputError(cause, place=f"sheet[{number}]")
        self._shown = [entry for entry in self._written if self._applies(entry)]
        self._covered = {id_ for entry in self._written for id_ in entry.rules}
        unused = _unused_rows(ruleset)
        self._numbers = {key: value for key, value in self._numbers.items() if key[:2] not in unused}

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Yield each entry under its heading: the plugin's own, and then the rules that they do not cover.

        A plugin that has no entries of its own also gets the rulebook's tables of its numbers.
        """
        plugin, slot = self._plugin, self._plugin.manifest.slot
        usual = _HEADING_OF_SLOT[slot] if slot else title(plugin.name)
        for written in self._shown:
            if (entry := self._filled(written)) != Entry():
                yield written.under or usual, entry
        for id_, rule in plugin.data.rules.items():
            if id_ not in self._covered:
                text = self.text.fill(rule.text, self._numbers)
                yield usual, Entry(id_, text, table=_untitled(rule_table(id_, rule)))
        if not self._written:
            if not plugin.data.rules:
                yield usual, Entry(text=plugin.manifest.summary)
            yield from ((usual, Entry(table=table)) for table in number_tables(self.text))

    @property
    def stated(self) -> list[Key]:
        """The paths of the numbers that the entries state or depend on."""
        rules = (rule.text for id_, rule in self._plugin.data.rules.items() if id_ not in self._covered)
        return [*(path for entry in self._shown for path in entry.paths), *keys_named_in(" ".join(rules))]

    def unstated_changes(self, shipped: Ruleset) -> Iterator[Entry]:
        """Yield an entry for each of the plugin's numbers that differs from `shipped`, but is not stated."""
        was = PluginText(self._plugin, shipped).numbers
        now = {key: value for key, value in self.text.numbers.items() if key in self._numbers}
        for key in _unstated_changes(was, now, self._ruleset, self.stated) if self._written else ():
            words = f"{self.text.with_unit(key, now[key])}. {self.text.label(key).help}"
            yield Entry(self.text.full_name(key), words.strip())

    def _mistake_in(self, entry: _WrittenEntry) -> str | None:
        """Return what is wrong with an entry, or None if nothing is."""
        for id_ in entry.rules:
            if id_ not in self._plugin.data.rules:
                return f"the plugin has no rule {id_!r}"
        for path in entry.paths:
            if path not in self._numbers and not any(is_under(key, path) for key in reversed(self._numbers)):
                return f"{'.'.join(path).removeprefix('options.')!r} names none of the plugin's numbers"
        for name in (*entry.when, *entry.modifiers):
            kinds = object if name in entry.when else int | float
            if path_key(name) not in self._numbers or not isinstance(self._numbers[path_key(name)], kinds):
                return f"{name!r} is not a single number"
        for name in (*(entry.bands or ()), *entry.columns):
            if "*" not in path_key(name) or not (column := column_of(path_key(name), self._numbers)):
                return f"{name!r} is not a column, as 'weapons.*.reach' is"
            if name not in entry.columns and not all(isinstance(each, list) for each in column.values()):
                return f"{name!r} is not a column of lists, as `bands` needs"
        if entry.rows_with and not any(key[-1] == normalise(entry.rows_with) for key in self._numbers):
            return f"no row has the key {entry.rows_with!r}"
        chart = [value for key, value in self.text.numbers.items() if key[:-1] == path_key(entry.chart)]
        lengths = {len(row) if isinstance(row, list) else 0 for row in chart}
        if entry.chart and (len(lengths) != 1 or 0 in lengths or entry.bands or entry.columns):
            return "a `chart` is an option that holds lists of one length, and is the entry's only table"
        return None

    def _applies(self, entry: _WrittenEntry) -> bool:
        return all(self._numbers[path_key(path)] == value for path, value in entry.when.items())

    def _filled(self, written: _WrittenEntry) -> Entry:
        """Return an entry with the mix's numbers. A modifier of 0 is left out."""
        modifiers = [
            (self.text.label(key).label, self._numbers[key]) for key in map(path_key, written.modifiers)
        ]
        chart = written.chart and chart_table(self.text, path_key(written.chart))
        return Entry(
            self.text.fill(written.name, self._numbers),
            self.text.fill(written.text, self._numbers),
            tuple((label, f"{value:+g}") for label, value in modifiers if value),
            _untitled(chart or self._table(written)),
        )

    def _table(self, entry: _WrittenEntry) -> Table | None:
        """Return the table of an entry's `bands` and `columns`. Rows that are alike are merged."""
        paths = [path_key(path) for path in (*(entry.bands or ()), *entry.columns)]
        names = self._row_names(paths[0], entry.rows_with) if paths else []
        if not names:
            return None
        columns = self._bands(paths[0], paths[1], names) if entry.bands else []
        for path in map(path_key, entry.columns):
            values = column_of(path, self._numbers)
            cells = [self.text.table_cell(path, values.get(name)) for name in names]
            columns.append([self.text.label(path, heading=True).label, *cells])
        headings, *rows = zip(*columns, strict=True)
        alike: dict[tuple[str, ...], list[str]] = {}
        for name, row in zip(names, rows, strict=True):
            alike.setdefault(row, []).append(title(key_label((name,))))
        return {
            "columns": [SECTION_NOUNS.get(paths[0][0], ""), *headings],
            "rows": [[", ".join(merged), *row] for row, merged in alike.items()],
        }

    def _row_names(self, path: Key, needed: str) -> list[str]:
        """Return the names of the rows of a column. With `needed`, only those in which that key is set."""
        under = path[: path.index("*")]
        names = column_of(path, self._numbers)
        return [name for name in names if not needed or self._numbers.get((*under, name, normalise(needed)))]

    def _bands(self, limits_path: Key, values_path: Key, names: list[str]) -> list[list[str]]:
        """Return a column, with its heading first, for each distance at which any row's band ends."""
        limits, values = column_of(limits_path, self._numbers), column_of(values_path, self._numbers)

        def cell(name: str, inches: float) -> str:
            band = bisect_left(limits[name], inches)
            return format_value(values[name][band] if band < len(values[name]) else None)

        ends = sorted({end for name in names for end in limits[name]})
        columns = [
            [f"\u2264{self.text.format_length(end)}", *(cell(name, end) for name in names)] for end in ends
        ]
        if any(len(values[name]) > len(limits[name]) for name in names):
            columns.append(["more", *(cell(name, math.inf) for name in names)])
        return columns


def _unused_rows(ruleset: Ruleset) -> set[Key]:
    """Return the classes and weapons that only sleeping add-ons bring, and the terrain that is not there."""
    scenario = ruleset.scenario
    if scenario is None:
        return set()
    figures = [figure for _, _, figure in scenario.figures()]
    used: Mapping[str, set[str]] = {
        "classes": {figure.class_ for figure in figures},
        "weapons": {weapon for figure in figures for weapon in figure.weapons},
        "terrain_kinds": {piece.kind for piece in scenario.terrain},
    }
    unused: set[Key] = {
        (section, name)
        for plugin in ruleset.plugins
        if plugin not in ruleset.awake
        for section in ROW_SECTIONS
        for name, row in getattr(plugin.data, section).items()
        if "like" in row
    }
    unused |= {("terrain_kinds", name) for name in ruleset.terrain_kinds if scenario.terrain}
    return {row for row in unused if row[1] not in used[row[0]]}
