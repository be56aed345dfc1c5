"""Drafts: the scenarios and variants that are being edited, which are kept apart from the club's files."""

import contextlib
import json
import secrets
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import Factory, asdict, field, frozen
from attrs.validators import instance_of

from sixgun.api._internal import Kind
from sixgun.core import InputError
from sixgun.files._internal import check_values, comparable, read_bytes, toml_text, write_file

from .._storage.game_store import GameStore, NoSuchGame

Data = dict[str, Any]

changing = threading.RLock()
"""Held from reading a draft until its new state is kept."""

_SECONDS_UNTIL_ABANDONED = 7 * 24 * 60 * 60


@frozen(kw_only=True)
class Draft:
    id: str = Factory(lambda: secrets.token_hex(6))
    kind: Kind
    data: Data = field(validator=instance_of(dict))
    """What the file is to say, in the spelling of its schema."""
    revision: int = field(default=0, validator=instance_of(int))
    """How often `data` has changed, so that a page cannot undo changes that it has not seen."""
    file: str = field(default="", validator=instance_of(str))
    """The name of its file in the club's folder, or "" if it has never been saved."""
    version: str = ""
    """The version of `file` when it was opened or last saved."""
    known: Data = field(factory=dict, validator=instance_of(dict))
    """`data` as it was then, or else when the draft was begun."""
    contents: str = field(default="", validator=instance_of(str))
    """The bytes of `file` as they were then, in base 64, so that its comments outlast the file."""

    @property
    def name(self) -> str:
        return str(self.data.get("name") or Path(self.file).stem or f"New {self.kind}")

    @property
    def is_changed(self) -> bool:
        return comparable(self.data) != comparable(self.known)


def _paths(store: GameStore) -> dict[str, Path]:
    return {path.stem: path for path in (store.folder / ".drafts").glob("[!.]*.json")}


def path_of(store: GameStore, id_: str) -> Path:
    if (path := _paths(store).get(id_)) is None:
        raise NoSuchGame("there is no such draft; it may have been thrown away")
    return path


def read(store: GameStore, id_: str) -> Draft:
    path = path_of(store, id_)
    try:
        kept = json.loads(read_bytes(path, None))
        draft = Draft(**kept | {"id": id_, "kind": Kind(kept["kind"])})
        _check_data(draft)
    except (ValueError, TypeError, KeyError, RecursionError, InputError):
        raise InputError("this draft is damaged", str(path)) from None
    return draft


def every_draft(store: GameStore) -> Iterator[Draft]:
    """Yield the drafts that can be read."""
    for id_ in _paths(store):
        with contextlib.suppress(InputError):
            yield read(store, id_)


def keep(store: GameStore, draft: Draft) -> Draft:
    """Write a draft, unless its data is such as no file can hold."""
    _check_data(draft)
    text = json.dumps(asdict(draft, recurse=False))
    write_file(store.subfolder(".drafts") / f"{draft.id}.json", text, force=True)
    return draft


def _check_data(draft: Draft) -> None:
    check_values(draft.data, loose_keys=True)
    try:
        toml_text(draft.data)
        json.dumps(draft.data, allow_nan=False)
    except (TypeError, ValueError):
        raise InputError("the workshop cannot hold null, inf or nan", draft.file) from None


def clear_abandoned(store: GameStore) -> None:
    """Delete what is a week old and holds no work: unchanged drafts, and files that `as_file` left behind.

    A younger one may be in use, by an open window or by another server.
    """
    drafts = _paths(store).values()
    for path in (*drafts, *store.folder.glob(f".draft-{'[0-9a-f]' * 12}.toml")):
        with changing, contextlib.suppress(OSError, InputError):
            is_old = time.time() - path.stat().st_mtime > _SECONDS_UNTIL_ABANDONED
            if is_old and not (path in drafts and read(store, path.stem).is_changed):
                path.unlink()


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
