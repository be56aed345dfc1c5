"""Reading a roster's or a campaign's figures, as a draft would write them."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

from attrs import Factory, evolve, frozen

from sixgun.api._internal import Kind, MistakeFinder, in_schema_spelling
from sixgun.core import Career, FigureSpec, InputError, SideSpec, listing
from sixgun.core._internal import unstructure
from sixgun.files._internal import is_roster, read_campaign, write_file

from ..._map.payloads import Json
from ..._server.error_messages import plain
from ..._server.uploads import Upload
from ..._storage.game_store import GameStore
from ..schemas import schema_of

_KEYS_OF_A_CAREER = ("class", "weapons", "traits", "tags", "hand", "player", "portrait")


@frozen(kw_only=True)
class Gangs:
    """The figures of one file."""

    sides: list[Json]
    """Each has a `name` and `figures`."""
    keys: list[str]
    """The figure keys that the file speaks of, so that a figure which lacks one has its usual value."""
    names_its_sides: bool = True
    notes: list[str] = Factory(list)


def of_upload(store: GameStore, upload: Upload) -> Gangs:
    if not is_roster(upload.file_name):
        raise InputError("a roster is a spreadsheet; save it as CSV or xlsx", upload.file_name)
    with tempfile.TemporaryDirectory() as folder:
        write_file(path := Path(folder, upload.file_name), upload.read())
        return of_roster(store, path, Path(folder))


def of_roster(store: GameStore, path: Path, folder: Path) -> Gangs:
    """Return a roster's figures, or raise all its `Mistakes`. Portraits' paths are to start from `folder`."""
    finder = MistakeFinder()
    roster = finder.run(lambda: finder.read_roster(path, store.rules.catalog))
    notes = [plain(store, note.replace(str(path), path.name)) for note in roster.notes_on_figures]
    return Gangs(
        sides=written(store, roster.scenario().sides, folder),
        keys=[key.replace("-", "_") for key in roster.headings if key != "side"],
        names_its_sides="side" in roster.headings,
        notes=notes,
    )


def of_campaign(store: GameStore, path: Path) -> Gangs:
    """Return the figures of a campaign that are fit for its next fight, with a note on each of the others."""
    campaign = read_campaign(path)
    gangs = campaign.gangs(path.parent, (career for career in campaign.figures if career.fit))
    sides = written(store, (gang for gang in gangs if gang.figures), store.folder)
    notes = list(_absences(campaign.figures))
    if not sides:
        raise InputError("; ".join(["nobody is fit to fight", *notes]), path.name)
    keys = {key for side in sides for figure in side["figures"] for key in figure}
    return Gangs(sides=sides, keys=sorted({*_KEYS_OF_A_CAREER, *keys}), notes=notes)


def _absences(careers: Iterable[Career]) -> Iterable[str]:
    absent = [career for career in careers if not career.fit]
    if dead := [career.name for career in absent if career.dead]:
        yield f"left out, as dead: {listing(dead)}"
    for career in (career for career in absent if not career.dead):
        fights = f"{career.misses} fights" if career.misses > 1 else "fight"
        yield f"{career.name} is left out, as laid up for the next {fights}"


def written(store: GameStore, sides: Iterable[SideSpec], folder: Path) -> list[Json]:
    """Return sides in the schema's spelling, with portraits' paths that start from `folder`."""
    data = [{"name": side.name, "figures": [_figure(f, folder) for f in side.figures]} for side in sides]
    spelt: list[Json] = in_schema_spelling({"sides": data}, schema_of(store, Kind.SCENARIO))["sides"]
    return spelt


def _figure(figure: FigureSpec, folder: Path) -> object:
    if figure.portrait and (path := Path(figure.portrait)).anchor == folder.absolute().anchor:
        figure = evolve(figure, portrait=Path(os.path.relpath(path, folder)).as_posix())
    return unstructure(figure)
