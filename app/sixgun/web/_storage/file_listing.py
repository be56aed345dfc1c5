"""What a club has to choose from. The page names a file only by an ID that is listed here."""

import contextlib
import functools
from pathlib import Path
from typing import Literal

from sixgun.core import InputError, listing, normalise
from sixgun.core._internal import Checkpoint
from sixgun.files._internal import is_roster, read_record, read_toml

from .._map.payloads import Json
from .._server.error_messages import explain
from .game_store import GameStore

Shelf = Literal["scenarios", "variants", "figures"]
"""On the last are rosters and campaigns."""

_MOST_GAMES = 100
_ONE_OF = {"scenarios": "scenario", "variants": "variant", "figures": "roster or campaign"}


def own_files(store: GameStore, shelf: Shelf) -> dict[str, Path]:
    paths = sorted(path for path in store.folder.glob("[!.~]*") if path.is_file())
    return {path.name: path for path in paths if path.name.isprintable() and _shelf_of(path) == shelf}


def _shelf_of(path: Path) -> Shelf | None:
    """A file that cannot be read is among the scenarios, where its mistake will be seen."""
    if path.suffix != ".toml":
        return "figures" if is_roster(path) else None
    try:
        keys = set(map(normalise, read_toml(path)))
    except InputError:
        return "scenarios"
    if "sides" in keys:
        return "scenarios"
    return "figures" if "figures" in keys else "variants" if keys & {"extends", "with"} else None


def files(store: GameStore, shelf: Shelf) -> dict[str, Path]:
    return own_files(store, shelf) | ({} if shelf == "figures" else store.rules.library.names(shelf))


def find(store: GameStore, shelf: Shelf, id_: str) -> Path:
    if (path := files(store, shelf).get(id_)) is None:
        raise InputError(f"there is no such {_ONE_OF[shelf]}")
    return path


def rows(store: GameStore, shelf: Shelf) -> list[Json]:
    """The club's own come first."""
    library, found = store.rules.library, list[Json]()
    for id_, path in files(store, shelf).items():
        row = {"id": id_, "name": path.stem, "summary": "", "own": path.parent == store.folder}
        with contextlib.suppress(InputError):  # it is explained if it is chosen
            read = (
                library.variant(path) if shelf == "variants" else library.scenario(path, store.rules.catalog)
            )
            row |= {"name": read.value.name, "summary": read.value.summary}
        found.append(row)
    return sorted(found, key=lambda row: (not row["own"], row["name"].casefold().removeprefix("the ")))


def games(store: GameStore) -> list[Json]:
    """The newest first."""
    found: list[tuple[float, int, str, Path]] = []
    for id_, path in store.records().items():
        with contextlib.suppress(OSError):
            if id_.isprintable():
                found.append((path.stat().st_mtime, path.stat().st_size, id_, path))
    return [
        {"id": id_, "changed": changed, **_game(store, path, changed, size)}
        for changed, size, id_, path in sorted(found, reverse=True)[:_MOST_GAMES]
    ]


@functools.lru_cache(maxsize=2 * _MOST_GAMES)
def _game(store: GameStore, path: Path, changed: float, size: int) -> Json:
    """A record is read again only when it has changed."""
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
