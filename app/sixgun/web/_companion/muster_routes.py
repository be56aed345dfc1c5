"""The routes of the companion's first screen: choosing who fights, and starting the fight."""

from attrs import Factory, frozen

from sixgun import campaign
from sixgun.campaign._internal import uneven_notes
from sixgun.core import (
    InputError,
    look_up,
    structure,
    title,
)
from sixgun.files._internal import is_roster, read_roster

from .._hosting.seats import Habits
from .._map.payloads import Json
from .._server.error_messages import explain, explained, plain
from .._server.routing import route
from .._storage import file_listing
from .._storage.game_store import GameStore
from .participants import Participants, setup_for


@frozen
class _StartRequest:
    """The body of a request to preview or start a fight."""

    muster: Participants
    habits: Habits = Factory(Habits)


def list_choices(store: GameStore, given: Json) -> Json:
    """List the scenarios, variants, rosters, campaigns and saved fights that can be chosen."""
    files = file_listing.own_files(store, "figures")
    return {
        "scenarios": file_listing.rows(store, "scenarios"),
        "variants": file_listing.rows(store, "variants"),
        "figures": [{"id": id_, "roster": is_roster(path)} for id_, path in files.items()],
        "games": [game for game in file_listing.games(store) if game.get("mapless")],
        "folder": store.folder.resolve().name,
    }


def preview_fight(store: GameStore, given: Json) -> Json:
    """Preview the sides and figures of a fight before it starts, or explain why it cannot start.

    `roll` lists the figures of the chosen roster or campaign, any of which may be left out.
    """
    asked = structure(_StartRequest, given).muster
    found: Json = {"roll": [], "sides": [], "notes": [], "problem": None}
    try:
        found["roll"] = _available_figures(store, asked.figures) if asked.figures else []
        setup = setup_for(store, asked)
    except InputError as error:
        return found | {"problem": explain(store, error)}
    sides = [
        {
            "name": side.name,
            "figures": [
                {"name": f.name, "words": list(map(title, (f.class_, *f.weapons, *f.traits)))}
                for f in side.figures
            ],
        }
        for side in setup.scenario.sides
    ]
    notes = [plain(store, note) for note in setup.notes]
    return found | {
        "sides": sides,
        "notes": notes,
        "warnings": list(uneven_notes(setup)),
        "variant": setup.ruleset.mix.name,
    }


def _available_figures(store: GameStore, id_: str) -> list[str]:
    """Return the names of all of a roster's figures, or of a campaign's figures that are fit to fight."""
    if is_roster(path := file_listing.find(store, "figures", id_)):
        return [row.figure.name for row in read_roster(path, store.rules.catalog).rows]
    return [career.name for career in campaign.read(path).figures if career.fit]


def start_fight(store: GameStore, given: Json) -> Json:
    """Start a fight with the chosen participants, and return its ID."""
    asked = structure(_StartRequest, given)
    setup = setup_for(store, asked.muster)
    bots = [look_up("side", side, setup.sides) for side in asked.muster.bots]
    id_ = store.new_game(setup, [side for side in setup.sides if side not in bots], {})
    with store.locked(id_):
        store.fight(id_).begin(asked.habits)
    return {"id": id_}


ROUTES = [
    route("GET", "/api/companion/shelves", explained(list_choices)),
    route("POST", "/api/companion/muster", explained(preview_fight)),
    route("POST", "/api/companion/start", explained(start_fight)),
]
