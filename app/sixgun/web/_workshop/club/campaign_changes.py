"""Beginning a campaign, and the changes that its page makes. `sixgun.campaign` does the work."""

import contextlib
import re
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from attrs import evolve, frozen

from sixgun import campaign
from sixgun.campaign._internal import Shop, can_refund, finished_match, recruit_with_notes
from sixgun.core import InputError, listing, structure
from sixgun.files._internal import is_roster, read_toml, update_toml, version_of

from ..._companion import campaign_entry
from ..._hosting.hosted_game import Stale
from ..._map.payloads import Json
from ..._server.routing import Handler
from ..._storage.file_listing import find
from ..._storage.file_naming import path_for
from ..._storage.game_store import GameStore
from .campaign_state import note_in_words, path_of, results_files, state

_ADVICE_FOR_THE_TERMINAL = re.compile(r"; [^;]*(?: --[a-z]|`sixgun ).*")

_changing = threading.Lock()
"""Held from checking a campaign's version until it has been changed."""


@frozen
class _Beginning:
    name: str
    roster: str
    variant: str = ""


@frozen
class _Purchase:
    item: str
    side: str
    name: str = ""
    """The figure that it is for, or a recruit's name."""


@frozen
class _Entry:
    """The ID of a game, or else of a file of results."""

    record: str = ""
    results: str = ""


@frozen
class _Recruits:
    roster: str
    side: str = ""


@frozen
class _Nothing:
    """A request that has no keys of its own."""


@contextlib.contextmanager
def _without_commands() -> Iterator[None]:
    """Take advice about commands and flags out of the block's errors."""
    try:
        yield
    except InputError as error:
        raise type(error)(_ADVICE_FOR_THE_TERMINAL.sub("", error.cause), error.source, error.place) from None


def begin(store: GameStore, given: Json) -> Json:
    """Begin a campaign from one of the club's rosters, and return the ID of its file."""
    asked = structure(_Beginning, given)
    path = path_for(store, name := " ".join(asked.name.split()))
    variant = find(store, "variants", asked.variant) if asked.variant else None
    rules = evolve(
        store.rules, variant=variant if not variant or variant.parent == store.folder else asked.variant
    )
    with _changing, _without_commands():
        if path.exists():
            raise InputError(f"{path.name} is there already; choose another name")
        notes = campaign.new(path, _roster(store, asked.roster), rules)
        update_toml(path, read_toml(path) | {"name": name}, version_of(path))
    return {"id": path.name, "notes": [note_in_words(store, note) for note in notes]}


def _roster(store: GameStore, id_: str) -> Path:
    if not is_roster(path := find(store, "figures", id_)):
        raise InputError("there is no such roster")
    return path


def show(store: GameStore, given: Json) -> Json:
    return state(store, path_of(store, given["file"]))


def buyers(store: GameStore, given: Json) -> Json:
    """Say for whom a side can buy something: `figures` by name, or else the side, perhaps as a `recruit`."""
    path = path_of(store, given.pop("file"))
    asked = structure(_Purchase, given)
    shop = Shop(campaign.read(path), path, store.rules)
    names = list(shop.buyers(asked.item, asked.side))
    return {"figures": [name for name in names if name], "recruit": shop.recruits(asked.item, asked.side)}


def changing(change: Callable[[GameStore, Path, Json], list[str]]) -> Handler:
    """Return a handler that makes a change, unless the page has not seen the campaign's present `version`.

    So a request that is sent twice counts once. The reply is the new state, with the `news` of the change.
    """

    def handler(store: GameStore, given: Json) -> Json:
        path = path_of(store, given.pop("file"))
        with _changing, _without_commands():
            if given.pop("version", None) != version_of(path):
                raise Stale("the campaign has changed since this page showed it, so nothing more was done")
            news = change(store, path, given)
        return state(store, path) | {"news": news}

    return handler


def buy(store: GameStore, path: Path, given: Json) -> list[str]:
    asked = structure(_Purchase, given)
    return list(campaign.buy(path, asked.item, store.rules, name=asked.name, side=asked.side).news)


def take_back(store: GameStore, path: Path, given: Json) -> list[str]:
    """Take back the last entry: a purchase, or else a fight."""
    structure(_Nothing, given)
    if can_refund(campaign.read(path)):
        return [f"Taken back: {campaign.refund(path).item}."]
    return [f"Taken out: {campaign.undo(path).name}."]


def enter(store: GameStore, path: Path, given: Json) -> list[str]:
    asked = structure(_Entry, given)
    if bool(asked.record) == bool(asked.results):
        raise InputError("give either a record or results")
    if asked.record:
        with store.locked(asked.record):
            campaign_entry.enter(store, finished_match(store.record(asked.record), store.rules), path.name)
    elif results := results_files(store).get(asked.results):
        campaign.enter(path, results, store.rules)
    else:
        raise InputError("there are no such results")
    return [f"Entered {campaign.read(path).fights[-1].name}."]


def recruit(store: GameStore, path: Path, given: Json) -> list[str]:
    asked = structure(_Recruits, given)
    recruits, notes = recruit_with_notes(path, _roster(store, asked.roster), store.rules, asked.side or None)
    return [
        f"Recruited {listing(career.name for career in recruits)}.",
        *(note_in_words(store, note) for note in notes),
    ]
