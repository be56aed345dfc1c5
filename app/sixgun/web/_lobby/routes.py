"""The lobby's routes.

The page does its editing and simulating in the workshop. `options`, `save`, `download`, `simulate`, `study`,
`stop` and `report` remain only for programs, as do a choice's `add`, `drop`, `off` and `options`.
"""

import contextlib
from typing import cast

from attrs import Factory, asdict, frozen
from starlette.responses import HTMLResponse, Response

from sixgun.api import load
from sixgun.core import InputError, PluginFault, Slot, structure

from .._hosting.routes import bot_names
from .._map.payloads import Json
from .._server.error_messages import explain, explained, plain
from .._server.routing import route
from .._storage import file_listing
from .._storage.file_checks import checked_files
from .._storage.game_store import GameStore, NoSuchGame
from .._studying.jobs import jobs_of
from .._studying.simulation import MOST_GAMES, Simulation, has_report, report_of
from . import option_forms, remove_game, save_variant
from .preview import preview, public_notes
from .selection import Choice, Selection, in_play, public_house_rules

_STUDY = "lobby"
"""The name of the lobby's job."""


@frozen
class _Request:
    """The body of a request. Every route reads `choice`, and each reads only some of the other fields."""

    choice: Choice
    bots: dict[str, str] = Factory(dict)
    """A bot's name by side. People play the sides that are not listed."""
    seed: str = ""
    """The seed as typed. It is text because a JavaScript number cannot hold every seed."""
    plugin: str = ""
    name: str = ""
    replace: bool = False
    versions: dict[str, str] = Factory(dict)
    """The version of each file, by ID, when the user was asked whether to replace one."""
    games: int = 0


def list_choices(store: GameStore, given: Json) -> Json:
    """List the scenarios, variants, slots, plugins and bots that the user can choose from."""
    plugins = [
        {
            "name": name,
            "summary": p.manifest.summary,
            "slot": p.manifest.slot,
            "options": bool(p.manifest.options),
        }
        for name, p in sorted(store.rules.catalog.plugins.items())
    ]
    return {
        "scenarios": file_listing.rows(store, "scenarios"),
        "variants": file_listing.rows(store, "variants"),
        "slots": [{"name": slot, "optional": slot is Slot.MORALE} for slot in Slot],
        "plugins": plugins,
        "bots": bot_names(),
        "most_games": MOST_GAMES,
    }


def list_games(store: GameStore, given: Json) -> Json:
    return {"games": file_listing.games(store)}


def list_files(store: GameStore, given: Json) -> Json:
    """List the club's files with their mistakes. It costs little unless a file has changed."""
    return {"files": checked_files(store)}


def remove(store: GameStore, given: Json) -> Json:
    """Remove a game, and say where in the folder its record is kept."""
    return {"kept": remove_game.remove(store, given["game"]).relative_to(store.folder).as_posix()}


def check_choice(store: GameStore, given: Json) -> Json:
    """Return the plugins, house rules, notes and preview that a choice gives.

    If the choice is invalid, `problem` says why, and the other keys describe the unedited rules.
    """
    choice = structure(_Request, given).choice
    found: Json = {"base": [], "plugins": [], "asleep": [], "house_rules": [], "notes": [], "problem": None}
    selection = None
    try:
        selection = Selection(store, choice)
        found["base"] = found["plugins"] = in_play(selection.base)
        found |= {
            "variant": selection.base.mix.name,
            "variant_id": selection.variant_id(),
            "house_rules": list(public_house_rules(selection.base).items()),
        }
        setup = selection.setup()
        rules = setup.ruleset
        return found | {
            "plugins": in_play(rules),
            "asleep": [plugin.name for plugin in rules.plugins if plugin not in rules.awake],
            "notes": [plain(store, note) for note in public_notes(setup)],
            "preview": preview(setup),
        }
    except (InputError, PluginFault) as error:
        found["problem"] = {"words": explain(store, error), "place": getattr(error, "place", "")}
    with contextlib.suppress(InputError, PluginFault):
        if selection and selection.scenario.table:
            found["preview"] = preview(load(selection.path, selection.unedited))
    return found


def option_form(store: GameStore, given: Json) -> Json:
    asked = structure(_Request, given)
    return option_forms.form(Selection(store, asked.choice), asked.plugin)


def start_game(store: GameStore, given: Json) -> Json:
    asked = structure(_Request, given)
    setup = Selection(store, asked.choice).setup()
    humans = [side for side in setup.sides if side not in asked.bots]
    return {"id": store.new_game(setup, humans, asked.bots, typed_seed(asked.seed))}


def typed_seed(text: str) -> int | None:
    if (seed := text.strip()) and not (seed.isdecimal() and len(seed) < 30):
        raise InputError("a seed is a whole number; leave it empty for a fresh game")
    return int(seed) if seed else None


def save_as_variant(store: GameStore, given: Json) -> Json:
    asked = structure(_Request, given)
    choice = save_variant.save(
        store, asked.choice, " ".join(asked.name.split()), asked.replace, asked.versions
    )
    return {"choice": asdict(choice), "variants": file_listing.rows(store, "variants")}


def download_variant(store: GameStore, given: Json) -> Response:
    """Return the file of one of the user's own variants."""
    if (path := file_listing.own_files(store, "variants").get(given.get("variant", ""))) is None:
        raise NoSuchGame("there is no such variant in the club's folder")
    return Response(path.read_bytes(), media_type="application/toml")


def start_study(store: GameStore, given: Json) -> Json:
    asked = structure(_Request, given)
    setup = Selection(store, asked.choice).setup()
    jobs_of(store).start(_STUDY, Simulation(setup, asked.games, bots=asked.bots))
    return study_progress(store, given)


def study_progress(store: GameStore, given: Json) -> Json:
    """Return the progress of the latest simulation."""
    if not (job := jobs_of(store).get(_STUDY)):
        return {"study": None}
    simulation = cast(Simulation, job.study)
    running, results = job.running, simulation.results
    study = {
        "scenario": simulation.setup.scenario.name,
        "variant": simulation.setup.ruleset.mix.name,
        "games": simulation.games,
        "played": results.games if results else 0,
        "wins": list(results.wins.items()) if results else [],
        "draws": results.draws if results else 0,
        "running": running,
        "report": not running and has_report(job),
        "error": explain(store, job.error) if job.error else "",
    }
    return {"study": study}


def stop_study(store: GameStore, given: Json) -> Json:
    if job := jobs_of(store).get(_STUDY):
        job.stop_after_a_game()
    return study_progress(store, given)


def study_report(store: GameStore, given: Json) -> Response:
    """Return the HTML report of the latest simulation."""
    return HTMLResponse(report_of(jobs_of(store).get(_STUDY)))


ROUTES = [
    route("GET", "/api/lobby/shelves", explained(list_choices)),
    route("GET", "/api/lobby/games", explained(list_games)),
    route("POST", "/api/lobby/games/{game}/remove", explained(remove)),
    route("GET", "/api/lobby/files", explained(list_files)),
    route("POST", "/api/lobby/check", explained(check_choice)),
    route("POST", "/api/lobby/options", explained(option_form)),
    route("POST", "/api/lobby/start", explained(start_game)),
    route("POST", "/api/lobby/save", explained(save_as_variant)),
    route("GET", "/api/lobby/download", explained(download_variant)),
    route("POST", "/api/lobby/simulate", explained(start_study)),
    route("GET", "/api/lobby/study", explained(study_progress)),
    route("POST", "/api/lobby/stop", explained(stop_study)),
    route("GET", "/api/lobby/report", explained(study_report)),
]
