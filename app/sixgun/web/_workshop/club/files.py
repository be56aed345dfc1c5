"""Downloading one of the club's files, and adding a roster to them."""

import os
import tempfile
from pathlib import Path, PurePosixPath

from starlette.responses import Response

from sixgun.core import InputError, structure
from sixgun.files._internal import is_roster, read_bytes, read_roster

from ..._map.payloads import Json
from ..._server.uploads import Upload
from ..._storage.file_listing import club_files
from ..._storage.game_store import GameStore, NoSuchGame
from .archives import why_not_data
from .folder_writing import holds, numbered, write_all, writing


def download(store: GameStore, given: Json) -> Response:
    if (path := club_files(store).get(given.get("file", ""))) is None:
        raise NoSuchGame("there is no such file in the club's folder")
    return Response(read_bytes(path, None), media_type="application/octet-stream")


def add_roster(store: GameStore, given: Json) -> Json:
    """Put a roster in the club's folder, with a number if another file has its name, and return its ID."""
    upload = structure(Upload, given)
    name, contents = PurePosixPath(upload.file_name), upload.read()
    if why := why_not_data(name) if is_roster(str(name)) else "a roster is a spreadsheet: CSV or xlsx":
        raise InputError(why, str(name))
    with tempfile.TemporaryDirectory() as folder:
        write_all(Path(folder), {str(name): contents})
        read_roster(Path(folder) / name, store.rules.catalog)
    paths = (store.folder / each for each in numbered(str(name)))
    with writing:
        path = next(each for each in paths if not os.path.lexists(each) or holds(each, contents))
        if not holds(path, contents):
            write_all(store.folder, {path.name: contents})
    return {"id": path.name}
