"""Listing the files and games that a page can choose. A page names a file only by an ID listed here."""

import contextlib
import functools
from pathlib import Path
from typing import Literal

from sixgun.core import InputError, listing, normalise
from sixgun.core._internal import Checkpoint
from sixgun.files._internal import Campaign, is_roster, read_campaign, read_record, read_toml

from .._map.payloads import Json
from .._server.error_messages import explain
from .game_store import GameStore

FileKind = Literal["scenarios", "variants", "figures"]
"""The kinds of file that a page can choose. "figures" covers rosters and campaigns."""

_MAX_LISTED_GAMES = 100
_SINGULAR = {"scenarios": "scenario", "variants": "variant", "figures": "roster or campaign"}


def own_files(store: GameStore, kind: FileKind) -> dict[str, Path]:
    """Return the files of this kind in the server's folder, by ID. A file's ID is its name."""
    paths = sorted(path for path in store.folder.glob("[!.~]*") if path.is_file())
    return {path.name: path for path in paths if path.name.isprintable() and _kind_of(path) == kind}


def _kind_of(path: Path) -> FileKind | None:
    """Return the kind of a file, or None if it is not a file that a page can choose.

    An unreadable TOML file counts as a scenario, so that it is listed and its error can be shown.
    """
    if path.suffix != ".toml":
        return "figures" if is_roster(path) else None
    try:
        keys = set(map(normalise, read_toml(path)))
    except InputError:
        return "scenarios"
    if "sides" in keys:
        return "scenarios"
    return "figures" if "figures" in keys else "variants" if keys & {"extends", "with"} else None


def files(store: GameStore, kind: FileKind) -> dict[str, Path]:
    """Return the files of this kind in the server's folder and in the packs, by ID."""
    return own_files(store, kind) | ({} if kind == "figures" else store.rules.library.names(kind))


def find(store: GameStore, kind: FileKind, id_: str) -> Path:
    """Return the path of the file with this kind and ID, or raise `InputError`."""
    if (path := files(store, kind).get(id_)) is None:
        raise InputError(f"there is no such {_SINGULAR[kind]}")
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
        row = {"id": id_, "name": path.stem, "summary": "", "own": path.parent == store.folder}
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
    except InputError as error:
        return {"damaged": explain(store, error)}
    except (AttributeError, TypeError):
        return {"damaged": f"{path.name}: its ending cannot be read"}
    unfinished = f"Round {state.get('round') or 1}"
    return {
        "name": str(record.header.scenario.get("name", "")),
        "variant": str(record.header.variant.get("name", "")),
        "mapless": "table" not in record.header.scenario,
        "over": bool(outcome),
        "standing": f"Won by {winners}" if winners else "Drawn" if outcome else unfinished,
    }
