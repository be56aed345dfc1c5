"""Reading and writing game records.

A record is a JSON Lines file that is only appended to, so a killed game loses nothing. The first line is the
header. Each later line is a log entry, or `{"undo": n}`, which takes back all but the first `n` entries. A
checkpoint omits the figures and plugin states that have not changed since the previous checkpoint. When a
ruling interrupts a step, an `undo` line just before the ruling takes back that step's entries, and they are
read as the ruling's `displaced`: the entries that undoing the ruling puts back.
"""

import itertools
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from sixgun.core import InputError, Line, Ruling, structure
from sixgun.core._internal import Checkpoint, Decided, Drawn, Entry, Ruled, Thrown, unstructure

from ._lenient_toml import check_values
from ._text import FORMAT, check_format, decode, read_bytes, write_file

_ENTRY_TYPES: dict[str, type] = {
    "event": Line,
    "decision": Decided,
    "roll": Thrown,
    "draw": Drawn,
}
_ENTRY_KEYS = {kind: name for name, kind in _ENTRY_TYPES.items()}
_DIFFED_KEYS = ("figures", "plugins")
"""The tables of the state in which a checkpoint's line lists only the items that changed."""


@frozen
class Header:
    """The first line of a record.

    The variant and scenario are kept as plain data, so that a record can be read without its plugins.
    """

    sixgun: str
    seed: int
    variant: dict[str, Any]
    scenario: dict[str, Any]
    plugins: dict[str, str]
    """The version of each plugin in play, by name."""
    players: dict[str, str] = Factory(dict)
    """A bot's name by side. People play the other sides."""
    manual_dice: bool = False


@frozen
class Record:
    path: Path
    header: Header
    log: Sequence[Entry]


def read_record(path: Path) -> Record:
    """Read a record and apply its undo lines. A half-written last line is ignored."""
    lines = decode(read_bytes(path, most=None)).split("\n")
    header: Header | None = None
    log: list[Entry] = []
    undone: list[Entry] = []
    for number, line in enumerate(lines, 1):
        try:
            if not line.strip():
                continue
            try:
                item = json.loads(line)
            except (ValueError, RecursionError):
                if header and number == len(lines):
                    break
                raise InputError(
                    "this line is not JSON" if header else "this is not a Sixgun record"
                ) from None
            check_values(item)
            if header:
                undone = _apply_line(item, log, undone)
            elif isinstance(item, dict) and "sixgun" in item:
                check_format(item, str(path))
                header = structure(Header, {key: value for key, value in item.items() if key != "format"})
            else:
                raise InputError("this is not a Sixgun record")
        except InputError as error:
            raise error.under(f"line {number}", str(path)) from None
    if header is None or not log or not isinstance(log[0], Checkpoint):
        raise InputError("this record is empty, or has lost its beginning", str(path))
    return Record(path, header, _upgrade_old_rulings(log))


def _apply_line(item: object, log: list[Entry], undone: Sequence[Entry]) -> list[Entry]:
    """Apply one line of a record to `log`, and return the entries that the line takes back.

    `undone` holds the entries that the previous line took back.
    """
    if not isinstance(item, dict) or len(item) != 1:
        raise InputError("expected one event, decision, roll, draw, ruling, checkpoint or undo")
    ((name, value),) = item.items()
    if name == "undo":
        length = max(1, structure(int, value, place=name))
        taken_back, log[length:] = log[length:], []
        return taken_back
    if name == "ruling":
        within_a_step = all(map(_is_within_a_step, undone))
        log.append(Ruled.of(structure(Ruling, value, place=name), undone if within_a_step else ()))
    elif name == "checkpoint":
        state, before = structure(dict[str, Any], value, place=name), _last_state(log)
        for key in _DIFFED_KEYS:
            changed = structure(dict[str, Any], state.get(key, {}), place=key)
            state[key] = {k: v for k, v in (before.get(key, {}) | changed).items() if v is not None}
        log.append(Checkpoint(state))
    elif name in _ENTRY_TYPES:
        log.append(structure(_ENTRY_TYPES[name], value, place=name))
    else:
        raise InputError(f"unknown kind of line {name[:40]!r}")
    return []


def _upgrade_old_rulings(log: list[Entry]) -> list[Entry]:
    """Fill in `displaced` for the rulings in a record of release 0.1.0.

    That release stored only `kept`, the number of answers that a ruling displaced, and repeated those answers
    in the step after the ruling.
    """
    for index, ruling in enumerate(log):
        if isinstance(ruling, Ruled) and ruling.kept:
            after = itertools.dropwhile(_is_within_a_step, log[index + 1 :])
            step = list(itertools.takewhile(_is_within_a_step, itertools.islice(after, 1, None)))
            ends = [place + 1 for place, entry in enumerate(step) if getattr(entry, "by_hand", False)]
            displaced = step[: max(ends[: ruling.kept], default=0)]
            log[index] = evolve(ruling, kept=0, displaced=tuple(displaced))
    return log


def _is_within_a_step(entry: Entry) -> bool:
    return not isinstance(entry, Ruled | Checkpoint)


def _last_state(log: Sequence[Entry]) -> Mapping[str, Any]:
    return next((entry.state for entry in reversed(log) if isinstance(entry, Checkpoint)), {})


class RecordWriter:
    """Writes a session's log to a record, and appends each later change. Add it to `Session.followers`."""

    def __init__(self, path: Path, header: Header, log: Sequence[Entry], *, force: bool = False) -> None:
        self.path = path
        self._log: list[Entry] = []
        lines = [_json_line({"format": FORMAT, **unstructure(header)})]
        for index, entry in enumerate(log):
            if isinstance(entry, Ruled) and entry.displaced:
                lines += [*map(self._encode, entry.displaced), self._encode_cut(index)]
            lines.append(self._encode(entry))
        write_file(path, "".join(lines), force=force)

    def add(self, entry: Entry) -> None:
        self._append(self._encode(entry))

    def cut(self, length: int) -> None:
        """Record that all but the first `length` entries were taken back."""
        self._append(self._encode_cut(length))

    def _encode_cut(self, length: int) -> str:
        del self._log[length:]
        return _json_line({"undo": length})

    def _encode(self, entry: Entry) -> str:
        if isinstance(entry, Checkpoint):
            state, before = dict(entry.state), _last_state(self._log)
            for key in _DIFFED_KEYS:
                old, new = before.get(key, {}), state.get(key, {})
                state[key] = {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}
            item = {"checkpoint": state}
        elif isinstance(entry, Ruled):
            item = {"ruling": unstructure(evolve(entry, displaced=()))}
        else:
            item = {_ENTRY_KEYS[type(entry)]: unstructure(entry)}
        self._log.append(entry)
        return _json_line(item)

    def _append(self, line: str) -> None:
        try:
            with self.path.open("a", encoding="utf-8", newline="\n") as file:
                file.write(line)
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", str(self.path)) from None


def _json_line(item: object) -> str:
    return json.dumps(item, ensure_ascii=False, separators=(",", ":")) + "\n"
