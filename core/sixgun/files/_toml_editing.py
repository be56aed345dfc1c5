"""Changes the data in TOML text, and leaves the rest of the text as it was written."""

import contextlib
import difflib
import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import tomlkit
from tomlkit.exceptions import InvalidStringError

from sixgun.core import normalise

from ._lenient_toml import parse_toml
from ._toml_layout import Brackets, Entry, Keys, entries_of, pair

Table = Mapping[str, Any]

_ABSENT = object()
_INCH_MARK = re.compile(r"[-+\d._]+(\"|\u2033|\u201d|'')")


def edited(text: str, known: Table, wanted: Table) -> str:
    """Return `text` with the changes that turn `known` into `wanted`. Its lines end in `\\n`."""
    entries, rest = entries_of(text.removesuffix("\n") + "\n")
    editor = _Editor(entries, rest)
    editor.change_table((), (), parse_toml(text), known, wanted)
    changed = "".join(map(str, editor.entries)) + editor.rest
    return changed if text.endswith("\n") else changed.removesuffix("\n")


def _comparable(value: object) -> object:
    """Return a hashable form of `value`, in which keys' order and spelling do not count and true is not 1."""
    if isinstance(value, Mapping):
        return frozenset((normalise(key), _comparable(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_comparable, value))
    return (bool, value) if isinstance(value, bool) else value


def _is_array_of_tables(value: object) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(v, Mapping) for v in value)


