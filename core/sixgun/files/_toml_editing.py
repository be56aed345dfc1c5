"""Changes the data in TOML text, and leaves the rest of the text as it was written."""

import contextlib
import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import tomlkit
from tomlkit.exceptions import InvalidStringError

from sixgun.core import normalise

from ._lenient_toml import parse_toml
from ._toml_entries import headed, is_array_of_tables, key_text, new_pair, value_text
from ._toml_layout import Brackets, Entry, Keys, comment_lines, entries_of, pair
from ._toml_matching import comparable, origins_of, renamed_keys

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


class _Editor:
    """The entries of a file, with the `rest` of its lines; or the entries of an `inline` table.

    In each method, `path` leads to a value and `names` spells its keys. `old` is what the text says there,
    `known` is what the caller takes it to say, and `wanted` is what the caller would have it say.
    """

    def __init__(self, entries: list[Entry], rest: str = "", *, inline: bool = False) -> None:
        self.entries, self.rest, self._inline = entries, rest, inline

    def change_table(self, path: Keys, names: tuple[str, ...], old: Table, known: Any, wanted: Table) -> None:
        spelt: dict[str, str] = {normalise(key): key for key in old}
        was: dict[str, Any] = {
            normalise(key): v for key, v in (known if isinstance(known, Mapping) else old).items()
        }
        for word, key in renamed_keys(was, wanted).items():
            if word in spelt and (new := normalise(key)) not in spelt:
                _rename(self._within((*path, word)), path, key)
                old, spelt[new], was[new] = {**old, key: old[spelt[word]]}, key, was.pop(word)
        for key, value in wanted.items():
            word = normalise(key)
            if comparable(believed := was.pop(word, _ABSENT)) == comparable(value):
                continue
            if word not in spelt:
                self._add(path, names, key, value)
            elif not self._change((*path, word), (*names, spelt[word]), old[spelt[word]], believed, value):
                self._write_again(path, names, spelt[word], value)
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
        elif isinstance(old, list) and is_array_of_tables(wanted):
            self._change_array(path, names, old, _known_items(old, known), wanted)
        else:
            return self.change_section(path, names, old, known, wanted)
        return True

    def change_section(self, path: Keys, names: tuple[str, ...], old: Any, known: Any, wanted: Any) -> bool:
        """Change what the caller takes for a list, and the text has as one table or as tables by name.

        Return False if it is no such thing, or if what is wanted cannot be written in that form.
        """
        if not (isinstance(old, dict) and isinstance(known, list) and is_array_of_tables(wanted)):
            return False
        if len(known) == len(old) and all(isinstance(item, dict) for item in old.values()):
            return self._change_by_name(path, names, old, known, wanted)
        if is_one := len(known) == len(wanted) == 1 and bool(wanted[0]):
            self.change_table(path, names, old, known[0], wanted[0])
        return is_one

    def _change_by_name(
        self, path: Keys, names: tuple[str, ...], old: Table, known: list[Table], wanted: Sequence[Table]
    ) -> bool:
        """Change tables whose keys are their names, unless they have a `name` of their own."""
        keys, origins = list(old), origins_of(known, wanted)
        has_name = {at for at, key in enumerate(keys) if normalise("name") in map(normalise, old[key])}
        pairs = list(zip(origins, wanted, strict=True))
        new_keys: list[Any] = [keys[at] if at in has_name else item.get("name") for at, item in pairs]
        items = [item if at in has_name else _nameless(item) for at, item in pairs]
        paths = [(*path, normalise(key)) for key in keys]
        can_move = bool(paths) and all(self._within(each)[0].is_heading for each in paths)
        places = [len(keys) if at is None else at for at in origins]
        if (
            len({normalise(key) for key in new_keys if isinstance(key, str)} - {""}) < len(wanted)
            or not all("name" in item and len(item) > 1 for item in wanted)  # an emptied one would move
            or not (can_move or places == sorted(places))
        ):
            return False
        for at, item in zip(origins, items, strict=True):
            if at is not None:
                was = known[at] if at in has_name else _nameless(known[at])
                self._change(paths[at], (*names, keys[at]), old[keys[at]], was, item)
        blocks, added = list(map(self._within, paths)), []
        for at, key, item in zip(origins, new_keys, items, strict=True):
            if at is not None and key != keys[at]:
                _rename(blocks[at], path, key)
            elif at is None and can_move:
                added.append(list(headed((*path, normalise(key)), (*names, key), item)))
            elif at is None:
                self._add(path, names, key, item)
        if can_move:
            self._arrange(blocks, origins, iter(added))
        self._remove_all_but(blocks, origins)
        return True

    def _change_array(
        self, path: Keys, names: tuple[str, ...], old: list[Any], known: Sequence[Any], wanted: Sequence[Any]
    ) -> None:
        """Change an array of `[[tables]]`."""
        origins = origins_of(known, wanted)
        for index, item in zip(origins, wanted, strict=True):
            if index is not None:
                self.change_table((*path, index), names, old[index], known[index], item)
        blocks = [self._within((*path, index)) for index in range(len(old))]
        new = (item for index, item in zip(origins, wanted, strict=True) if index is None)
        added = (list(headed((*path, number), names, item)) for number, item in enumerate(new, len(old)))
        self._arrange(blocks, origins, added)
        self._remove_all_but(blocks, origins)

    def _arrange(
        self, blocks: list[list[Entry]], origins: list[int | None], added: Iterator[list[Entry]]
    ) -> None:
        """Put tables with headings in the order of `origins`, and move as few of them as may be."""
        runs = difflib.SequenceMatcher(
            None, [*range(len(blocks))], origins, autojunk=False
        ).get_matching_blocks()
        staying = {index for run in runs for index in range(run.a, run.a + run.size)}
        gap = "\n" if len(blocks) == 1 or blocks[-1][0].gap else ""
        last: Entry | None = None
        for index in origins:
            block = next(added) if index is None else blocks[index]
            if index not in staying:
                self._remove(block)
                block[0].gap = gap
                if last:
                    self._insert_after(last, block)
                else:
                    self._insert_before(blocks[min(staying, default=0)][0], block)
            last = block[-1]

    def _remove_all_but(self, blocks: list[list[Entry]], origins: list[int | None]) -> None:
        for index in sorted(set(range(len(blocks))).difference(origins)):
            self._remove(blocks[index])

    def _write_again(self, path: Keys, names: tuple[str, ...], key: str, value: object) -> None:
        """Write a table or an array in another form. Its comments go above it, unless it is now empty."""
        gone = self._within(own := (*path, normalise(key)))
        self._add(path, names, key, value)
        if value and not self._inline:
            first = next(entry for entry in self._within(own) if entry not in gone)
            first.start = comment_lines("".join(map(str, gone)).removeprefix(gone[0].gap)) + first.start
        self._remove(gone)

    def _add(self, path: Keys, names: tuple[str, ...], key: str, value: object) -> None:
        """Add a key to the table at `path`, in the form in which that table is written."""
        within, own = self._within(path), (*path, normalise(key))
        dotted = [entry for entry in within if entry.value and len(entry.table) < len(path)]
        in_an_item = any(isinstance(step, int) for step in path)
        has_heading = is_array_of_tables(value) or (isinstance(value, Mapping) and not in_an_item)
        if has_heading and not (self._inline or dotted):
            self._insert_after(within[-1] if within else None, list(headed(own, (*names, key), value)))
            return
        table = dotted[-1].table if dotted else path
        keys = (*dotted[-1].keys[: len(path) - len(table)], key) if dotted else (key,)
        entry = new_pair(table, keys, value)
        if neighbours := dotted or [each for each in within if each.keys and each.table == path]:
            entry.start = re.findall(r"(?m)^[ \t]*(?=[^#\s])", neighbours[-1].start)[0] + entry.start
            self._insert_after(neighbours[-1], [entry])
        elif within:
            self._insert_before(within[0], [*(headed(path, names, {}) if path else ()), entry])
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


