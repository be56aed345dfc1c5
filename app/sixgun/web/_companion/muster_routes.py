"""The routes of the companion's first screen: choosing who fights, and starting the fight."""

from collections.abc import Iterator
from pathlib import Path

from attrs import Factory, frozen

from sixgun import campaign
from sixgun.campaign._internal import uneven_notes
from sixgun.core import Career, FigureSpec, InputError, look_up, normalise, structure, title
from sixgun.files._internal import is_roster, read_roster

from .._hosting.seats import Habits
from .._map.payloads import Json
from .._server.error_messages import explain, explained, plain
from .._server.routing import route
from .._storage import file_listing
from .._storage.game_store import GameStore
from .participants import Cast, Participants, cast_for


@frozen
class _StartRequest:
    """The body of a request to preview or start a fight."""

    muster: Participants
    habits: Habits = Factory(Habits)


def list_choices(store: GameStore, given: Json) -> Json:
    """List the scenarios, variants, rosters, campaigns and saved fights that can be chosen.

    A campaign's `last_fight` is the ID of the fight that was last entered in it, if that has a record.
    """
    campaigns = file_listing.campaigns(store)
    return {
        "scenarios": file_listing.rows(store, "scenarios"),
        "variants": file_listing.rows(store, "variants"),
        "figures": [
            {"id": id_, "roster": is_roster(path), "last_fight": _last_fight(campaigns.get(id_))}
            for id_, path in file_listing.own_files(store, "figures").items()
        ],
        "games": [game for game in file_listing.games(store) if game.get("mapless")],
        "folder": store.folder.resolve().name,
    }


def _last_fight(read: campaign.Campaign | None) -> str | None:
    record = read.fights[-1].record if read and read.fights else None
    return record and Path(record).stem


def preview_fight(store: GameStore, given: Json) -> Json:
    """Preview the sides and figures of a fight before it starts, or explain why it cannot start.

    `roll` lists the figures of the chosen roster or campaign, any of which may be left out, and `absent`
    those of a campaign that cannot fight. The sides are listed even with a `problem`, if they are known.
    """
    asked = structure(_StartRequest, given).muster
    found: Json = {"roll": [], "absent": [], "sides": [], "notes": [], "can_hide": False, "problem": None}
    try:
        found |= _roll_call(store, asked.figures) if asked.figures else {}
        cast = cast_for(store, asked)
        found["can_hide"] = cast.hiding is not None
        found["sides"] = [
            {"name": side.name, "figures": [_figure_row(cast, figure) for figure in side.figures]}
            for side in cast.scenario.sides
        ]
        setup = cast.setup()
    except InputError as error:
        return found | {"problem": explain(store, error)}
    return found | {
        "notes": [plain(store, note) for note in setup.notes],
        "warnings": [*uneven_notes(setup), *_campaign_warnings(store, asked, found["roll"])],
        "variant": setup.ruleset.mix.name,
    }


def _figure_row(cast: Cast, figure: FigureSpec) -> Json:
    weapons = figure.weapons or (("unarmed",) if cast.is_person(figure) else ())
    words = list(map(title, (figure.class_, *weapons, *figure.traits)))
    return {"name": figure.name, "words": words, "hidden": cast.is_hidden(figure)}


def _roll_call(store: GameStore, id_: str) -> Json:
    """Return the `roll` of a roster's or campaign's fit figures, and why each of the others is `absent`."""
    if is_roster(path := file_listing.find(store, "figures", id_)):
        return {"roll": [row.figure.name for row in read_roster(path, store.rules.catalog).rows]}
    careers = campaign.read(path).figures
    return {
        "roll": [career.name for career in careers if career.fit],
        "absent": [{"name": career.name, "why": _why_absent(career)} for career in careers if not career.fit],
    }


def _why_absent(career: Career) -> str:
    if career.dead:
        return "Dead"
    return "Laid up: misses this fight" + f" and {career.misses - 1} more" * (career.misses > 1)


def _campaign_warnings(store: GameStore, asked: Participants, roll: list[str]) -> Iterator[str]:
    """Yield a warning if the choices pass over a campaign's rules, or over what its figures have suffered."""
    campaigns = file_listing.campaigns(store)
    if asked.figures in campaigns:
        if asked.variant:
            yield "these rules take the place of the campaign's own"
        return
    names = set(map(normalise, roll))
    for id_, read in campaigns.items():
        if read.fights and names and names <= {normalise(career.name) for career in read.figures}:
            yield f"this is the roster as it began; choose {id_} to carry on its campaign"


def start_fight(store: GameStore, given: Json) -> Json:
    """Start a fight with the chosen participants, and return its ID."""
    asked = structure(_StartRequest, given)
    setup = cast_for(store, asked.muster).setup()
    bots = [look_up("side", side, setup.sides) for side in asked.muster.bots]
    humans = [side for side in setup.sides if side not in bots]
    return {"id": store.new_game(setup, humans, {}, habits=asked.habits)}


ROUTES = [
    route("GET", "/api/companion/shelves", explained(list_choices)),
    route("POST", "/api/companion/muster", explained(preview_fight)),
    route("POST", "/api/companion/start", explained(start_fight)),
]