class _Editor:
    """The entries of a file, with the `rest` of its lines; or the entries of an `inline` table.

    In each method, `path` leads to a value and `names` spells its keys. `old` is what the text says there,
    `known` is what the caller takes it to say, and `wanted` is what the caller would have it say.
    """

    def __init__(self, entries: list[Entry], rest: str = "", *, inline: bool = False) -> None:
        self.entries, self.rest, self._inline = entries, rest, inline

    def change_table(self, path: Keys, names: tuple[str, ...], old: Table, known: Any, wanted: Table) -> None:
        spelt = {normalise(key): key for key in old}
        was = {normalise(key): v for key, v in (known if isinstance(known, Mapping) else old).items()}
        for key, value in wanted.items():
            word = normalise(key)
            if _comparable(believed := was.pop(word, _ABSENT)) == _comparable(value):
                continue
            if word not in spelt:
                self._add(path, names, key, value)
            elif not self._change((*path, word), (*names, spelt[word]), old[spelt[word]], believed, value):
                gone = self._within((*path, word))
                self._add(path, names, spelt[word], value)
                self._remove(gone)
        for word in was:
            gone = self._within((*path, word))
            if gone and path and gone == self._within(path):  # only this key made the table exist
                self._add(path[:-1], names[:-1], names[-1], {})
            self._remove(gone)

    def _change(self, path: Keys, names: tuple[str, ...], old: Any, known: Any, wanted: Any) -> bool:
        """Change a value where it stands. Return False if what is wanted cannot be written in its form."""
        if entry := next((each for each in self.entries if each.path == path and each.value), None):
            entry.value = _changed_value(entry.value, old, known, wanted)
        elif isinstance(old, dict) and isinstance(wanted, Mapping):
            self.change_table(path, names, old, {} if known is _ABSENT else known, wanted)
        elif isinstance(old, list) and _is_array_of_tables(wanted):
            self._change_array(path, names, old, _known_items(old, known), wanted)
        else:
            return False
        return True

    def _change_array(
        self, path: Keys, names: tuple[str, ...], old: list[Any], known: Sequence[Any], wanted: Sequence[Any]
    ) -> None:
        """Change an array of `[[tables]]`, and move as few of them as may be."""
        origins = _origins(known, wanted)
        for index, item in zip(origins, wanted, strict=True):
            if index is not None:
                self.change_table((*path, index), names, old[index], known[index], item)
        runs = difflib.SequenceMatcher(
            None, [*range(len(old))], origins, autojunk=False
        ).get_matching_blocks()
        staying = {index for run in runs for index in range(run.a, run.a + run.size)}
        blocks = [self._within((*path, index)) for index in range(len(old))]
        gap = "\n" if len(blocks) == 1 or blocks[-1][0].gap else ""
        last: Entry | None = None
        for number, (index, item) in enumerate(zip(origins, wanted, strict=True), len(old)):
            block = list(_headed((*path, number), names, item)) if index is None else blocks[index]
            if index not in staying:
                self._remove(block)
                block[0].gap = gap
                if last:
                    self._insert_after(last, block)
                else:
                    self._insert_before(blocks[min(staying, default=0)][0], block)
            last = block[-1]
        for index in sorted(set(range(len(old))).difference(origins)):
            self._remove(blocks[index])

    def _add(self, path: Keys, names: tuple[str, ...], key: str, value: object) -> None:
        """Add a key to the table at `path`, in the form in which that table is written."""
        within, own = self._within(path), (*path, normalise(key))
        dotted = [entry for entry in within if entry.value and len(entry.table) < len(path)]
        in_an_item = any(isinstance(step, int) for step in path)
        has_heading = _is_array_of_tables(value) or (isinstance(value, Mapping) and not in_an_item)
        if has_heading and not (self._inline or dotted):
            self._insert_after(within[-1] if within else None, list(_headed(own, (*names, key), value)))
            return
        table = dotted[-1].table if dotted else path
        keys = (*dotted[-1].keys[: len(path) - len(table)], key) if dotted else (key,)
        entry = _new_pair(table, keys, value)
        if neighbours := dotted or [each for each in within if each.keys and each.table == path]:
            entry.start = re.findall(r"(?m)^[ \t]*(?=[^#\s])", neighbours[-1].start)[0] + entry.start
            self._insert_after(neighbours[-1], [entry])
        elif within:
            self._insert_before(within[0], [*(_headed(path, names, {}) if path else ()), entry])
        else:
            self._insert_after(None, [entry])

    def _within(self, path: Keys) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_in(path)]

    def _insert_after(self, entry: Entry | None, new: list[Entry]) -> None:
        """Put `new` after `entry`, or with None into a table that has nothing but comments."""
        if entry is None:
            new[0].gap, self.rest = self.rest, ""
        at = self.entries.index(entry) + 1 if entry else 0
        self.entries[at:at] = new

    def _insert_before(self, entry: Entry, new: list[Entry]) -> None:
        """Put `new` before `entry`, and below the comments that stand apart above it."""
        at = self.entries.index(entry)
        new[0].gap, entry.gap = entry.gap, "\n"
        self.entries[at:at] = new

    def _remove(self, gone: list[Entry]) -> None:
        """Take out the entries of one key or table. The comments that stand apart above it stay."""
        kept: list[Entry] = []
        gap, going = None, set(gone)
        for entry in self.entries:
            if entry not in going:
                if gap and ("#" in gap or not entry.gap):
                    entry.gap = gap + entry.gap.lstrip("\n") if gap.endswith("\n\n") else gap + entry.gap
                kept.append(entry)
                gap = None
            elif gap is None:
                gap, entry.gap = entry.gap, "\n" * bool(entry.gap)
        self.entries = kept
        if gap and "#" in gap:
            self.rest = gap + self.rest


def _changed_value(text: str, old: Any, known: Any, wanted: Any) -> str:
    """Return the text of a value that stands after `=` or in an array, changed to `wanted`."""
    if _comparable(wanted) in (_comparable(known), _comparable(old)):
        return text
    if isinstance(old, dict) and old and isinstance(wanted, Mapping):
        brackets = Brackets(text)
        indexes = {pair(item): index for index, item in enumerate(brackets)}
        editor = _Editor(list(indexes), inline=True)
        editor.change_table((), (), old, {} if known is _ABSENT else known, wanted)
        return brackets.holding([(indexes.get(each), each.start + each.value) for each in editor.entries])
    if isinstance(old, list) and isinstance(wanted, list | tuple):
        brackets, known = Brackets(text), _known_items(old, known)
        texts = list(brackets)
        return brackets.holding(
            [
                (at, _value_text(item) if at is None else _changed_value(texts[at], old[at], known[at], item))
                for at, item in zip(_origins(known, wanted), wanted, strict=True)
            ]
        )
    if isinstance(old, str) and isinstance(wanted, str):
        literal, multiline = text[0] == "'", text[:3] in ('"""', "'''")
        with contextlib.suppress(InvalidStringError):
            if wanted.replace("\n", "").isprintable() and not wanted.startswith("\n"):
                return tomlkit.string(wanted, literal=literal, multiline=multiline).as_string()
    mark = _INCH_MARK.fullmatch(text) if type(wanted) in (int, float) else None
    return _value_text(wanted) + (mark[1] if mark else "")


