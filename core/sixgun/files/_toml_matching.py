"""Finds which of a file's tables and items the changed data continues, so that their comments follow them."""

import difflib
import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sixgun.core import normalise


def comparable(value: object) -> object:
    """Return a hashable form of `value`, in which keys' order and spelling do not count and true is not 1."""
    if isinstance(value, Mapping):
        return frozenset((normalise(key), comparable(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(comparable, value))
    return (bool, value) if isinstance(value, bool) else value


def origins_of(known: Sequence[Any], wanted: Sequence[Any], *, by_place: bool = True) -> list[int | None]:
    """Return, for each wanted item, the index of the known item that it continues, or None if it is new.

    That is an equal item, or else a table of the same name, or else one with most of the same values, or
    else, if `by_place`, what stood in its place in a list of the same length.
    """
    old, new = list(map(comparable, known)), list(map(comparable, wanted))

    def shared(at: int, to: int) -> dict[str, object]:
        one, other = old[at], new[to]
        return dict(one & other) if isinstance(one, frozenset) and isinstance(other, frozenset) else {}

    tests: list[Callable[[int, int], bool]] = [
        lambda at, to: at == to and len(old) == len(new) and old[at] == new[to],
        lambda at, to: old[at] == new[to],
        lambda at, to: "name" in shared(at, to),
        lambda at, to: bool(same := shared(at, to)) and 2 * len(same) > max(len(known[at]), len(wanted[to])),
        lambda at, to: by_place and at == to and len(old) == len(new),
    ]
    origins: dict[int, int] = {}
    free = set(range(len(old)))
    for test in tests:
        for to, at in itertools.product([to for to in range(len(new)) if to not in origins], sorted(free)):
            if to not in origins and at in free and test(at, to):
                origins[to] = at
                free.remove(at)
    return [origins.get(to) for to in range(len(new))]


def renamed_keys(known: Mapping[str, Any], wanted: Mapping[str, Any]) -> dict[str, str]:
    """Return the key of `wanted` that continues each key that only `known` has, where there is one.

    That is the key of much the same table, or else a key that is spelt almost alike.
    """
    gone, new = _only_in(known, wanted), _only_in(wanted, known)
    was = [key for key in gone if isinstance(known[key], Mapping)]
    now = [key for key in new if isinstance(wanted[key], Mapping)]
    origins = origins_of([known[key] for key in was], [wanted[key] for key in now], by_place=False)
    found = {was[index]: key for index, key in zip(origins, now, strict=True) if index is not None}
    for key in (key for key in new if key not in found.values()):
        for near in difflib.get_close_matches(key, [each for each in gone if each not in found], 1, 0.75):
            found[near] = key
    return found


def _only_in(table: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    words = set(map(normalise, other))
    return [key for key in table if normalise(key) not in words]
