"""`RecordWriter`, which keeps a record on disk in step with a game's log."""

import contextlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from sixgun.core import InputError
from sixgun.core._internal import Entry

from ._records import MOST_BYTES_IN_A_LINE, Header, Record, header_line, lines_for_change
from ._writing import Claim, encode, refuse_to_overwrite, retry_while_held, write_file

_IN_USE = "another Sixgun is playing this game; stop that one first, or play on there"
_CHANGED = "this game has been played on somewhere else; open it again"


class RecordWriter:
    """Appends a log's changes to a record, which `record` has just read. Each `save` is all or nothing.

    No other process can write to the record while this claims it. Within a process, two writers may be open,
    and the one that falls behind is refused.
    """

    def __init__(self, record: Record) -> None:
        self.path = record.path
        self.saved = list(record.log)
        """The log that the file holds."""
        self._size = record.size
        self._whole_lines_end = record.whole_lines_end
        self._claim: Claim | None = None

    @classmethod
    def create(cls, path: Path, header: Header, log: Sequence[Entry], force: bool) -> "RecordWriter":
        """Write a new record of `log`, and claim it. `force` allows replacing a file."""
        refuse_to_overwrite(path, force)
        claim = Claim(path, _IN_USE)
        data = _encode([header_line(header), *lines_for_change([], list(log))], path)
        write_file(path, data.decode(), force=force)
        writer = cls(Record(path, header, log, len(data), len(data)))
        writer._claim = claim
        return writer

    def claim(self) -> None:
        """Keep other processes from writing to the record. Raise `InputError` if one is doing so."""
        self._claim = self._claim or Claim(self.path, _IN_USE)

    def release(self) -> None:
        """Let other processes write to the record, until the next `save` that has something to write."""
        if self._claim:
            self._claim.close()
            self._claim = None

    def save(self, log: list[Entry]) -> None:
        """Make the record hold `log`. If that fails, raise `InputError` and leave the record as it was."""
        if data := _encode(lines_for_change(self.saved, log), self.path):
            self.claim()
            try:
                retry_while_held(lambda: self._append(data))
            except OSError as error:
                cause = f"cannot be written: {error.strerror}. Nothing is lost; mend that, and try again"
                raise InputError(cause, str(self.path)) from None
            self.saved = list(log)

    def _append(self, data: bytes) -> None:
        """Write `data` after the last whole line, in place of any half-written one."""
        if self.path.stat().st_size != self._size:
            raise InputError(_CHANGED, str(self.path))
        try:
            with self.path.open("r+b") as file:
                file.truncate(self._whole_lines_end)
                file.seek(self._whole_lines_end - 1)
                file.write(data if file.read(1) == b"\n" else b"\n" + data)
                end = file.tell()
            self._whole_lines_end = end
        except BaseException:
            with contextlib.suppress(OSError):
                os.truncate(self.path, self._whole_lines_end)
            raise
        finally:
            self._size = self.path.stat().st_size


def _encode(lines: Iterable[str], path: Path) -> bytes:
    encoded = [encode(line, path) for line in lines]
    if any(len(line) > MOST_BYTES_IN_A_LINE for line in encoded):
        cause = f"cannot be written: a line would be over {MOST_BYTES_IN_A_LINE >> 20} MB, which is the limit"
        raise InputError(cause, str(path))
    return b"".join(encoded)