def _value_text(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key_text([key])} = {_value_text(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value_text, value))}]"
    return _as_toml_1_0(tomlkit.item(value).as_string())


def _key_text(keys: Sequence[str]) -> str:
    return _as_toml_1_0(".".join(tomlkit.key(key).as_string() for key in keys))


def _as_toml_1_0(text: str) -> str:
    """Return `text` without the escape `\\e`, which tomlkit writes and tomllib cannot read."""
    return re.sub(r"\\.", lambda found: r"\u001b" if found[0] == r"\e" else found[0], text)


def _new_pair(table: Keys, keys: tuple[str, ...], value: object) -> Entry:
    return Entry((*table, *map(normalise, keys)), f"{_key_text(keys)} = ", _value_text(value), "\n", keys)


def _headed(path: Keys, names: tuple[str, ...], value: Any) -> Iterator[Entry]:
    """Yield the entries of a new table or array of tables, under headings."""
    if not isinstance(value, Mapping):
        for index, item in enumerate(value):
            yield from _headed((*path, index), names, item)
        return
    in_an_item = any(isinstance(step, int) for step in path)
    below = [
        k for k, v in value.items() if _is_array_of_tables(v) or (isinstance(v, Mapping) and not in_an_item)
    ]
    if isinstance(path[-1], int):
        yield Entry(path, f"[[{_key_text(names)}]]\n", keys=names, gap="\n")
    elif len(below) < len(value) or not value:
        yield Entry(path, f"[{_key_text(names)}]\n", keys=names, gap="\n")
    yield from (_new_pair(path, (key,), item) for key, item in value.items() if key not in below)
    for key in below:
        yield from _headed((*path, normalise(key)), (*names, key), value[key])


def _known_items(old: list[Any], known: object) -> Sequence[Any]:
    """Return the caller's idea of each item of a list, if it has one of each, and else the items."""
    return known if isinstance(known, list | tuple) and len(known) == len(old) else old


def _origins(known: Sequence[Any], wanted: Sequence[Any]) -> list[int | None]:
    """Return, for each wanted item, the index of the known item that it continues, or None if it is new.

    That is an equal item, or else a table of the same name, or else one with most of the same values, or else
    what stood in its place in a list of the same length.
    """
    old, new = list(map(_comparable, known)), list(map(_comparable, wanted))

    def shared(at: int, to: int) -> dict[str, object]:
        one, other = old[at], new[to]
        return dict(one & other) if isinstance(one, frozenset) and isinstance(other, frozenset) else {}

    tests: list[Callable[[int, int], bool]] = [
        lambda at, to: at == to and len(old) == len(new) and old[at] == new[to],
        lambda at, to: old[at] == new[to],
        lambda at, to: "name" in shared(at, to),
        lambda at, to: bool(same := shared(at, to)) and 2 * len(same) > max(len(known[at]), len(wanted[to])),
        lambda at, to: at == to and len(old) == len(new),
    ]
    origins: dict[int, int] = {}
    free = set(range(len(old)))
    for test in tests:
        for to, at in itertools.product([to for to in range(len(new)) if to not in origins], sorted(free)):
            if to not in origins and at in free and test(at, to):
                origins[to] = at
                free.remove(at)
    return [origins.get(to) for to in range(len(new))]
