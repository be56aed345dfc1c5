"""Saves and restores a game's objects in place, and gives equal keys to equal states."""

import functools
import operator
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

import attrs

from sixgun.core import Game, Wound

Contents = list[tuple[Any, Any]]
"""Lists, dicts and attrs values, each with a shallow copy of what it holds."""

Fields = tuple[tuple[str, ...], Callable[[Any], Any]] | None
"""An attrs class's field names and a function that reads their values, or None for another class."""

_IMMUTABLE_TYPES = frozenset({str, int, float, bool, type(None), Wound})
"""Types whose values never change, and so can serve as their own keys."""


class Snapshot(NamedTuple):
    """The objects of an `ObjectGraph` that had changed at one moment, with their contents then."""

    contents: Contents
    key: Hashable
    """A value that is equal for two snapshots of one `ObjectGraph` in the same state."""


def _read_fields(kind: type) -> Fields:
    """Return an attrs class's field names and a function that reads them, or None for other classes."""
    if not attrs.has(kind):
        return None
    names = tuple(field.name for field in attrs.fields(kind))
    return names, operator.attrgetter(*names, "__class__", "__class__")


_cached_fields: Callable[[type], Fields] = functools.cache(_read_fields)


def _restore_contents(contents: Contents) -> None:
    for thing, held in contents:
        if type(thing) is list:
            thing[:] = held
        elif type(thing) is dict:
            thing.clear()
            thing.update(held)
        elif fields := _cached_fields(type(thing)):
            for name, value in zip(fields[0], held, strict=False):
                object.__setattr__(thing, name, value)


def _contents_reader(thing: object) -> Callable[[Any], tuple[Any, ...]]:
    """Return a function that reads the contents of a list, dict or attrs value as a tuple."""
    if fields := _cached_fields(type(thing)):
        return fields[1]
    return (lambda table: (*table, *table.values())) if type(thing) is dict else tuple


class ObjectGraph:
    """The lists, dicts and attrs values reachable from `roots`, with their contents at construction.

    A snapshot holds only the objects that have changed since construction. Keys ignore the order of the items
    in the `unordered` lists.
    """

    def __init__(self, roots: Iterable[object], unordered: Iterable[list[Any]] = ()) -> None:
        self._known: dict[int, int] = {}
        self._unordered = {id(each) for each in unordered}
        self._start: Contents = []
        self._walk(tuple(roots), self._start, self._known)
        self._flat = [
            p for p in self._start if type(p[0]) is list and _IMMUTABLE_TYPES.issuperset(map(type, p[1]))
        ]
        flat = {id(thing) for thing, _ in self._flat}
        nested = [
            (_contents_reader(thing), thing, held) for thing, held in self._start if id(thing) not in flat
        ]
        self._nested = [(read, thing, held, read(thing)) for read, thing, held in nested]

    def _changed_objects(self) -> Contents:
        """Return the changed objects, with their first contents. Nested objects are compared by identity."""
        return [pair for pair in self._flat if pair[0] != pair[1]] + [
            (thing, held)
            for read, thing, held, was in self._nested
            if len(now := read(thing)) != len(was) or any(map(operator.is_not, now, was))
        ]

    def snapshot(self) -> Snapshot:
        contents: Contents = []
        met: dict[int, int] = {}
        key = tuple(
            [(id(thing), self._key_of_contents(thing, contents, met)) for thing, _ in self._changed_objects()]
        )
        return Snapshot(contents, key)

    def key_of(self, value: object) -> Hashable:
        """Return a key that is equal for values with equal contents and equal references into the graph."""
        return self._walk(value, [], {})

    def restore(self, snapshot: Snapshot | None = None) -> None:
        """Put every object back as it was in `snapshot`, or at construction if no snapshot is given."""
        _restore_contents(self._changed_objects())
        if snapshot:
            _restore_contents(snapshot.contents)

    def _walk(self, value: Any, contents: Contents, met: dict[int, int]) -> Hashable:
        """Return a key for `value`, and append to `contents` each object that is new to the graph."""
        kind = type(value)
        if kind in _IMMUTABLE_TYPES:
            return value  # type: ignore[no-any-return]
        if isinstance(value, tuple):
            return tuple([self._walk(each, contents, met) for each in value])
        if id(value) in self._known or not (kind is list or kind is dict or _cached_fields(kind)):
            return value if isinstance(value, str) else ("at", id(value))
        if id(value) in met:
            return ("met", met[id(value)])
        met[id(value)] = len(met)
        return self._key_of_contents(value, contents, met)

    def _key_of_contents(self, thing: Any, contents: Contents, met: dict[int, int]) -> Hashable:
        fields = _cached_fields(type(thing))
        held = fields[1](thing) if fields else thing.copy()
        contents.append((thing, held))
        values = held.items() if type(held) is dict else held
        keys = [
            each if type(each) in _IMMUTABLE_TYPES else self._walk(each, contents, met) for each in values
        ]
        return tuple(sorted(keys, key=hash) if id(thing) in self._unordered else keys)


def saved_objects(game: Game) -> list[object]:
    """Return the objects that hold all of a game's state: the core's `State`, and each plugin's `Part`."""
    return [
        game.state,
        *(game.part(kind) for plugin in game.rules.plugins if (kind := plugin.manifest.state)),
    ]
