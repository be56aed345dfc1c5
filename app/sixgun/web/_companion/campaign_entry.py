"""Entering a fight at the real table in one of the club's campaigns."""

import contextlib
from pathlib import Path

from attrs import evolve

from sixgun import campaign
from sixgun.api import Match
from sixgun.campaign._internal import fight_id
from sixgun.core import InputError, normalise
from sixgun.files._internal import is_roster, read_roster

from .._map.payloads import Json
from .._storage.file_listing import find, own_files
from .._storage.game_store import GameStore


def campaigns(store: GameStore, match: Match) -> list[Json]:
    """Those with figures in the fight; or, if there is none, the rosters from which one could begin."""
    fought = set(map(normalise, match.game.figures))
    found, rosters = list[Json](), list[Json]()
    for id_, path in own_files(store, "figures").items():
        with contextlib.suppress(InputError):
            if is_roster(path):
                names = [row.figure.name for row in read_roster(path, store.rules.catalog).rows]
                row: Json = {"id": id_, "name": id_, "new": True, "news": None}
            else:
                read = campaign.read(path)
                names, fight = [career.name for career in read.figures], _entry(read, match)
                row = {"id": id_, "name": read.name or path.stem, "new": False, "news": fight and fight.news}
            if fought & set(map(normalise, names)):
                (rosters if row["new"] else found).append(row)
    return found or rosters


def enter(store: GameStore, match: Match, id_: str) -> None:
    path = find(store, "figures", id_)
    if is_roster(path):
        roster, path = path, _unused(path.with_suffix(".toml"))
        variants = store.rules.library.names("variants")
        played = (name for name in variants if store.rules.library.variant(name).value.name == _mix(match))
        campaign.new(path, roster, evolve(store.rules, variant=next(played, None)))
    campaign.enter(path, match, store.rules)


def take_out(store: GameStore, match: Match, id_: str) -> None:
    path = find(store, "figures", id_)
    read = campaign.read(path)
    if not read.fights or _entry(read, match) is not read.fights[-1]:
        raise InputError("only the campaign's last fight can be taken out, and this is not that")
    campaign.undo(path)


def _mix(match: Match) -> str:
    return match.setup.ruleset.mix.name


def _entry(read: campaign.Campaign, match: Match) -> campaign.Fight | None:
    return next((fight for fight in read.fights if fight.id == fight_id(match)), None)


def _unused(path: Path) -> Path:
    return _unused(path.with_stem(f"{path.stem}-campaign")) if path.exists() else path
