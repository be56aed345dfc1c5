"""The routes for setting a game up."""

import contextlib
from weakref import WeakKeyDictionary

from attrs import Factory, asdict, frozen
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sixgun.api import installed, load
from sixgun.bots._internal import DEFAULT_BOT
from sixgun.core import InputError, PluginFault, Slot, structure

from .._map.payloads import Json
from .._server.error_messages import explain, explained, plain
from .._server.routing import Handler, route
from .._storage import file_listing
from .._storage.game_store import GameStore, NoSuchGame
from .._storage.playing import Stale
from . import option_forms, save_variant
from .background_study import MOST_GAMES, Study
from .preview import open_notes, preview
from .selection import Choice, Mixing, in_play, open_rules

_studies: WeakKeyDictionary[GameStore, Study] = WeakKeyDictionary()
"""The latest study of each server."""


@frozen
class _Request:
    """The page's choice, and whichever of the rest a route wants. People play the sides with no bot."""

    choice: Choice
    bots: dict[str, str] = Factory(dict)
    seed: str = ""
    """As it was typed: a page's numbers have fewer digits than a seed may."""
    plugin: str = ""
    name: str = ""
    replace: bool = False
    games: int = 0


def shelves(store: GameStore, given: Json) -> Json:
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
        "bots": sorted((bot["name"] for bot in installed("bots")), key=lambda name: name != DEFAULT_BOT),
        "most_games": MOST_GAMES,
    }


def games(store: GameStore, given: Json) -> Json:
    return {"games": file_listing.games(store)}


def check(store: GameStore, given: Json) -> Json:
    """What a choice comes to. With a `problem`, the rest is as it would be with nothing changed."""
    choice = structure(_Request, given).choice
    found: Json = {"base": [], "plugins": [], "asleep": [], "house_rules": [], "notes": [], "problem": None}
    mixing = None
    try:
        mixing = Mixing(store, choice)
        found["base"] = found["plugins"] = in_play(mixing.base)
        found |= {"variant": mixing.base.mix.name, "house_rules": list(open_rules(mixing.base).items())}
        setup = mixing.setup()
        rules = setup.ruleset
        return found | {
            "plugins": in_play(rules),
            "asleep": [plugin.name for plugin in rules.plugins if plugin not in rules.awake],
            "notes": [plain(store, note) for note in open_notes(setup)],
            "preview": preview(setup),
        }
    except (InputError, PluginFault) as error:
        found["problem"] = {"words": explain(store, error), "place": getattr(error, "place", "")}
    with contextlib.suppress(InputError, PluginFault):
        if mixing and mixing.scenario.table:
            found["preview"] = preview(load(mixing.path, mixing.untouched))
    return found


def options(store: GameStore, given: Json) -> Json:
    asked = structure(_Request, given)
    return option_forms.form(Mixing(store, asked.choice), asked.plugin)


def start(store: GameStore, given: Json) -> Json:
    asked = structure(_Request, given)
    setup, seed = Mixing(store, asked.choice).setup(), asked.seed.strip()
    if seed and not (seed.isdecimal() and len(seed) < 30):
        raise InputError("a seed is a whole number; leave it empty for a fresh game")
    humans = [side for side in setup.sides if side not in asked.bots]
    return {"id": store.new_game(setup, humans, asked.bots, int(seed) if seed else None)}


def save(store: GameStore, given: Json) -> Json:
    asked = structure(_Request, given)
    choice = save_variant.save(store, asked.choice, asked.name.strip(), asked.replace)
    return {"choice": asdict(choice), "variants": file_listing.rows(store, "variants")}


def download(store: GameStore, given: Json) -> Response:
    if (path := file_listing.own_files(store, "variants").get(given.get("variant", ""))) is None:
        raise NoSuchGame("there is no such variant in the club's folder")
    return Response(path.read_bytes(), media_type="application/toml")


def simulate(store: GameStore, given: Json) -> Json:
    asked = structure(_Request, given)
    if store in _studies and _studies[store].running:
        raise Stale("the bots are still playing; stop them first")
    _studies[store] = Study(store, Mixing(store, asked.choice), asked.games, asked.bots)
    return study(store, given)


def study(store: GameStore, given: Json) -> Json:
    return {"study": _studies[store].progress() if store in _studies else None}


def stop(store: GameStore, given: Json) -> Json:
    if store in _studies:
        _studies[store].stop.set()
    return study(store, given)


def report(store: GameStore, given: Json) -> Response:
    if store not in _studies or (page := _studies[store].page) is None:
        raise NoSuchGame("there is no report yet")
    return HTMLResponse(page)


def _route(method: str, handler: Handler) -> Route:
    return route(method, f"/api/lobby/{handler.__name__}", explained(handler))


ROUTES = [
    *(_route("GET", each) for each in (shelves, games, download, study, report)),
    *(_route("POST", each) for each in (check, options, start, save, simulate, stop)),
]
