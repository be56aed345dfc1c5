"""A plugin's rules and numbers in words: `{placeholders}` filled in from a mix, and each number's label."""

import functools
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import attrs

from sixgun.core import Plugin, Ruleset, listing, normalise, structure, title
from sixgun.core._internal import merge, unstructure
from sixgun.files._internal import flatten

from .marks import LEGEND, sentences

Key = tuple[str, ...]
"""The path to one number: `("options", "cover", "solid")`, `("weapons", "pistol", "ranges")`."""

ROW_SECTIONS = {"classes": "class_row", "weapons": "weapon_row", "terrain_kinds": ""}
"""The data sections that hold rows, each with the `Manifest` field that gives a plugin's row class."""

_PLACEHOLDER = re.compile(r'\{(?P<paths>[\w.|*-]+)(?::(?P<form>[^{}]+))?\}(?P<inches>")?')
"""Matches `{paths}` or `{paths:form}` in a rule's text, with any inch mark that follows."""
_PLACEHOLDER_OR_DISTANCE = re.compile(rf'{_PLACEHOLDER.pattern}|(?<![\w."])(?P<distance>\d+(?:\.\d+)?)"')
"""Matches a placeholder, or a distance that is written out, such as `6"`."""

_NO_BREAK_SPACE = "\xa0"

INCHES = "inches"
"""The unit that makes a number a distance, which is then shown in the mix's units."""


class Label(NamedTuple):
    """What a person is told of a number. `unit` may be a singular and a plural, as in `die/dice`."""

    label: str
    unit: str = ""
    help: str = ""

    def unit_for(self, value: object = None) -> str:
        """Return the form of the unit that follows `value`. By default, the plural."""
        one, _, many = self.unit.partition("/")
        return many if many and value not in (1, -1) else one


def shared_numbers(ruleset: Ruleset) -> dict[Key, Any]:
    """Return the core's numbers for every class, weapon and kind of terrain, by key."""
    numbers: dict[Key, Any] = {}
    for section in ROW_SECTIONS:
        for name, row in getattr(ruleset, section).items():
            numbers[section, name, "like"] = row.lineage[1] if row.lineage[1:] else None
            numbers |= dict(_flatten_numbers((section, name), row))
            del numbers[section, name, "lineage"]
    return numbers


