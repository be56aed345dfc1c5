"""Putting a game's objects back as they were, in place, and telling when two states are the same."""

import functools
import operator
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

import attrs

from sixgun.core import Wound

Contents = list[tuple[Any, Any]]
"""Lists, dicts and attrs values, each with a shallow copy of what it holds."""

Fields = tuple[tuple[str, ...], Callable[[Any], Any]] | None

_PLAIN = frozenset({str, int, float, bool, type(None), Wound})
"""They never change, and are their own keys."""


class Snapshot(NamedTuple):
    contents: Contents
    key: Hashable
    """Equal for two snapshots of one `World` in the same state."""


def _read_fields(kind: type) -> Fields:
    """An attrs class's fields, and a function that gives them as a tuple."""
    if not attrs.has(kind):
        return None
    names = tuple(field.name for field in attrs.fields(kind))
    return names, operator.attrgetter(*names, "__class__", "__class__")


_fields: Callable[[type], Fields] = functools.cache(_read_fields)


def _put_back(contents: Contents) -> None:
    for thing, held in contents:
        if type(thing) is list:
            thing[:] = held
        elif type(thing) is dict:
            thing.clear()
            thing.update(held)
        elif fields := _fields(type(thing)):
            for name, value in zip(fields[0], held, strict=False):
                object.__setattr__(thing, name, value)


def _reader(thing: object) -> Callable[[Any], tuple[Any, ...]]:
    if fields := _fields(type(thing)):
        return fields[1]
    return (lambda table: (*table, *table.values())) if type(thing) is dict else tuple


class World:
    """All that can be reached from some roots. A snapshot holds only what differs from how it is now.

    The order of the `unordered` lists is no part of a key.
    """

    def __init__(self, roots: Iterable[object], unordered: Iterable[list[Any]] = ()) -> None:
        self._known: dict[int, int] = {}
        self._unordered = {id(each) for each in unordered}
        self._start: Contents = []
        self._walk(tuple(roots), self._start, self._known)
        self._flat = [p for p in self._start if type(p[0]) is list and _PLAIN.issuperset(map(type, p[1]))]
        flat = {id(thing) for thing, _ in self._flat}
        nested = [(_reader(thing), thing, held) for thing, held in self._start if id(thing) not in flat]
        self._nested = [(read, thing, held, read(thing)) for read, thing, held in nested]

    def _changed(self) -> Contents:
        """What holds other things is judged by identity, since an equal list is not the one watched."""
        return [pair for pair in self._flat if pair[0] != pair[1]] + [
            (thing, held)
            for read, thing, held, was in self._nested
            if len(now := read(thing)) != len(was) or any(map(operator.is_not, now, was))
        ]

    def snapshot(self) -> Snapshot:
        contents: Contents = []
        met: dict[int, int] = {}
        key = tuple([(id(thing), self._inside(thing, contents, met)) for thing, _ in self._changed()])
        return Snapshot(contents, key)

    def key_of(self, value: object) -> Hashable:
        """Equal for two values that hold the same, and refer to the same things of this world."""
        return self._walk(value, [], {})

    def restore(self, snapshot: Snapshot | None = None) -> None:
        _put_back(self._changed())
        if snapshot:
            _put_back(snapshot.contents)

    def _walk(self, value: Any, contents: Contents, met: dict[int, int]) -> Hashable:
        kind = type(value)
        if kind in _PLAIN:
            return value  # type: ignore[no-any-return]
        if isinstance(value, tuple):
            return tuple([self._walk(each, contents, met) for each in value])
        if id(value) in self._known or not (kind is list or kind is dict or _fields(kind)):
            return value if isinstance(value, str) else ("at", id(value))
        if id(value) in met:
            return ("met", met[id(value)])
        met[id(value)] = len(met)
        return self._inside(value, contents, met)

    def _inside(self, thing: Any, contents: Contents, met: dict[int, int]) -> Hashable:
        fields = _fields(type(thing))
        held = fields[1](thing) if fields else thing.copy()
        contents.append((thing, held))
        values = held.items() if type(held) is dict else held
        keys = [each if type(each) in _PLAIN else self._walk(each, contents, met) for each in values]
        return tuple(sorted(keys, key=hash) if id(thing) in self._unordered else keys)
