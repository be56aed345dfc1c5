"""A campaign as its page shows it."""

import contextlib
import functools
import os
import re
from pathlib import Path

from sixgun import campaign
from sixgun.api._internal import Kind, kind_of
from sixgun.campaign._internal import Shop, can_refund, loot_text
from sixgun.core import Career, InputError, normalise, title
from sixgun.files._internal import read_record, read_toml, toml_stem, version_of

from ..._map.payloads import Json
from ..._server.error_messages import explain, plain
from ..._storage import file_listing
from ..._storage.game_store import GameStore, NoSuchGame

_FOR_THE_TERMINAL = re.compile(r"^.*: (?=set aside)|; --.*")
"""Matches the files that a note names first, and its advice about flags."""


def note_in_words(store: GameStore, note: str) -> str:
    return _FOR_THE_TERMINAL.sub("", plain(store, note))


def path_of(store: GameStore, id_: str) -> Path:
    path = file_listing.club_files(store).get(id_)
    if path is None or kind_of(path) != Kind.CAMPAIGN:
        raise NoSuchGame("there is no such campaign in the club's folder")
    return path


def state(store: GameStore, path: Path) -> Json:
    """Return the campaign's sides, fights and purchases. If its rules have a `problem`, it has no prices."""
    version, read = version_of(path), campaign.read(path)
    shop, problem = None, None
    try:
        shop = Shop(read, path, store.rules)
    except InputError as error:
        problem = explain(store, error)
    winners, records = read.so_far().winners, store.records()
    can_undo = read.fights and read.undo is not None
    return {
        "version": version,
        "name": read.name or toml_stem(path),
        "variant": shop and (shop.rules.mix.name.partition(", with")[0] if read.variant else ""),
        "problem": problem,
        "notes": [plain(store, note) for note in read.unclaimed(path)],
        "sides": [
            {
                "name": side,
                "wins": sum(side in won for won in winners),
                "loot": loot_text({what: count for what, count in read.loot(side).items() if count}),
                "figures": [_figure(career) for career in read.figures if career.side == side],
                "prices": [_price(store, shop, item, side) for item in shop.items] if shop else [],
            }
            for side in read.sides
        ],
        "counters": {title(name): values for name, values in read.so_far().counters.items()},
        "fights": [_fight(store, fight, records) for fight in read.fights],
        "purchases": [
            {"item": p.item, "side": p.side, "after": p.after, "news": p.news} for p in read.purchases
        ],
        "take_back": "purchase" if can_refund(read) else "fight" if can_undo else None,
        "games": _games_not_entered(store, read),
        "results": _results_not_entered(store, read),
    }


def _figure(career: Career) -> Json:
    """Return a career. Plugins' keys are `counts` if they are whole numbers, and otherwise in `words`."""
    counts = {title(key): value for key, value in career.keys.items() if type(value) is int}
    keys = [
        f"{title(key)}: {', '.join(map(str, value)) if isinstance(value, list) else value}"
        for key, value in career.keys.items()
        if title(key) not in counts
    ]
    return {
        **{key: getattr(career, key) for key in ("name", "fights", "kills", "misses", "dead")},
        "class": title(career.class_),
        "words": [*map(title, (*career.weapons, *career.traits)), *keys],
        "counts": counts,
    }


def _price(store: GameStore, shop: Shop, item: str, side: str) -> Json:
    refusal = shop.refusal(item, side)
    return {"item": item, "text": shop.items[item], "refusal": refusal and plain(store, refusal)}


def _fight(store: GameStore, fight: campaign.Fight, records: dict[str, Path]) -> Json:
    """Return an entered fight, with the ID of its `game` if the record is in the folder."""
    id_ = _game_id(store, fight)
    return {key: getattr(fight, key) for key in ("name", "date", "winners", "news")} | {
        "game": id_ if id_ in records else None
    }


def _game_id(store: GameStore, fight: campaign.Fight) -> str | None:
    record = Path(os.path.abspath(store.folder / (fight.record or "")))
    return record.stem if fight.record and record.parent == Path(os.path.abspath(store.folder)) else None


def _games_not_entered(store: GameStore, read: campaign.Campaign) -> list[Json]:
    """List the games that have a figure of this campaign and are in none. A `cast` one was begun for one."""
    ours = {normalise(career.name) for career in read.figures}
    entered = {
        _game_id(store, fight) for each in file_listing.campaigns(store).values() for fight in each.fights
    }
    found = []
    for game in file_listing.games(store):
        if "damaged" not in game and game["id"] not in entered:
            with contextlib.suppress(InputError, AttributeError, TypeError):  # the list of games says why
                names, is_cast = _cast_of(store.folder / f"{game['id']}.jsonl", game["changed"])
                if names & ours and (is_cast or game["over"]):
                    found.append(game | {"cast": is_cast})
    return found


@functools.lru_cache(maxsize=200)
def _cast_of(record: Path, changed: float) -> tuple[frozenset[str], bool]:
    """Return the names in a game, and whether it is a campaign's. `changed` is only part of the cache key."""
    scenario = read_record(record).header.scenario
    figures = [figure for side in scenario.get("sides", ()) for figure in side.get("figures", ())]
    return frozenset(normalise(str(figure.get("name"))) for figure in figures), "standard/so-far" in scenario


def results_files(store: GameStore) -> dict[str, Path]:
    """Return the files in which fights at a real table have been written down, by ID."""
    return {
        id_: path for id_, path in file_listing.club_files(store).items() if kind_of(path) == Kind.RESULTS
    }


def _results_not_entered(store: GameStore, read: campaign.Campaign) -> list[Json]:
    found = []
    for id_, path in results_files(store).items():
        name = ""
        with contextlib.suppress(InputError):  # entering it says what is wrong
            name = next(
                (str(value) for key, value in read_toml(path).items() if normalise(key) == "name"), ""
            )
        if normalise(name) not in (fight.id for fight in read.fights):
            found.append({"id": id_, "name": name or id_})
    return found