class PluginText:
    """A plugin's rules and numbers as text, under one ruleset. The plugin need not be in play."""

    def __init__(self, plugin: Plugin, ruleset: Ruleset) -> None:
        self.plugin = plugin
        self.ruleset = ruleset
        self.numbers = dict(self._own_numbers())
        self.cited: dict[Key, list[str]] = {}
        """The IDs of the rules that state each number."""
        self.overrides: dict[Key, list[Key]] = {}
        """For a placeholder `{a|b}`, maps the option `a` to each `b` that it overrides when it is set."""
        self._labels = {path_key(path): label for path, label in plugin.data.labels.items()}
        self._distances: set[Key] = set()
        for id_, rule in plugin.data.rules.items():
            for found in _PLACEHOLDER.finditer(rule.text):
                keys = _placeholder_keys(found["paths"])
                self._distances.update(map(_column_key, keys if found["inches"] else ()))
                for key in keys:
                    self.cited.setdefault(key, []).append(id_)
                for first, second in itertools.pairwise(keys):
                    self.overrides.setdefault(first, []).append(second)
                    if self.numbers.get(first) is not None:
                        self.numbers[second] = self.numbers[first]

    def rules(self) -> list[dict[str, Any]]:
        """Return each rule's `id`, `mark`, `standing`, `source`, `text` and `sentences`, filled in."""
        numbers = shared_numbers(self.ruleset) | self.numbers
        return [
            {
                "id": id_,
                "mark": rule.mark,
                "standing": rule.standing,
                "source": rule.source or self.plugin.data.source,
                "text": self.fill(rule.text, numbers),
                "sentences": [
                    {"text": self.fill(text, numbers), "mark": mark} for text, mark in sentences(rule)
                ],
            }
            for id_, rule in self.plugin.data.rules.items()
        ]

    def fill(self, text: str, numbers: Mapping[Key, Any]) -> str:
        """Return `text` with `numbers` in its placeholders, and its distances in the mix's units."""

        def filled(found: re.Match[str]) -> str:
            if found["distance"]:
                return found[0] if self._uses_plain_inches else self.format_length(float(found["distance"]))
            key, form, distance = _placeholder_keys(found["paths"])[-1], found["form"] or "", found["inches"]
            if "*" in key and (column := column_of(key, numbers)):
                return self._format_column(column, form, bool(distance))
            value = numbers.get(key)
            return found[0] if value is None else self._format_for_sentence(value, form, bool(distance))

        return _PLACEHOLDER_OR_DISTANCE.sub(filled, text)

    def label(self, key: Key, *, heading: bool = False) -> Label:
        """Return a number's label, unit and help. One that the plugin does not label is called by its key.

        If one label is for a whole column, it names the number's row too, unless it is for a `heading`.
        """
        path = closest_path(key, self._labels) or key
        given = self._labels.get(path, {})
        if not (label := given.get("label")):
            label = title(key_label(key[-1:] if heading else key[1:]))
        elif "*" in path and not heading:
            rows = tuple(name for name, part in zip(key, path, strict=True) if part == "*")
            label = f"{label} ({key_label(rows)})"
        return Label(label, given.get("unit", ""), given.get("help", ""))

    def full_name(self, key: Key) -> str:
        """Return a number's label after its plugin's name, as in `my-plugin: move dice`."""
        label = self.label(key).label
        return f"{self.plugin.name}: {label[:1].lower()}{label[1:]}"

    def stray_labels(self) -> list[str]:
        """Return the paths in the plugin's `labels` that are not those of any of its numbers."""
        paths = self.plugin.data.labels
        return [path for path in paths if not any(_is_at(key, path_key(path)) for key in self.numbers)]

    def mark(self, key: Key) -> str:
        """Return whose a number is, or the table of a rule, whose key is `("rules", ID)`.

        The closest path in the plugin's `marks` decides, and else the sentences that state the number. Any
        other number is a ruling, unless every sentence of the plugin, or of the table's rule, has one mark.
        A class or weapon that the plugin has no row for borrows its numbers, which is a ruling too.
        """
        borrowed = key[0] in ROW_SECTIONS and key[1] not in getattr(self.plugin.data, key[0])
        listed = [
            (len(pattern), -pattern.count("*"), mark)
            for mark, paths in self.plugin.data.marks.items()
            for pattern in map(path_key, paths)
            if is_under(key, pattern)
        ]
        if listed and not borrowed:
            return max(listed)[-1]
        if borrowed or key in self.stated_marks:
            return self.stated_marks.get(key, "R")
        marks = {mark for id_, _, mark in self._sentences if key[0] != "rules" or key[1] == normalise(id_)}
        return (len(marks) == 1 and marks.pop()) or "R"

    @functools.cached_property
    def stated_marks(self) -> dict[Key, str]:
        """For each number that the rules state, the mark of the best-sourced sentence that does."""
        marks: dict[Key, str] = {}
        for wanted in reversed(LEGEND):
            for text in (text for _, text, mark in self._sentences if mark == wanted):
                for found in _PLACEHOLDER.finditer(text):
                    marks |= dict.fromkeys(_placeholder_keys(found["paths"]), wanted)
        return marks

    def has_numbers_at(self, path: str) -> bool:
        """Tell whether a path of the plugin's `marks` leads to any number, or to a rule's table."""
        tables = [("rules", normalise(id_)) for id_, rule in self.plugin.data.rules.items() if rule.table]
        return any(is_under(key, path_key(path)) for key in (*self.numbers, *tables))

    @functools.cached_property
    def _sentences(self) -> list[tuple[str, str, str | None]]:
        """The rule's ID, the text and the mark of each sentence of the plugin's rules."""
        return [(id_, *each) for id_, rule in self.plugin.data.rules.items() for each in sentences(rule)]

    def is_distance(self, key: Key) -> bool:
        """Tell whether a number's unit is inches, or a rule puts an inch mark after any in its column."""
        return _column_key(key) in self._distances or self.label(key).unit == INCHES

    def rules_stating(self, key: Key) -> list[str]:
        """Return the IDs of the rules whose text states this number, or else another in its column."""
        column = (
            id_ for other, ids in self.cited.items() if _column_key(other) == _column_key(key) for id_ in ids
        )
        return list(dict.fromkeys(self.cited.get(key) or column))

    def table_cell(self, key: Key, value: object) -> str:
        """Format a number for a table, with its unit if it is a distance."""
        if not (self.is_distance(key) and value):
            return format_value(value)
        return ", ".join(map(self.format_length, value if isinstance(value, list) else [value]))

    def with_unit(self, key: Key, value: object) -> str:
        """Format a number with whatever unit it has, as in `3 dice`."""
        unit = "" if self.is_distance(key) or value is None else self.label(key).unit_for(value)
        unit = f"({unit})" if unit and isinstance(value, list) else unit
        return f"{self.table_cell(key, value)} {unit}".rstrip()

    @property
    def _uses_plain_inches(self) -> bool:
        return (self.ruleset.units, self.ruleset.scale) == ("inches", 1)

    def format_length(self, inches: object) -> str:
        """Format a distance in the mix's units."""
        if self._uses_plain_inches or not isinstance(inches, int | float):
            return f'{format_value(inches)}"'
        return self.ruleset.length(inches)

    def _format_column(self, column: Mapping[str, Any], form: str, distance: bool) -> str:
        """Format each row's number, as in `Citizen 3, Gunman/Warrior 4`.

        Booleans give the names of the rows that are true, or with the form `not` of those that are false.
        """
        if all(isinstance(value, bool) for value in column.values()):
            return (
                listing(title(name) for name, value in column.items() if value != (form == "not")) or "none"
            )
        rows: dict[str, list[str]] = {}
        for name, value in column.items():
            rows.setdefault(self._format_for_sentence(value, form, distance), []).append(title(name))
        return ", ".join(f"{'/'.join(names)}{_NO_BREAK_SPACE}{value}" for value, names in rows.items())

    def _format_for_sentence(self, value: object, form: str, distance: bool) -> str:
        """Format a number for a rule's text. `form` is what follows the colon in its placeholder."""
        if isinstance(value, list):
            if form == "faces":
                return _format_by_die_face(value)
            words = [self._format_for_sentence(each, form, distance) for each in value]
            return listing(words, "or" if form == "or" else "and") or "none"
        one, choice, many = form.partition("/")
        if isinstance(value, bool) and choice:
            return one if value else many
        if distance:
            return self.format_length(value)
        if choice:
            return f"{format_value(value)} {one if value == 1 else many}"
        if isinstance(value, int | float) and form in ("+", "%"):
            return f"{value:+g}" if form == "+" else f"{value * 100:g}%"
        return format_value(value)

    def _own_numbers(self) -> Iterator[tuple[Key, Any]]:
        """Yield the key and value of each of the plugin's options, class numbers and weapon numbers."""
        manifest, data, changes = self.plugin.manifest, self.plugin.data, flatten(self.ruleset.mix)
        if manifest.options:
            given = merge(data.options, changes.options.get(normalise(manifest.name), {}))
            yield from _flatten_numbers(("options",), structure(manifest.options, given))
        for section, field in ROW_SECTIONS.items():
            if not (kind := getattr(manifest, field, None)):
                continue
            if self.plugin in self.ruleset.plugins:
                rows = {name: self.ruleset.row(kind, name) for name in getattr(self.ruleset, section)}
            else:
                rows = merge(getattr(data, section), getattr(changes, section))
            yield from _flatten_numbers((section,), rows)


