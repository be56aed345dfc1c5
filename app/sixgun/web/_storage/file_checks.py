"""The club's own files, each with the mistakes that `sixgun check` finds in it."""

import contextlib
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from weakref import WeakKeyDictionary

from attrs import Factory, define

from sixgun.api import check
from sixgun.api._internal import Kind, Mistakes, kind_of
from sixgun.core import InputError, PluginFault
from sixgun.files._internal import version_of

from .._map.payloads import Json
from .._server.error_messages import explain
from .file_listing import club_files
from .game_store import GameStore


@define
class _Checked:
    """The latest check of a server's files. One file may use any other, so a change to any outdates it."""

    rows: list[Json] = Factory(list)
    stamps: dict[str, object] = Factory(dict)
    """The state of each file that was checked or blamed for a mistake, by path."""
    lock: threading.Lock = Factory(threading.Lock)


_latest: WeakKeyDictionary[GameStore, _Checked] = WeakKeyDictionary()


def checked_files(store: GameStore) -> list[Json]:
    """Return the `id`, `kind`, `version` and `mistakes` of each file in the folder or in a club's pack."""
    latest = _latest.setdefault(store, _Checked())
    with latest.lock:
        files = list(_files(store))
        stamps = {name: _stamp(name) for name in (*latest.stamps, *(str(path) for _, path in files))}
        if stamps != latest.stamps:
            latest.rows = [_row(store, id_, path, stamps) for id_, path in files]
            latest.stamps = stamps
        return latest.rows


def _files(store: GameStore) -> Iterator[tuple[str, Path]]:
    library = store.rules.library
    yield from club_files(store).items()
    folders = [pack.folder for pack in library.packs if not pack.shipped]
    for names in (library.names("scenarios"), library.names("variants")):
        yield from ((id_, path) for id_, path in names.items() if path.parents[1] in folders)


def _stamp(name: str) -> object:
    with contextlib.suppress(OSError, ValueError):
        status = os.stat(name)
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size
    return None


def _row(store: GameStore, id_: str, path: Path, stamps: dict[str, object]) -> Json:
    """Check one file. Any other file that is blamed is added to `stamps`."""
    kind, version = kind_of(path), ""
    rules = store.rules_on_offer if kind in (Kind.SCENARIO, Kind.VARIANT) else store.rules
    errors: tuple[InputError | PluginFault, ...] = ()
    try:
        version = version_of(path)
        if kind != Kind.RESULTS:
            check(path, rules)
    except (InputError, PluginFault) as error:
        errors = error.errors if isinstance(error, Mistakes) else (error,)
    for source in (error.source for error in errors if isinstance(error, InputError)):
        stamps.setdefault(source, _stamp(source))
    return {
        "id": id_,
        "kind": kind,
        "own": path.parent == store.folder,
        "version": version,
        "mistakes": [explain(store, error) for error in errors],
    }
