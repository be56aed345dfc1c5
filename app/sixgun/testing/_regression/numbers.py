"""A variant's resolved numbers and rules, and how two sets of them differ."""

import functools
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeGuard

from attrs import Factory, field, frozen

from sixgun.api._internal import Key, PluginText, format_value, key_label, shared_numbers
from sixgun.core import Ruleset, listing, normalise
from sixgun.core._internal import vocabulary

from .kept_files import read_kept, toml_key, toml_lines, write_kept

SHARED = "shared by all plugins"
"""The heading of the numbers that belong to no plugin."""
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

Things = dict[str, dict[str, Any]]
"""For each of some things, such as house rules or figures, its values by dotted path."""


def _check_paths(_: object, __: object, numbers: Things) -> None:
    for owner, table in numbers.items():
        for path, value in table.items():
            least_dots = 1 if path.startswith("options.") and owner != SHARED else 2
            if path.count(".") < least_dots or not (_is_single(value) or _is_flat_list(value)):
                raise ValueError(f"numbers.{owner}: {path[:80]!r} is damaged")


@frozen
class Numbers:
    """Everything about a variant's rules that is data. Keys that only change words or bots are left out."""

    rules: dict[str, list[str]] = Factory(dict)
    """The rule IDs of each plugin in play."""
    numbers: Things = field(factory=dict, validator=_check_paths)
    """For each plugin, its numbers by dotted path. A class's or weapon's that are 0 or empty are left out."""
    house_rules: Things = Factory(dict)
    """For each house rule, action, card, table and the like, what its file says, by dotted path."""
    scenarios: dict[str, Things] = Factory(dict)
    """For each scenario that has a golden game, what it brings to the game. `of` leaves this empty."""

    @classmethod
    def of(cls, ruleset: Ruleset) -> "Numbers":
        numbers = {SHARED: _by_path(shared_numbers(ruleset), vocabulary().cosmetic)}
        for plugin in sorted(ruleset.plugins, key=lambda each: each.name):
            numbers[plugin.name] = _by_path(PluginText(plugin, ruleset).numbers, plugin.data.cosmetic)
        house_rules: Things = {}
        counts = Counter[str]()
        for item in ruleset.mix.items:
            cosmetic = ruleset.catalog.get(ruleset.catalog.sections[item.section]).data.cosmetic
            counts[item.section] += not item.name
            name = item.name or f"number {counts[item.section]}"
            values = leaves((), _with_named_cells(item.data), cosmetic)
            house_rules[f"{name} ({key_label((item.section,))})"] = dict(values)
        rules = {name: list(ruleset.catalog.get(name).data.rules) for name in numbers if name != SHARED}
        return cls(rules, numbers, house_rules)

    @classmethod
    def read(cls, path: Path) -> "Numbers":
        return read_kept(cls, path)

    def write(self, path: Path) -> None:
        tables: dict[str, Mapping[str, Any]] = {"rules": self.rules}
        tables |= {f"numbers.{toml_key(name)}": table for name, table in self.numbers.items() if table}
        tables |= {f"house_rules.{toml_key(name)}": table for name, table in self.house_rules.items()}
        tables |= {f"scenarios.{toml_key(name)}": table for name, table in self.scenarios.items()}
        lines = []
        for heading, table in tables.items():
            lines += ["", f"[{heading}]", *toml_lines(table)]
        write_kept(path, "The variant's rules and numbers.", lines)


def changed_rules(was: Numbers, now: Numbers) -> Iterator[str]:
    """Yield a line for each plugin, rule and house rule that only one of the two has."""
    for one, other, verb in ((was, now, "gone"), (now, was, "added")):
        for plugin, ids in one.rules.items():
            if plugin not in other.rules:
                yield f"{verb}: the plugin {plugin}" + (f"  ({', '.join(ids)})" if ids else "")
            else:
                yield from (f"{verb}: {id_}, of {plugin}" for id_ in ids if id_ not in other.rules[plugin])
        yield from (f"{verb}: {name}" for name in one.house_rules if name not in other.house_rules)


def changed_numbers(was: Numbers, now: Numbers, ruleset: Ruleset) -> Iterator[str]:
    """Yield a line for each number that differs, in the plugins and house rules that both have.

    `ruleset` is that of `now`. It gives the rule that states each number, and says which are distances.
    """
    rows_then, rows_now = (_row_names(each.numbers.get(SHARED, {})) for each in (was, now))
    for rows, others, verb in ((rows_then, rows_now, "gone"), (rows_now, rows_then, "added")):
        yield from (
            f"{verb}: {key_label((row[1],))}, among the {key_label(row[:1])}" for row in sorted(rows - others)
        )
    texts = {plugin.name: PluginText(plugin, ruleset) for plugin in ruleset.plugins}
    for owner, numbers in now.numbers.items():
        if owner == SHARED or owner in was.rules:
            before = was.numbers.get(owner, {})
            paths = [p for p in differing(before, numbers) if _key(p)[:2] not in rows_then ^ rows_now]
            yield from describe_changes(paths, before, numbers, texts.get(owner))
    yield from changed_values(was.house_rules, now.house_rules)


def changed_values(was: Things, now: Things) -> Iterator[str]:
    """Yield a line for each value that differs, in the things that both have."""
    for name in filter(was.__contains__, now):
        for path in differing(was[name], now[name]):
            change = _from_to(was[name].get(path), now[name].get(path), format_value)
            yield f"{name}, {key_label(_key(path))}: {change}"


