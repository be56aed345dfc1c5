"""The routes that begin, change, save and throw away drafts."""

import json
from typing import Literal

from attrs import evolve, frozen

from sixgun.api._internal import Kind
from sixgun.core import InputError, structure

from .._hosting.hosted_game import Stale
from .._map.payloads import Json
from .._server.error_messages import explained
from .._server.routing import route
from .._storage.game_store import GameStore
from . import drafts, opening, saving
from .drafts import Draft
from .reports import report
from .schemas import schema_of


@frozen
class _Beginning:
    kind: Literal["scenario", "variant"]
    open: str = ""
    """The ID of a file to edit."""
    copy: str = ""
    """The ID of a file to start from."""


@frozen
class _Saving:
    draft: str
    revision: int
    name: str = ""
    over: str = ""


def list_drafts(store: GameStore, given: Json) -> Json:
    """List the drafts that have changes which no file has, the latest first."""
    rows = [
        {"id": d.id, "kind": d.kind, "name": d.name, "file": d.file, "changed": _changed(store, d)}
        for d in drafts.every_draft(store)
        if d.is_changed
    ]
    return {"drafts": sorted(rows, key=lambda row: row["changed"], reverse=True)}


def _changed(store: GameStore, draft: Draft) -> float:
    return drafts.path_of(store, draft.id).stat().st_mtime


def begin(store: GameStore, given: Json) -> Json:
    asked = structure(_Beginning, given)
    kind = Kind(asked.kind)
    drafts.clear_abandoned(store)
    if asked.open:
        return {"id": opening.open_file(store, kind, asked.open).id}
    return {
        "id": (opening.begin_from(store, kind, asked.copy) if asked.copy else opening.begin(store, kind)).id
    }


def show(store: GameStore, given: Json) -> Json:
    with drafts.changing:
        draft = opening.up_to_date(store, drafts.read(store, given["draft"]))
    return _whole(store, draft)


def _whole(store: GameStore, draft: Draft) -> Json:
    return {"id": draft.id, "kind": draft.kind, "data": draft.data, "report": report(store, draft)}


def schema(store: GameStore, given: Json) -> Json:
    """Return a draft's schema, and the slot of each plugin that is a provider."""
    plugins = store.rules.catalog.plugins
    return {
        "schema": schema_of(store, drafts.read(store, given["draft"]).kind),
        "slots": {name: plugin.manifest.slot for name, plugin in plugins.items() if plugin.manifest.slot},
    }


def change(store: GameStore, given: Json) -> Json:
    """Keep a draft's new `data`. Sending the same change twice does no harm."""
    if not isinstance(data := given.get("data"), dict):
        raise InputError("expected a table", place="data")
    with drafts.changing:
        draft = drafts.read(store, given["draft"])
        if json.dumps(data) != json.dumps(draft.data):  # to `==`, true is 1
            _check_revision(draft, given.get("revision"))
            draft = drafts.keep(store, evolve(draft, data=data, revision=draft.revision + 1))
    return report(store, draft)


def _check_revision(draft: Draft, revision: object) -> None:
    if revision != draft.revision:
        raise Stale("this draft has been changed in another window")


def save(store: GameStore, given: Json) -> Json:
    """Save a draft, or else say which file is `in_the_way`, and whether that is the draft's own."""
    asked = structure(_Saving, given)
    with drafts.changing:
        draft = drafts.read(store, asked.draft)
        _check_revision(draft, asked.revision)
        try:
            draft = saving.save(store, draft, asked.name.strip(), asked.over)
        except saving.InTheWay as found:
            file = found.path.name
            return {"in_the_way": {"file": file, "version": found.version, "own": file == draft.file}}
    return _whole(store, draft)


def revert(store: GameStore, given: Json) -> Json:
    """Make a draft say what its file now says."""
    with drafts.changing:
        if not (draft := drafts.read(store, given["draft"])).file:
            raise InputError("this draft has never been saved")
        draft = opening.as_on_disk(store, draft)
    return _whole(store, draft)


def discard(store: GameStore, given: Json) -> Json:
    """Throw a draft away. Its file stays as it is."""
    with drafts.changing:
        drafts.path_of(store, given["draft"]).unlink()
    return {}


ROUTES = [
    route("GET", "/api/workshop/drafts", explained(list_drafts)),
    route("POST", "/api/workshop/drafts", explained(begin)),
    route("GET", "/api/workshop/drafts/{draft}", explained(show)),
    route("POST", "/api/workshop/drafts/{draft}", explained(change)),
    route("GET", "/api/workshop/drafts/{draft}/schema", explained(schema)),
    route("POST", "/api/workshop/drafts/{draft}/save", explained(save)),
    route("POST", "/api/workshop/drafts/{draft}/revert", explained(revert)),
    route("POST", "/api/workshop/drafts/{draft}/discard", explained(discard)),
]
