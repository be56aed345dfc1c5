"""Saving a draft as a file in the club's folder."""

import contextlib
from pathlib import Path

from attrs import evolve

from sixgun.api._internal import Kind, in_schema_spelling, with_sections_like
from sixgun.core import InputError
from sixgun.files._internal import (
    FORMAT,
    ChangedOnDisk,
    read_toml,
    toml_text,
    update_toml,
    version_of,
    write_file,
)

from .._storage.file_listing import own_files
from .._storage.file_naming import path_for
from .._storage.game_store import GameStore
from . import drafts
from .drafts import Data, Draft
from .opening import SHELVES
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
        draft = evolve(draft, data=draft.data | {"name": name}, file="", revision=draft.revision + 1)
    path = store.folder / draft.file if draft.file else path_for(store, " ".join(draft.name.split()))
    if not path.exists():
        _write_anew(path, draft.data)
    elif not draft.file and path.name not in own_files(store, SHELVES[draft.kind]):
        raise InputError(f"{path.name} is there already, and is not a {draft.kind}; choose another name")
    elif (version := version_of(path)) in (over, draft.file and draft.version):
        try:
            _update(store, path, draft.kind, draft.data, version)
        except ChangedOnDisk:
            raise InTheWay(path) from None
    else:
        raise InTheWay(path)
    for other in drafts.every_draft(store):
        if other.file == path.name and other.id != draft.id:
            drafts.keep(store, evolve(other, file=""))
    return drafts.keep(store, evolve(draft, file=path.name, version=version_of(path), known=draft.data))


def _write_anew(path: Path, data: Data, *, force: bool = False) -> None:
    write_file(path, toml_text({"format": FORMAT} | data), force=force)


def _update(store: GameStore, path: Path, kind: Kind, data: Data, version: str) -> None:
    """Make a file say `data`, by as few changes as may be. One that is not TOML is written anew."""
    schema, written = schema_of(store, kind), None
    with contextlib.suppress(InputError):
        written = read_toml(path)
    if written is None:
        return _write_anew(path, data, force=True)
    known = with_sections_like(written, in_schema_spelling(written, schema), schema)
    return update_toml(path, with_sections_like(written, data, schema), version, known)