def describe_changes(
    paths: Iterable[str], was: Mapping[str, Any], now: Mapping[str, Any], text: PluginText | None
) -> Iterator[str]:
    """Yield lines for the changes at `paths` in the numbers of the plugin of `text`, or in the shared ones.

    A table of options that is new as a whole takes one line.
    """
    known = {_key(path)[:end] for path in was for end in range(2, path.count(".") + 2)}
    columns = {_key(path)[2:] for path in was}
    groups: dict[Key, list[Key]] = {}
    for key in map(_key, paths):
        tables = (key[:end] for end in range(2, len(key)) if key[0] == "options")
        groups.setdefault(next((table for table in tables if table not in known), key), []).append(key)
    for table, keys in groups.items():
        if text and len(keys) > 1:
            yield _describe_new_table(table, keys, now, text)
            continue
        for key in keys:
            old, new = was.get(".".join(key)), now.get(".".join(key))
            if key[0] != "options" and isinstance(given := new if old is None else old, int | float):
                # A row keeps no 0 or false. A flag that no row had may be a new key, and so has no old value.
                is_new_flag = given is True and key[2:] not in columns
                old = type(given)() if old is None and not is_new_flag else old
                new = type(given)() if new is None else new
            yield from _describe_change(key, old, new, text)


def _describe_new_table(table: Key, keys: list[Key], now: Mapping[str, Any], text: PluginText) -> str:
    """Return a line with the table's own values, and the names of the tables within it."""
    entries = (
        f"{key_label(key[-1:])} {text.table_cell(key, now['.'.join(key)])}"
        if key[:-1] == table
        else key_label((key[len(table)],))
        for key in keys
    )
    rule_ids = ", ".join(dict.fromkeys(id_ for key in keys for id_ in text.rules_stating(key)))
    source = f"  ({rule_ids})" if rule_ids else ""
    return f"{text.plugin.name}, {key_label(table[1:])}: now {listing(dict.fromkeys(entries))}{source}"


def _describe_change(key: Key, old: Any, new: Any, text: PluginText | None) -> Iterator[str]:
    """Yield a line for a changed number, or one for each changed item of a list that keeps its length."""
    is_option = key[0] == "options"
    owner, rest = (text.plugin.name, key[1:]) if text and is_option else (key_label(key[1:2]), key[2:])
    rule_ids = ", ".join(text.rules_stating(key)) if text else ""
    source = f"  ({rule_ids})" if rule_ids else f"  ({text.plugin.name})" if text and not is_option else ""
    show = functools.partial(text.table_cell, key) if text else format_value

    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new) <= len(_ORDINALS):
        item = text.plugin.data.item_names.get(normalise(rest[0])) if text and rest else None
        what = " ".join(filter(None, [item, key_label(rest[1:]) and f"for {key_label(rest[1:])}"]))
        for ordinal, one, other in zip(_ORDINALS, old, new, strict=False):
            if one != other:
                label = f"{ordinal} {what}" if item else f"{ordinal} of {key_label(rest)}"
                yield f"{owner}, {label}: {_from_to(one, other, show)}{source}"
    else:
        yield f"{owner}, {key_label(rest)}: {_from_to(old, new, show)}{source}"


def _from_to(old: Any, new: Any, show: Callable[[Any], str]) -> str:
    if old is None:
        return f"now {show(new)}"
    return f"no longer {show(old)}" if new is None else f"{show(old)} -> {show(new)}"


def differing(was: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    """Return the paths whose values differ. A list of one is the same as its item, as files write either."""
    both = ((path, was.get(path), now.get(path)) for path in {**was, **now})
    return [path for path, old, new in both if old not in (new, [new]) and [old] != new]


def _key(path: str) -> Key:
    return tuple(path.split("."))


def _row_names(shared: Mapping[str, Any]) -> set[Key]:
    """Return the section and name of each class, weapon and kind of terrain."""
    return {_key(path)[:2] for path in shared}


def _by_path(numbers: Mapping[Key, Any], cosmetic: Collection[str]) -> dict[str, Any]:
    """Return the numbers that are worth keeping, by dotted path."""
    kept: dict[str, Any] = {}
    for key, value in numbers.items():
        if (value or key[0] == "options") and not any(part in cosmetic for part in key[1:]):
            kept |= leaves(key, value, cosmetic)
    return kept


def _with_named_cells(data: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return a table's data with its `columns` as its rows' keys, so that a cosmetic column is known."""
    keys: dict[str, str] = {normalise(key): key for key in data}
    columns, rows = (data.get(keys.get(key, key)) for key in ("columns", "rows"))
    if not (_is_flat_list(columns) and isinstance(rows, list)):
        return data
    named = [
        {str(column): cell for column, cell in zip(columns, row, strict=False) if cell not in ("", [])}
        if isinstance(row, list)
        else row
        for row in rows
    ]
    return {**data, keys["columns"]: None, keys["rows"]: named}


def _is_single(value: object) -> bool:
    return isinstance(value, str | int | float)


def _is_flat_list(value: object) -> TypeGuard[list[Any]]:
    return isinstance(value, list) and all(map(_is_single, value))


def leaves(key: Key, value: Any, cosmetic: Collection[str]) -> Iterator[tuple[str, Any]]:
    """Yield the dotted path and value of each single value or flat list in `value`, less `cosmetic` keys."""
    if isinstance(value, Mapping):
        for name, each in value.items():
            if normalise(name) not in cosmetic:
                yield from leaves((*key, normalise(name)), each, cosmetic)
    elif isinstance(value, list) and not _is_flat_list(value):
        telling = [each for each in value if any(leaves((), each, cosmetic))]
        for number, each in enumerate(telling, 1):
            yield from leaves((*key, str(number)), each, cosmetic)
    elif value is not None:
        yield ".".join(part.replace(".", "-") for part in key), value
