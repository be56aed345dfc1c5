"""The routes that try a draft."""

from typing import Literal

from attrs import Factory, evolve, frozen
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from sixgun.api import rulebook
from sixgun.api._internal import Kind
from sixgun.core import InputError, PluginFault, look_up, structure
from sixgun.printing import print_kit, rulebook_page
from sixgun.printing._internal import PAPERS, PARTS

from ..._hosting.routes import bot_names
from ..._hosting.seats import Habits
from ..._lobby.routes import typed_seed
from ..._map.payloads import Json
from ..._server.error_messages import explain, explained
from ..._server.routing import route
from ..._storage import file_listing
from ..._storage.game_store import GameStore, NoSuchGame
from ..._studying.jobs import jobs_of
from ..._studying.simulation import report_of
from .. import drafts
from ..reports import in_words
from . import studying
from .switches import switches
from .trial import Trial


@frozen
class _Looking:
    draft: str
    scenario: str = ""


@frozen
class _Playing:
    draft: str
    scenario: str = ""
    bots: dict[str, str] = Factory(dict)
    """A bot's name by side. People play the sides that are not listed."""
    seed: str = ""
    """The seed as typed, or "" for a fresh game."""
    real_table: Habits | None = None
    """What the game master does himself, if the game is to be on a real table."""


@frozen
class _Printing:
    draft: str
    page: Literal["kit", "rulebook", "report"]
    scenario: str = ""
    side: str | None = None
    paper: str = "a4"
    only: str = ""
    """The parts of the kit, with commas between. By default, all."""


def choices(store: GameStore, given: Json) -> Json:
    """Return what there is to choose from in trying a draft, and the `problem` if it cannot be tried."""
    asked = structure(_Looking, given)
    trial = Trial(store, drafts.read(store, asked.draft), asked.scenario)
    found: Json = {
        "scenarios": file_listing.rows(store, "scenarios") if trial.draft.kind == Kind.VARIANT else [],
        "bots": bot_names(),
        "papers": [{"name": name, "label": paper.name} for name, paper in PAPERS.items()],
        "parts": PARTS,
    }
    try:
        setup = trial.setup()
        return found | {
            "sides": [{"name": name, "neutral": name not in setup.contenders} for name in setup.sides],
            "mapped": setup.board is not None,
            "switches": switches(trial, setup),
            "problem": None,
        }
    except (InputError, PluginFault) as error:
        problem = in_words(store, explain(store, error))
        return found | {"sides": [], "mapped": False, "switches": [], "problem": problem}


def play(store: GameStore, given: Json) -> Json:
    """Start a game of the draft, and return its ID and whether it is on a map."""
    asked = structure(_Playing, given)
    setup = Trial(store, drafts.read(store, asked.draft), asked.scenario).setup()
    if asked.real_table and setup.board:
        setup = setup.without_map()
    bots = {look_up("side", side, setup.sides): bot for side, bot in asked.bots.items()}
    humans = [side for side in setup.sides if side not in bots]
    habits = None if setup.board else asked.real_table or Habits()
    id_ = store.new_game(setup, humans, bots, typed_seed(asked.seed), habits)
    return {"id": id_, "mapped": setup.board is not None}


def page(store: GameStore, given: Json) -> Response:
    """Return a page to print. It opens in a tab of its own, so a refusal is plain text."""
    try:
        return HTMLResponse(_html(store, structure(_Printing, given)))
    except (InputError, PluginFault) as error:
        words = in_words(store, explain(store, error))
        status = 404 if isinstance(error, NoSuchGame) else 400
        return PlainTextResponse(f"This page cannot be made: {words}", status)


def _html(store: GameStore, asked: _Printing) -> str:
    trial = Trial(store, drafts.read(store, asked.draft), asked.scenario)
    if asked.page == "report":
        return report_of(jobs_of(store).get((asked.draft, "simulate")))
    if asked.page == "kit":
        parts = filter(None, asked.only.split(","))
        return print_kit(trial.setup(), paper=asked.paper, only=parts, side=asked.side).html
    trial.refuse_mistakes()
    if trial.draft.kind == Kind.VARIANT and not asked.scenario and asked.side is None:
        with drafts.as_file(store, trial.draft) as path:
            return rulebook_page(rulebook(None, evolve(store.rules_on_offer, variant=path)))
    with trial.sources() as sources:
        return rulebook_page(rulebook(*sources, side=asked.side))


_DRAFT = "/api/workshop/drafts/{draft}"

ROUTES = [
    route("GET", f"{_DRAFT}/trying", explained(choices)),
    route("POST", f"{_DRAFT}/play", explained(play)),
    route("GET", f"{_DRAFT}/pages/{{page}}", page),
    route("GET", f"{_DRAFT}/jobs", explained(studying.follow)),
    route("POST", f"{_DRAFT}/jobs", explained(studying.start)),
    route("POST", f"{_DRAFT}/accept", explained(studying.accept)),
    route("POST", "/api/workshop/stop", explained(studying.stop)),
]
