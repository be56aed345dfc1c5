"""Writing files safely: all or nothing, past a virus scanner, and by one program at a time."""

import contextlib
import glob
import os
import shutil
import time
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import filelock

from sixgun.core import InputError

T = TypeVar("T")

_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.25, 0.5, 1.0)


def refuse_to_overwrite(path: Path, force: bool) -> None:
    """Raise `InputError` if `path` exists, unless `force` allows replacing it."""
    if not force and os.path.lexists(path):
        raise InputError("this file exists; choose another name, or add --force to replace it", str(path))


def encode(text: str, path: Path) -> bytes:
    """Return `text` in UTF-8, for the file `path`. Raise `InputError` if it has a lone surrogate.

    Python gives one for each byte of a file's name that is not UTF-8.
    """
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        near = text[max(0, error.start - 20) : error.start + 10]
        raise InputError(f"cannot be written: {near!r} is not valid Unicode", str(path)) from None


def write_file(path: Path, text: str | bytes, *, force: bool = False) -> None:
    """Write a file atomically, so that a crash leaves the old or the new. `force` allows replacing.

    A file that is replaced keeps its permissions. The drafts that killed programs left of it are removed.
    """
    refuse_to_overwrite(path, force)
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        for abandoned in path.parent.glob(f".{glob.escape(path.name)}.[0-9]*.tmp"):
            if abandoned.name[len(path.name) + 2 : -len(".tmp")].isdecimal():
                with contextlib.suppress(OSError):
                    abandoned.unlink()
        try:
            with draft.open("wb") as file:
                file.write(text if isinstance(text, bytes) else encode(text, path))
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(OSError):
                if os.name == "posix":  # on Windows, a read-only draft could not be removed
                    shutil.copymode(path, draft)
            retry_while_held(lambda: draft.replace(path))
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", str(path)) from None


def retry_while_held(operation: Callable[[], T]) -> T:
    """Call `operation`, again and again for two seconds while it raises `PermissionError`.

    Windows raises that for a file that a virus scanner or a sync client has open.
    """
    for pause in _RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            return operation()
        time.sleep(pause)
    return operation()


class Claim:
    """Keeps other processes from claiming `path`, until `close`, garbage collection or exit.

    If another process has a claim, this raises `InputError` with the cause `refusal`, naming `source` or else
    `path`. Claims within one process are shared. The lock is a hidden file beside `path`; where none can be
    made, nothing can be written either, so the claim holds nothing.
    """

    def __init__(self, path: Path, refusal: str, source: Path | None = None) -> None:
        real = Path(os.path.realpath(path))
        self.close: Callable[[], object] = lambda: None
        if not os.path.isdir(real.parent):  # filelock would make it
            return
        lock_file = real.parent / f".{real.name}.lock"
        lock = filelock.FileLock(lock_file, timeout=0, thread_local=False, is_singleton=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InputError(refusal, str(source or path)) from None
        except OSError:
            return
        self.close = weakref.finalize(self, _unlock, lock)


def _unlock(lock: filelock.BaseFileLock) -> None:
    lock.release()
    if not lock.is_locked:
        with contextlib.suppress(OSError):
            os.unlink(lock.lock_file)
