"""The club's folder as a pack's zip, and a pack's zip opened into the club's folder."""

import io
import os
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import quote

from attrs import Factory, evolve, frozen
from starlette.responses import Response

from sixgun.api import load
from sixgun.api._internal import Kind, kind_of
from sixgun.core import InputError, normalise, structure
from sixgun.files._internal import (
    FORMAT,
    Pack,
    is_roster,
    is_toml,
    stem_for,
    toml_stem,
    toml_text,
    version_of,
)

from ..._map.payloads import Json
from ..._server.error_messages import plain
from ..._server.uploads import Upload
from ..._storage.file_checks import checked_files
from ..._storage.file_listing import club_files
from ..._storage.file_naming import PACKAGING_FILES
from ..._storage.game_store import GameStore
from .archives import MOST_ZIP_BYTES, unpack
from .copying import Copier
from .folder_writing import holds, write_all, writing

MOST_DATA_FILES = 300
"""How many scenarios, variants and rosters an opened pack may have. Each is checked whenever any changes."""


@frozen
class _Opening:
    upload: Upload
    over: dict[str, str] = Factory(dict)
    """The version of each file that was `in_the_way`, which the user has agreed to replace."""
    keep_both: bool = False


def contents(store: GameStore, given: Json) -> Json:
    """Say what the club's pack would have, and what it would not."""
    copier, left_out = _club_copies(store)
    size = sum(map(len, copier.copies.values()))
    if size > MOST_ZIP_BYTES or len(copier.copies) > MOST_DATA_FILES:
        copier.notes.append(
            "it may be too big to open in this page; others can unzip it, and serve it as a pack"
        )
    return {"files": sorted(copier.copies), **_omissions(store, left_out, copier.notes)}


def download(store: GameStore, given: Json) -> Response:
    """Return the club's pack as a zip, whose one folder has the pack's name."""
    name = stem_for(given.get("name", "our club"))
    if not 0 < len(name) <= 60:
        raise InputError("give the pack a name of up to 60 characters, with a letter or a digit")
    if name in (pack.name for pack in store.rules.library.packs):
        name += "-club"  # a pack stands in for an installed one of the same name
    copier, zipped = _club_copies(store)[0], io.BytesIO()
    if not copier.copies:
        raise InputError("there is nothing to put in a pack yet; save a scenario or some rules first")
    about = {"format": FORMAT, "name": name, "version": "1.0", "needs": sorted(set(_needs(store, copier)))}
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in {"pack.toml": toml_text(about).encode(), **copier.copies}.items():
            archive.writestr(f"{name}/{path}", data)
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}.zip"}
    return Response(zipped.getvalue(), media_type="application/zip", headers=headers)


def _club_copies(store: GameStore) -> tuple[Copier, dict[str, str]]:
    """Copy the club's scenarios and variants that have no mistakes. Also say why each other is left out."""
    library = store.rules.library
    installed = [
        normalise(f"variants/{name}.toml") for pack in library.packs for name in pack.files("variants")
    ]
    # A pack's variant would take the place of an installed one of the same name.
    copier = Copier(
        store.folder, store.rules, into_pack=True, may_be_at=lambda at, *_: normalise(at) not in installed
    )
    rows = {copier.root / row["id"]: row for row in checked_files(store) if row["own"]}
    wanted = [path for path, row in rows.items() if row["kind"] in (Kind.SCENARIO, Kind.VARIANT)]
    copier.left_out |= {path: "mistakes to mend" for path in wanted if rows[path]["mistakes"]}
    for path in wanted:
        copier.take(path)

    def why(path: Path) -> str:
        other = (
            "used by no scenario in the pack" if is_roster(path) else "a pack holds only scenarios and rules"
        )
        return copier.left_out.get(path, other)

    return copier, {path.name: why(path) for path in rows if path not in copier.copied}


def _needs(store: GameStore, copier: Copier) -> Iterator[str]:
    """Yield the plugins that the copied files use, and that do not come with Sixgun."""
    offered = store.rules_on_offer
    if all(plugin.shipped for plugin in offered.catalog.plugins.values()):
        return
    for path in filter(is_toml, copier.copied):
        is_scenario = kind_of(path) == Kind.SCENARIO
        rules = load(path, offered).ruleset if is_scenario else evolve(offered, variant=path).ruleset()
        yield from (plugin.name for plugin in rules.plugins if not plugin.shipped)


def open_pack(store: GameStore, given: Json) -> Json:
    """Copy a pack's files into the club's folder, or else say which of the club's are `in_the_way`."""
    asked = structure(_Opening, given)
    with tempfile.TemporaryDirectory() as unpacked, writing:
        root = Path(os.path.realpath(unpacked))
        try:
            left_out = unpack(asked.upload.read(), root)
            pack = Pack.at(root)
            pack.check_needs(store.rules.catalog)
            files = sorted(path for path in root.rglob("*") if path.is_file() and path != root / "pack.toml")
            copier = _pack_copies(store, root, files, asked.keep_both)
        except InputError as error:
            raise error.under(source=asked.upload.file_name) from None
        new = {name: data for name, data in copier.copies.items() if not holds(store.folder / name, data)}
        clashes = {
            name: version_of(store.folder / name) for name in new if os.path.lexists(store.folder / name)
        }
        if not clashes.items() <= asked.over.items():
            return {"in_the_way": clashes}
        write_all(store.folder, new)
    for path in (path for path in files if path not in copier.copied):
        name = path.relative_to(root).as_posix()
        unused = "kept for testing the pack" if name.startswith("golden/") else "used by no scenario or rules"
        left_out[name] = copier.left_out.get(path, unused)
    found = {"name": pack.name, "files": sorted(new), "same": sorted(copier.copies.keys() - new)}
    return found | _omissions(store, left_out, copier.notes)


def _pack_copies(store: GameStore, root: Path, files: list[Path], keep_both: bool) -> Copier:
    """Copy an unpacked pack. A copy may take the path of a club's file only if that is of the same kind."""
    data_files = [
        path for path in files if (is_toml(path) or is_roster(path)) and root / "golden" not in path.parents
    ]
    if len(data_files) > MOST_DATA_FILES:
        raise InputError(f"it has over {MOST_DATA_FILES} scenarios, variants and rosters, which is the limit")

    stems = {stem_for(toml_stem(path)) for path in club_files(store).values() if is_toml(path)}

    def may_be_at(name: str, source: Path, data: bytes) -> bool:
        ours = store.folder / name
        if name.lower() in PACKAGING_FILES:
            return False
        if not os.path.lexists(ours):  # beside a namesake, it could be found in that one's place
            return not (is_toml(name) and stem_for(toml_stem(ours)) in stems)
        if holds(ours, data):
            return True
        return not keep_both and ours.is_file() and (not is_toml(ours) or kind_of(ours) == kind_of(source))

    copier = Copier(root, store.rules, into_pack=False, may_be_at=may_be_at)
    for shelf in ("variants", "scenarios"):
        for path in filter(is_toml, data_files):
            if path.parent == root / shelf:
                copier.take(path)
    for path in filter(is_roster, data_files):
        if path.suffix.lower() != ".txt":  # such a file is a roster only if a scenario says so
            copier.take(path)
    return copier


def _omissions(store: GameStore, left_out: Mapping[str, str], notes: list[str]) -> Json:
    return {
        "left_out": [{"file": file, "why": plain(store, why)} for file, why in sorted(left_out.items())],
        "notes": list(dict.fromkeys(notes)),
    }
