"""Listing the files and games that a page can choose. A page names a file only by an ID listed here."""

import contextlib
import functools
from pathlib import Path
from typing import Literal

from sixgun.api._internal import Kind, kind_of
from sixgun.core import InputError, listing
from sixgun.core._internal import Checkpoint
from sixgun.files._internal import Campaign, is_roster, is_toml, read_campaign, read_record, toml_stem

from .._map.payloads import Json
from .._server.error_messages import explain
from .file_naming import PACKAGING_FILES
from .game_store import GameStore

FileKind = Literal["scenarios", "variants", "figures"]
"""The kinds of file that a page can choose. "figures" covers rosters and campaigns."""

_MAX_LISTED_GAMES = 100
_KINDS = {"scenarios": (Kind.SCENARIO,), "variants": (Kind.VARIANT,), "figures": (Kind.ROSTER, Kind.CAMPAIGN)}


def club_files(store: GameStore) -> dict[str, Path]:
    """Return the TOML files and spreadsheets in the server's folder, by ID. A file's ID is its name."""
    paths = sorted(path for path in store.folder.glob("[!.~]*") if is_toml(path) or is_roster(path))
    return {
        path.name: path
        for path in paths
        if path.is_file() and path.name.isprintable() and path.name not in PACKAGING_FILES
    }


def own_files(store: GameStore, kind: FileKind) -> dict[str, Path]:
    """Return the `club_files` of this kind, with or without mistakes."""
    return {id_: path for id_, path in club_files(store).items() if kind_of(path) in _KINDS[kind]}


def files(store: GameStore, kind: FileKind) -> dict[str, Path]:
    """Return the files of this kind in the server's folder and in the packs, by ID."""
    return own_files(store, kind) | ({} if kind == "figures" else store.rules.library.names(kind))


def find(store: GameStore, kind: FileKind, id_: str) -> Path:
    """Return the path of the file with this kind and ID, or raise `InputError`."""
    if (path := files(store, kind).get(id_)) is None:
        raise InputError(f"there is no such {listing(_KINDS[kind], 'or')}")
    return path


def campaigns(store: GameStore) -> dict[str, Campaign]:
    """Return the campaigns in the server's folder that can be read, by ID."""
    found = {}
    for id_, path in own_files(store, "figures").items():
        with contextlib.suppress(InputError):  # the error is shown when the file is chosen
            if not is_roster(path):
                found[id_] = read_campaign(path)
    return found


def rows(store: GameStore, kind: FileKind) -> list[Json]:
    """Return the ID, name and summary of each scenario or variant, with the server's own files first."""
    library, found = store.rules.library, list[Json]()
    for id_, path in files(store, kind).items():
        row = {"id": id_, "name": toml_stem(path), "summary": "", "own": path.parent == store.folder}
        with contextlib.suppress(InputError):  # the error is shown when the file is chosen
            read = (
                library.variant(path) if kind == "variants" else library.scenario(path, store.rules.catalog)
            )
            row |= {"name": read.value.name, "summary": read.value.summary}
        found.append(row)
    return sorted(found, key=lambda row: (not row["own"], row["name"].casefold().removeprefix("the ")))


def games(store: GameStore) -> list[Json]:
    """Return a summary of each of the most recently changed games, newest first."""
    found: list[tuple[float, int, str, Path]] = []
    for id_, path in store.records().items():
        with contextlib.suppress(OSError):
            if id_.isprintable():
                found.append((path.stat().st_mtime, path.stat().st_size, id_, path))
    return [
        {"id": id_, "changed": changed, **_summarise_record(store, path, changed, size)}
        for changed, size, id_, path in sorted(found, reverse=True)[:_MAX_LISTED_GAMES]
    ]


@functools.lru_cache(maxsize=2 * _MAX_LISTED_GAMES)
def _summarise_record(store: GameStore, path: Path, changed: float, size: int) -> Json:
    """Return a record's scenario, variant and progress, or why the record cannot be read.

    `changed` and `size` are only part of the cache key, so that a changed file is read again.
    """
    try:
        record = read_record(path)
        state = next(entry.state for entry in reversed(record.log) if isinstance(entry, Checkpoint))
        outcome = state.get("outcome")
        winners = listing(outcome.get("winners", ())) if outcome else ""
        sides = [str(side.get("name")) for side in record.header.scenario.get("sides", ())]
    except InputError as error:
        return {"damaged": explain(store, error)}
    except (AttributeError, TypeError):
        return {"damaged": f"{path.name}: its ending cannot be read"}
    unfinished = f"Round {state.get('round') or 1}"
    return {
        "name": str(record.header.scenario.get("name", "")),
        "variant": str(record.header.variant.get("name", "")),
        "sides": [{"name": side, "bot": record.header.players.get(side, "")} for side in sides],
        "mapless": "table" not in record.header.scenario,
        "over": bool(outcome),
        "standing": f"Won by {winners}" if winners else "Drawn" if outcome else unfinished,
    }
