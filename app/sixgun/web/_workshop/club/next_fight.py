"""A campaign's next fight: who will be in it, starting it, and its kit."""

import json

from attrs import Factory, frozen
from starlette.responses import HTMLResponse, Response

from sixgun import campaign
from sixgun.api import Setup
from sixgun.core import InputError, look_up, structure, title
from sixgun.printing import print_kit

from ..._hosting.seats import Habits
from ..._map.payloads import Json
from ..._server.error_messages import explain
from ..._storage.file_listing import find
from ..._storage.game_store import GameStore
from .campaign_state import note_in_words, path_of


@frozen
class _Fight:
    scenario: str = ""
    """The ID of a scenario. With none, the gangs fight it out at a real table."""
    sides: dict[str, str] = Factory(dict)
    """The scenario's side for some of the campaign's."""
    resting: tuple[str, ...] = ()


@frozen
class _Start:
    fight: _Fight
    bots: dict[str, str] = Factory(dict)
    """A bot's name by the scenario's side. People play the others."""
    habits: Habits | None = None
    """How the game master likes to be asked, if the fight is at a real table and not on the map."""


def _setup(store: GameStore, id_: str, fight: _Fight, *, mapped: bool = True) -> Setup:
    scenario = find(store, "scenarios", fight.scenario) if fight.scenario else None
    path = path_of(store, id_)
    return campaign.cast(path, scenario, store.rules, sides=fight.sides, resting=fight.resting, mapped=mapped)


def _in_query(given: Json) -> _Fight:
    try:
        return structure(_Fight, json.loads(given.get("fight", "{}")))
    except (ValueError, RecursionError):
        raise InputError("expected a JSON object", place="fight") from None


def preview(store: GameStore, given: Json) -> Json:
    """Return the sides and figures of a fight, or the `problem` that keeps it from starting."""
    gangs = {career.name: career.side for career in campaign.read(path_of(store, given["file"])).figures}
    fight = _in_query(given)
    try:
        setup = _setup(store, given["file"], fight)
        _check_opposed(setup)
    except InputError as error:
        return {"sides": [], "notes": [], "mapped": False, "problem": explain(store, error)}
    sides = [
        {
            "name": side.name,
            "neutral": side.name not in setup.contenders,
            "figures": [
                {"name": f.name, "class": title(f.class_), "gang": gangs.get(f.name)} for f in side.figures
            ],
        }
        for side in setup.scenario.sides
    ]
    notes = [note_in_words(store, note) for note in setup.notes]
    return {"sides": sides, "notes": notes, "mapped": bool(setup.board), "problem": None}


def _check_opposed(setup: Setup) -> None:
    if len(setup.sides) < 2:
        raise InputError("it takes two sides to fight; choose a scenario, which has figures of its own")


def start(store: GameStore, given: Json) -> Json:
    """Start the fight, and return the ID of its game."""
    id_ = given.pop("file")
    asked = structure(_Start, given)
    setup = _setup(store, id_, asked.fight, mapped=asked.habits is None)
    _check_opposed(setup)
    if asked.habits is None and setup.board is None:
        raise InputError("this fight has no map; play it at a real table")
    bots = {look_up("side", side, setup.sides): bot for side, bot in asked.bots.items()}
    humans = [side for side in setup.sides if side not in bots]
    return {"id": store.new_game(setup, humans, bots, habits=asked.habits)}


def kit(store: GameStore, given: Json) -> Response:
    setup = _setup(store, given["file"], _in_query(given))
    return HTMLResponse(print_kit(setup, paper=given.get("paper", "a4")).html)