def key_label(key: Key) -> str:
    """Return a number's key as words for a person to read, such as `cover solid`."""
    return " ".join(key).replace("-", " ").replace("_", " ")


def column_of(path: Key, numbers: Mapping[Key, Any]) -> dict[str, Any]:
    """Return the numbers at a path that has a `*`, by the name that stands in its place."""
    row = path.index("*")
    return {key[row]: v for key, v in numbers.items() if _is_at(key, path)}


def keys_named_in(text: str) -> list[Key]:
    """Return the keys that the placeholders of `text` name."""
    return [key for found in _PLACEHOLDER.finditer(text) for key in _placeholder_keys(found["paths"])]


def format_value(value: object) -> str:
    """Format an option's or a row's value for a person: a boolean as yes or no, and no value as `-`."""
    if isinstance(value, list):
        return ", ".join(map(format_value, value)) or "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.10g}" if isinstance(value, float) else "-" if value in (None, "") else str(value)


def _flatten_numbers(key: Key, value: Any) -> Iterator[tuple[Key, Any]]:
    """Yield the key and value of each number in nested mappings and attrs classes."""
    if attrs.has(type(value)):
        value = attrs.asdict(value, recurse=False)
    if isinstance(value, Mapping):
        for name, each in value.items():
            yield from _flatten_numbers((*key, normalise(str(name).rstrip("_"))), each)
    else:
        yield key, unstructure(list(value) if isinstance(value, tuple) else value)