def _nameless(table: Table) -> Table:
    return {key: value for key, value in table.items() if key != "name"}


def _rename(entries: list[Entry], parent: Keys, key: str) -> None:
    """Give another key to the value that has these entries, and is in the table at `parent`."""
    for entry in entries:
        entry.path = (*parent, normalise(key), *entry.path[len(parent) + 1 :])
        at = sum(isinstance(s, str) for s in parent) if entry.is_heading else len(parent) - len(entry.table)
        if entry.keys and at >= 0:
            entry.keys = (*entry.keys[:at], key, *entry.keys[at + 1 :])
            entry.respell(key_text(entry.keys))


def _changed_value(text: str, old: Any, known: Any, wanted: Any) -> str:
    """Return the text of a value that stands after `=` or in an array, changed to `wanted`."""
    if comparable(wanted) in (comparable(known), comparable(old)):
        return text
    if isinstance(old, dict) and old:
        brackets = Brackets(text)
        indexes = {pair(item): index for index, item in enumerate(brackets)}
        editor = _Editor(list(indexes), inline=True)
        if isinstance(wanted, Mapping):
            editor.change_table((), (), old, {} if known is _ABSENT else known, wanted)
        elif not editor.change_section((), (), old, known, wanted):
            return value_text(wanted)
        return brackets.holding([(indexes.get(each), each.start + each.value) for each in editor.entries])
    if isinstance(old, list) and isinstance(wanted, list | tuple):
        brackets, known = Brackets(text), _known_items(old, known)
        texts = list(brackets)
        return brackets.holding(
            [
                (at, value_text(item) if at is None else _changed_value(texts[at], old[at], known[at], item))
                for at, item in zip(origins_of(known, wanted), wanted, strict=True)
            ]
        )
    if isinstance(old, str) and isinstance(wanted, str):
        literal, multiline = text[0] == "'", text[:3] in ('"""', "'''")
        with contextlib.suppress(InvalidStringError):
            if wanted.replace("\n", "").isprintable() and not wanted.startswith("\n"):
                return tomlkit.string(wanted, literal=literal, multiline=multiline).as_string()
    mark = _INCH_MARK.fullmatch(text) if type(wanted) in (int, float) else None
    return value_text(wanted) + (mark[1] if mark else "")


def _known_items(old: list[Any], known: object) -> Sequence[Any]:
    """Return the caller's idea of each item of a list, if it has one of each, and else the items."""
    return known if isinstance(known, list | tuple) and len(known) == len(old) else old
