"""The format of game records, and reading one.

A record is lines of JSON in UTF-8. It is only appended to, so a killed game loses nothing. The first line is
the header. Each later line is a log entry, or `{"undo": n}`, which takes back all but the first `n` entries.
A checkpoint omits the figures and plugin states that have not changed since the previous checkpoint. An
`undo` line comes just before each ruling. What it takes back is read as the ruling's `displaced`: the entries
of the interrupted step, or of many steps for a mend, which undoing the ruling puts back.
"""

import codecs
import itertools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from sixgun.core import InputError, Line, Ruling, structure
from sixgun.core._internal import Checkpoint, Decided, Drawn, Entry, Ruled, Thrown, unstructure

from ._lenient_toml import check_values
from ._text import FORMAT, check_format

MOST_BYTES_IN_A_LINE = 16 * 2**20
_MOST_LINES_BEFORE_THE_HEADER = 100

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
    theirs: dict[str, list[str]] | None = None
    """By kind, the names in this record that are add-ons' and not Sixgun's. Release 0.1.0 did not say."""
    keyed: bool = False
    """Whether the seed gives keyed chance."""


@frozen
class Record:
    path: Path
    header: Header
    log: Sequence[Entry]
    size: int
    """The length of the file in bytes, when it was read."""
    whole_lines_end: int
    """The same, less any half-written last line."""


def is_record(path: Path) -> bool:
    """Return whether a file is meant as a record: by its suffix, or since it starts as a JSON object."""
    try:
        with path.open("rb") as file:
            start = file.read(100)
    except (OSError, ValueError):
        start = b""
    return path.suffix.lower() == ".jsonl" or bool(
        re.match(rb'\s*\{\s*"', start.removeprefix(codecs.BOM_UTF8))
    )


def read_record(path: Path) -> Record:
    """Read a record a line at a time, and apply its undo lines. A half-written last line is left out."""
    header: Header | None = None
    log: list[Entry] = []
    undone: list[Entry] = []
    size = whole_lines_end = 0
    for number, line in enumerate(_read_lines(path), 1):
        size += len(line)
        try:
            if line.strip() or (header is None and number > _MOST_LINES_BEFORE_THE_HEADER):
                if header is None:
                    header = _read_header(line, path)
                else:
                    undone = _apply_line(_parse_line(line), log, undone)
        except _UnreadableLine as error:
            if line.endswith(b"\n"):
                raise error.under(f"line {number}", str(path)) from None
            break
        except InputError as error:
            raise error.under(f"line {number}", str(path)) from None
        whole_lines_end = size
    if header is None or not log or not isinstance(log[0], Checkpoint):
        raise InputError("this record is empty, or has lost its beginning", str(path))
    return Record(path, header, _upgrade_old_rulings(log), size, whole_lines_end)


class _UnreadableLine(InputError):
    """A line is not JSON in UTF-8, as happens to the last one when writing is cut short."""


def _read_lines(path: Path) -> Iterator[bytes]:
    """Yield the file's lines, with their endings. A line that is too long is cut just past the limit."""
    try:
        with path.open("rb") as file:
            while line := file.readline(MOST_BYTES_IN_A_LINE + 1):
                yield line
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {getattr(error, 'strerror', error)}", str(path)) from None


def _parse_line(line: bytes) -> object:
    if len(line) > MOST_BYTES_IN_A_LINE:
        raise InputError(f"this line is over {MOST_BYTES_IN_A_LINE >> 20} MB, which is the limit")
    try:
        item = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise _UnreadableLine(
            "this line is not UTF-8; if an editor saved the record, save it as UTF-8"
        ) from None
    except (ValueError, RecursionError):
        raise _UnreadableLine("this line is not JSON") from None
    check_values(item)
    return item


def _read_header(line: bytes, path: Path) -> Header:
    if not line.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{"):
        raise InputError("this is not a Sixgun record, which is lines of JSON in UTF-8")
    try:
        item = _parse_line(line)
    except _UnreadableLine as error:
        raise InputError(f"this is not a Sixgun record, or a damaged one: {error.cause}") from None
    if not (isinstance(item, dict) and "sixgun" in item):
        raise InputError("this is not a Sixgun record")
    check_format(item, str(path))
    return structure(Header, {key: value for key, value in item.items() if key != "format"})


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
        ruling = structure(Ruling, value, place=name)
        displaces = ruling.do == "mend" or all(map(_is_within_a_step, undone))
        log.append(Ruled.of(ruling, undone if displaces else ()))
    elif name == "checkpoint":
        state, before = structure(dict[str, Any], value, place=name), _last_state(log, len(log))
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


def _last_state(log: Sequence[Entry], end: int) -> Mapping[str, Any]:
    """Return the state of the last checkpoint among the log's first `end` entries."""
    earlier = (log[index] for index in reversed(range(end)))
    return next((entry.state for entry in earlier if isinstance(entry, Checkpoint)), {})


def header_line(header: Header) -> str:
    return _json_line({"format": FORMAT, **unstructure(header)})


def lines_for_change(before: Sequence[Entry], after: Sequence[Entry]) -> Iterator[str]:
    """Yield the lines that turn a record of the log `before` into one of the log `after`."""
    shared = shared_length(before, after)
    if shared < len(before):
        yield _json_line({"undo": shared})
    yield from _lines_from(shared, after)


def _lines_from(start: int, log: Sequence[Entry]) -> Iterator[str]:
    for index in range(start, len(log)):
        entry = log[index]
        if isinstance(entry, Checkpoint):
            yield _json_line({"checkpoint": _changes_in_state(_last_state(log, index), entry.state)})
        elif isinstance(entry, Ruled):
            yield from _lines_from(index, [*log[:index], *entry.displaced])
            yield _json_line({"undo": index})
            yield _json_line({"ruling": unstructure(evolve(entry, displaced=()))})
        else:
            yield _json_line({_ENTRY_KEYS[type(entry)]: unstructure(entry)})


def shared_length(one: Sequence[Entry], other: Sequence[Entry]) -> int:
    """Return how many entries two logs have in common at their start."""
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next(index for index in range(shorter) if one[index] != other[index])


def _changes_in_state(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    state = dict(after)
    for key in _DIFFED_KEYS:
        old, new = before.get(key, {}), after.get(key, {})
        state[key] = {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}
    return state


def _json_line(item: object) -> str:
    return json.dumps(item, ensure_ascii=False, separators=(",", ":")) + "\n"
