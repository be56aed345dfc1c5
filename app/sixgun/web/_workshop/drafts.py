"""Drafts: the scenarios and variants that are being edited, which are kept apart from the club's files."""

import contextlib
import json
import secrets
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import Factory, asdict, frozen

from sixgun.api._internal import Kind
from sixgun.core import InputError
from sixgun.files._internal import check_values, read_bytes, toml_text, write_file

from .._storage.game_store import GameStore, NoSuchGame

Data = dict[str, Any]

changing = threading.RLock()
"""Held from reading a draft until its new state is kept."""


@frozen(kw_only=True)
class Draft:
    id: str = Factory(lambda: secrets.token_hex(6))
    kind: Kind
    data: Data
    """What the file is to say, in the spelling of its schema."""
    revision: int = 0
    """How often `data` has changed, so that a page cannot undo changes that it has not seen."""
    file: str = ""
    """The name of its file in the club's folder, or "" if it has never been saved."""
    version: str = ""
    """The version of `file` when it was opened or last saved."""
    known: Data = Factory(dict)
    """`data` as it was then."""

    @property
    def name(self) -> str:
        return str(self.data.get("name") or Path(self.file).stem or f"New {self.kind}")

    @property
    def saved(self) -> bool:
        return bool(self.file) and self.data == self.known


def _paths(store: GameStore) -> dict[str, Path]:
    return {path.stem: path for path in (store.folder / ".drafts").glob("[!.]*.json")}


def path_of(store: GameStore, id_: str) -> Path:
    if (path := _paths(store).get(id_)) is None:
        raise NoSuchGame("there is no such draft; it may have been thrown away")
    return path


def read(store: GameStore, id_: str) -> Draft:
    path = path_of(store, id_)
    try:
        kept = json.loads(read_bytes(path))
        return Draft(**kept | {"id": id_, "kind": Kind(kept["kind"]), "data": dict(kept["data"])})
    except (ValueError, TypeError, KeyError):
        raise InputError("this draft is damaged", str(path)) from None


def every_draft(store: GameStore) -> Iterator[Draft]:
    """Yield the drafts that can be read."""
    for id_ in _paths(store):
        with contextlib.suppress(InputError):
            yield read(store, id_)


def keep(store: GameStore, draft: Draft) -> Draft:
    """Write a draft, unless its data is such as no file can hold."""
    check_values(draft.data, loose_keys=True)
    try:
        toml_text(draft.data)
        text = json.dumps(asdict(draft, recurse=False), allow_nan=False)
    except (TypeError, ValueError):
        raise InputError("a file cannot hold null, inf or nan", draft.file) from None
    write_file(store.subfolder(".drafts") / f"{draft.id}.json", text, force=True)
    return draft


@contextlib.contextmanager
def as_file(store: GameStore, draft: Draft) -> Iterator[Path]:
    """Give a hidden file that says what the draft says, so that the commands' own code can read it.

    It is in the club's folder, where the files that it refers to are found, and lasts only for the block.
    """
    path = store.folder / f".draft-{secrets.token_hex(6)}.toml"
    write_file(path, toml_text(draft.data | {"name": draft.data.get("name") or draft.name}))
    try:
        yield path
    except InputError as error:
        raise (InputError(error.cause, "", error.place) if error.source == str(path) else error) from None
    finally:
        path.unlink(missing_ok=True)
