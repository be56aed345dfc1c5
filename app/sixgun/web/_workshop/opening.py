"""Beginning a draft: from nothing, from a copy, or from one of the club's files."""

import base64
import contextlib
from pathlib import Path
from typing import Literal

from attrs import evolve

from sixgun.api._internal import DEFAULT_VARIANT, Kind, in_schema_spelling
from sixgun.core._internal import unstructure
from sixgun.files._internal import read_bytes, read_toml, toml_in, toml_stem, version_of

from .._storage.file_listing import find
from .._storage.game_store import GameStore
from . import drafts
from .drafts import Data, Draft
from .schemas import schema_of

SHELVES: dict[Kind, Literal["scenarios", "variants"]] = {Kind.SCENARIO: "scenarios", Kind.VARIANT: "variants"}

_BLANK: dict[Kind, Data] = {
    Kind.SCENARIO: {
        "name": "New scenario",
        "variant": DEFAULT_VARIANT,
        "table": {"width": 36, "depth": 24},
        "sides": [{"name": "Law", "deploy": [0, 4, 4, 16]}, {"name": "Outlaws", "deploy": [32, 4, 4, 16]}],
    },
    Kind.VARIANT: {"name": "New rules", "extends": [DEFAULT_VARIANT]},
}


def begin(store: GameStore, kind: Kind, data: Data | None = None) -> Draft:
    """Return a new draft that has no file. By default it is a bare table, or the default rules."""
    data = in_schema_spelling(data or _BLANK[kind], schema_of(store, kind))
    return drafts.keep(store, Draft(kind=kind, data=data, known=data))


def begin_from(store: GameStore, kind: Kind, id_: str) -> Draft:
    """Return a new draft: a copy of a scenario, or a variant that extends a variant."""
    path = find(store, SHELVES[kind], id_)
    data = data_of(store, kind, path)
    name = f"{data.get('name') or toml_stem(path)} (ours)"
    if kind == Kind.VARIANT:
        return begin(store, kind, {"name": name, "extends": [id_]})
    if path.parent != store.folder:
        data = _apart_from_its_pack(store, path, data)
    return begin(store, kind, data | {"name": name})


def open_file(store: GameStore, kind: Kind, id_: str) -> Draft:
    """Return the draft of one of the club's files. An installed file is not edited, so it is copied."""
    if find(store, SHELVES[kind], id_).parent != store.folder:
        return begin_from(store, kind, id_)
    with drafts.changing:
        found = next((d for d in drafts.every_draft(store) if (d.file, d.kind) == (id_, kind)), None)
        return up_to_date(store, found) if found else as_on_disk(store, Draft(kind=kind, data={}, file=id_))


def up_to_date(store: GameStore, draft: Draft) -> Draft:
    """Return the draft. One with no changes of its own follows the changes that its file has had."""
    path = store.folder / draft.file
    is_behind = not draft.is_changed and path.is_file() and version_of(path) != draft.version
    return as_on_disk(store, draft) if is_behind else draft


def as_on_disk(store: GameStore, draft: Draft) -> Draft:
    """Make a draft say what its file says."""
    path = store.folder / draft.file
    version, contents = version_of(path), read_bytes(path)
    data = in_schema_spelling(toml_in(contents, path), schema_of(store, draft.kind))
    draft = evolve(draft, data=data, known=data, version=version, revision=draft.revision + 1)
    return drafts.keep(store, evolve(draft, contents=base64.b64encode(contents).decode()))


def data_of(store: GameStore, kind: Kind, path: Path) -> Data:
    return in_schema_spelling(read_toml(path), schema_of(store, kind))


def _apart_from_its_pack(store: GameStore, path: Path, data: Data) -> Data:
    """Return a scenario's data with no path in it that starts from its own folder."""
    library = store.rules.library
    scenario = library.scenario(path, store.rules.catalog).value
    for side, read in zip(data["sides"], scenario.sides, strict=True):
        if side.pop("roster", None) or any(figure.portrait for figure in read.figures):
            side["figures"] = unstructure(read.figures)
    if scenario.variant:
        variant = library.find("variants", scenario.variant, path).resolve()
        with contextlib.suppress(StopIteration):
            names = library.every_name("variants").items()
            data["variant"] = next(name for name, each in names if each.resolve() == variant)
    return data
