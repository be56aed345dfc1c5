"""The routes that give figures. The page puts them in the draft, so that Undo can take them out."""

import contextlib

from attrs import asdict, frozen

from sixgun.api._internal import Mistakes
from sixgun.core import InputError, SideSpec, structure
from sixgun.files._internal import is_roster, read_roster

from ..._map.payloads import Json
from ..._server.error_messages import explain, explained
from ..._server.routing import route
from ..._server.uploads import MOST_ROSTER_BYTES, Upload, body_limit
from ..._storage.file_listing import find, own_files
from ..._storage.game_store import GameStore
from .. import drafts
from . import reading


@frozen
class _Source:
    draft: str
    file: str = ""
    """The ID of a roster or a campaign."""
    upload: Upload | None = None


def sources(store: GameStore, given: Json) -> Json:
    """List the club's rosters and campaigns, and for each of a draft's sides the figures of its `roster`."""
    sides = drafts.read(store, given["draft"]).data.get("sides")
    files = own_files(store, "figures").items()
    return {
        "files": [{"id": id_, "is_roster": is_roster(path)} for id_, path in files],
        "rostered": [_rostered(store, side) for side in sides] if isinstance(sides, list) else [],
    }


def _rostered(store: GameStore, side: object) -> object:
    """Return the figures that a side takes from a roster. If they cannot be read, the draft has a mistake."""
    match side:
        case {"name": str(name), "roster": str(file)}:
            with contextlib.suppress(InputError, OSError):
                if (path := store.folder / file).is_file():
                    figures = read_roster(path, store.rules.catalog).figures(name)
                    [gang] = reading.written(store, [SideSpec(name="side", figures=figures)], store.folder)
                    return gang["figures"]
    return None


def read_figures(store: GameStore, given: Json) -> Json:
    """Return the `Gangs` of an upload or of one of the club's files, or else its `mistakes`."""
    asked = structure(_Source, given)
    drafts.path_of(store, asked.draft)
    if bool(asked.file) == bool(asked.upload):
        raise InputError("give one of file and upload")
    try:
        if asked.upload:
            return asdict(reading.of_upload(store, asked.upload))
        if is_roster(path := find(store, "figures", asked.file)):
            return asdict(reading.of_roster(store, path, store.folder))
        return asdict(reading.of_campaign(store, path))
    except Mistakes as mistakes:
        more = ["there may be more mistakes"] * mistakes.cut_short
        return {"mistakes": [*(explain(store, error) for error in mistakes.errors), *more]}


_FIGURES = "/api/workshop/drafts/{draft}/figures"
ROUTES = [
    route("GET", _FIGURES, explained(sources)),
    route("POST", _FIGURES, explained(read_figures), most_bytes=body_limit(MOST_ROSTER_BYTES)),
]
