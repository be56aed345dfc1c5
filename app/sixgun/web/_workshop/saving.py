"""Saving a draft as a file in the club's folder."""

import base64
import contextlib
import stat
from pathlib import Path

from attrs import evolve

from sixgun.api._internal import in_schema_spelling
from sixgun.core import InputError
from sixgun.files._internal import (
    FORMAT,
    ChangedOnDisk,
    read_bytes,
    toml_in,
    toml_text,
    update_toml,
    updated_toml,
    version_of,
    write_file,
)

from .._storage.file_listing import own_files
from .._storage.file_naming import path_for
from .._storage.game_store import GameStore
from . import drafts
from .drafts import Draft
from .opening import SHELVES, data_of
from .reports import builds_on, inspection_of
from .schemas import schema_of


class InTheWay(Exception):
    """Saving would overwrite a file that the user has not seen as it now is."""

    def __init__(self, path: Path) -> None:
        self.path, self.version = path, version_of(path)


def save(store: GameStore, draft: Draft, name: str = "", over: str = "") -> Draft:
    """Write a draft to its file, and return it as saved.

    Args:
        name: Another name, under which it is saved as a file of its own.
        over: The version of a file that was `InTheWay`, which the user has agreed to replace.
    """
    if name:
        file = draft.file if path_for(store, " ".join(name.split())).name == draft.file else ""
        draft = evolve(draft, data=draft.data | {"name": name}, file=file, revision=draft.revision + 1)
    path = store.folder / draft.file if draft.file else path_for(store, " ".join(draft.name.split()))
    if not path.exists():
        write_file(path, _contents(store, draft, path))
    elif not draft.file and path.name not in own_files(store, SHELVES[draft.kind]):
        raise InputError(
            f"the file {path.name} is there already, and is not a {draft.kind}; choose another name"
        )
    elif not path.stat().st_mode & stat.S_IWUSR:
        raise InputError(f"the file {path.name} is read-only; save under another name")
    elif not draft.file and builds_on(inspection_of(store, draft), path):
        raise InputError(f"these rules start from {path.name}, so cannot replace it; choose another name")
    elif (version := version_of(path)) in (over, draft.file and draft.version):
        _update(store, draft, path, version)
    else:
        raise InTheWay(path)
    for other in drafts.every_draft(store):
        if other.file == path.name and other.id != draft.id:
            drafts.keep(store, evolve(other, file=""))
    version, contents = version_of(path), base64.b64encode(read_bytes(path)).decode()
    return drafts.keep(
        store, evolve(draft, file=path.name, version=version, known=draft.data, contents=contents)
    )


def _contents(store: GameStore, draft: Draft, path: Path) -> bytes:
    """Return a whole file for a draft. If it has had one, that is changed as little as may be."""
    with contextlib.suppress(ValueError, InputError):  # there are no contents, or they are damaged
        old = base64.b64decode(draft.contents)
        known = in_schema_spelling(toml_in(old, path), schema_of(store, draft.kind))
        return updated_toml(old, draft.data, path, known)
    return toml_text({"format": FORMAT} | draft.data).encode()


def _update(store: GameStore, draft: Draft, path: Path, version: str) -> None:
    """Make a file say what a draft says, by as few changes as may be. One that is not TOML is replaced."""
    try:
        known = data_of(store, draft.kind, path)
    except InputError:
        return write_file(path, _contents(store, draft, path), force=True)
    try:
        return update_toml(path, draft.data, version, known)
    except ChangedOnDisk:
        raise InTheWay(path) from None