def _placeholder_keys(paths: str) -> list[Key]:
    """Return the keys that a placeholder such as `a.b|c` names."""
    split = (path.split(".") for path in paths.split("|"))
    return [
        (parts[0], *map(normalise, parts[1:]))
        if parts[0] in ROW_SECTIONS and len(parts) == 3
        else ("options", *map(normalise, parts))
        for parts in split
    ]


def path_key(path: str) -> Key:
    """Return the start of the keys that a path such as `weapons.*.reach` or `cover` names."""
    first, *rest = map(normalise, path.split("."))
    section = first.replace("-", "_")
    return (section, *rest) if section in (*ROW_SECTIONS, "options", "rules") else ("options", first, *rest)


def closest_path(key: Key, paths: Iterable[Key]) -> Key | None:
    """Return the one of `paths` that is the whole of `key` with the fewest `*`, or None if none is."""
    return min((path for path in paths if _is_at(key, path)), key=lambda path: path.count("*"), default=None)


def is_under(key: Key, start: Key) -> bool:
    """Tell whether `key` begins with `start`, in which `*` stands for any name."""
    if "*" not in start:
        return key[: len(start)] == start
    return len(start) <= len(key) and all(a in ("*", b) for a, b in zip(start, key, strict=False))


def _is_at(key: Key, path: Key) -> bool:
    """Tell whether `path`, in which `*` stands for any name, is the whole of `key`."""
    return len(path) == len(key) and path[-1] in ("*", key[-1]) and is_under(key, path)


def _column_key(key: Key) -> Key:
    """Return a key with its row's name replaced by `*`, so that a whole column has one key."""
    return (*key[:-2], "*", key[-1]) if len(key) > (3 if key[0] == "options" else 2) else key


def _format_by_die_face(results: list[object]) -> str:
    """Format a list with a result for each face of a die, as in `1-2 ruined, 3 jammed`."""
    runs = []
    for result, run in itertools.groupby(enumerate(results, 1), key=lambda pair: pair[1]):
        first, *rest = (face for face, _ in run)
        runs.append(f"{first}{f'-{rest[-1]}' if rest else ''} {format_value(result)}")
    return ", ".join(runs)
