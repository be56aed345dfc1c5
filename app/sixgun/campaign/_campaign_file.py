"""Reads, locks and saves a campaign's file. Every change rereads and replaces the file under a lock."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

import filelock

from sixgun.core import InputError
from sixgun.files._internal import Campaign, campaign_text, read_campaign, write_file

_LOCK_TIMEOUT_SECONDS = 60


def read(path: str | Path) -> Campaign:
    """Return the campaign that is saved in the file at `path`."""
    return read_campaign(Path(path))


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the campaign file's lock for the block. The system releases the lock if the process dies."""
    real = Path(os.path.realpath(path))
    if not real.parent.is_dir():
        raise InputError("there is no such folder", str(path))
    lock = filelock.FileLock(real.parent / f".{real.name}.lock", timeout=_LOCK_TIMEOUT_SECONDS)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InputError("another program is changing it; try again", str(path)) from None
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", str(path)) from None
    try:
        yield
    finally:
        lock.release()


@contextlib.contextmanager
def changing(path: Path) -> Iterator[Campaign]:
    """Hold the file's lock for the block, which is given the campaign as it then stands."""
    read(path)  # fail before locking, so that a mistyped path leaves no lock file behind
    with locked(path):
        yield read(path)


def save(path: Path, campaign: Campaign, *, force: bool = True, keep_layout: bool = True) -> None:
    """Replace the campaign's file. The caller must hold the lock from `locked`.

    With `keep_layout`, the club's own part of the file stays as it is written, comments and all.
    """
    text = campaign_text(campaign, path if keep_layout else None)
    write_file(Path(os.path.realpath(path)) if path.is_symlink() else path, text, force=force)


def from_folder_of(path: Path, other: str | Path) -> str:
    """Return the path of `other` relative to the folder that holds the file `path`."""
    try:
        return Path(os.path.relpath(other, path.parent)).as_posix()
    except ValueError:  # Windows has no relative path from one drive to another
        return Path(os.path.abspath(other)).as_posix()
