"""The routes for setting a game up."""

import contextlib
from weakref import WeakKeyDictionary

from attrs import Factory, asdict, frozen
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sixgun.api import installed, load
from sixgun.bots._internal import DEFAULT_BOT
from sixgun.core import InputError, PluginFault, Slot, structure

from . import _options, _saving, _shelves
from ._choice import Choice, Mixing, in_play, open_rules
from ._club import Club, NoSuchGame
from ._explaining import explain, explained, plain
from ._preview import open_notes, preview
from ._routing import Handler, route
from ._showing import Json
from ._study import MOST_GAMES, Study
from ._table import Stale

_studies: WeakKeyDictionary[Club, Study] = WeakKeyDictionary()
"""Each club's latest."""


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


def shelves(club: Club, given: Json) -> Json:
    plugins = [
        {
            "name": name,
            "summary": p.manifest.summary,
            "slot": p.manifest.slot,
            "options": bool(p.manifest.options),
        }
        for name, p in sorted(club.rules.catalog.plugins.items())
    ]
    return {
        "scenarios": _shelves.rows(club, "scenarios"),
        "variants": _shelves.rows(club, "variants"),
        "slots": [{"name": slot, "optional": slot is Slot.MORALE} for slot in Slot],
        "plugins": plugins,
        "bots": sorted((bot["name"] for bot in installed("bots")), key=lambda name: name != DEFAULT_BOT),
        "most_games": MOST_GAMES,
    }


def games(club: Club, given: Json) -> Json:
    return {"games": _shelves.games(club)}


def check(club: Club, given: Json) -> Json:
    """What a choice comes to. With a `problem`, the rest is as it would be with nothing changed."""
    choice = structure(_Request, given).choice
    found: Json = {"base": [], "plugins": [], "asleep": [], "house_rules": [], "notes": [], "problem": None}
    mixing = None
    try:
        mixing = Mixing(club, choice)
        found["base"] = found["plugins"] = in_play(mixing.base)
        found |= {"variant": mixing.base.mix.name, "house_rules": list(open_rules(mixing.base).items())}
        setup = mixing.setup()
        rules = setup.ruleset
        return found | {
            "plugins": in_play(rules),
            "asleep": [plugin.name for plugin in rules.plugins if plugin not in rules.awake],
            "notes": [plain(club, note) for note in open_notes(setup)],
            "preview": preview(setup),
        }
    except (InputError, PluginFault) as error:
        found["problem"] = {"words": explain(club, error), "place": getattr(error, "place", "")}
    with contextlib.suppress(InputError, PluginFault):
        if mixing and mixing.scenario.table:
            found["preview"] = preview(load(mixing.path, mixing.untouched))
    return found


def options(club: Club, given: Json) -> Json:
    asked = structure(_Request, given)
    return _options.form(Mixing(club, asked.choice), asked.plugin)


def start(club: Club, given: Json) -> Json:
    asked = structure(_Request, given)
    setup, seed = Mixing(club, asked.choice).setup(), asked.seed.strip()
    if seed and not (seed.isdecimal() and len(seed) < 30):
        raise InputError("a seed is a whole number; leave it empty for a fresh game")
    humans = [side for side in setup.sides if side not in asked.bots]
    return {"id": club.new_game(setup, humans, asked.bots, int(seed) if seed else None)}


def save(club: Club, given: Json) -> Json:
    asked = structure(_Request, given)
    choice = _saving.save(club, asked.choice, asked.name.strip(), asked.replace)
    return {"choice": asdict(choice), "variants": _shelves.rows(club, "variants")}


def download(club: Club, given: Json) -> Response:
    if (path := _shelves.own_files(club, "variants").get(given.get("variant", ""))) is None:
        raise NoSuchGame("there is no such variant in the club's folder")
    return Response(path.read_bytes(), media_type="application/toml")


def simulate(club: Club, given: Json) -> Json:
    asked = structure(_Request, given)
    if club in _studies and _studies[club].running:
        raise Stale("the bots are still playing; stop them first")
    _studies[club] = Study(club, Mixing(club, asked.choice), asked.games, asked.bots)
    return study(club, given)


def study(club: Club, given: Json) -> Json:
    return {"study": _studies[club].progress() if club in _studies else None}


def stop(club: Club, given: Json) -> Json:
    if club in _studies:
        _studies[club].stop.set()
    return study(club, given)


def report(club: Club, given: Json) -> Response:
    if club not in _studies or (page := _studies[club].page) is None:
        raise NoSuchGame("there is no report yet")
    return HTMLResponse(page)


def _route(method: str, handler: Handler) -> Route:
    return route(method, f"/api/lobby/{handler.__name__}", explained(handler))


ROUTES = [
    *(_route("GET", each) for each in (shelves, games, download, study, report)),
    *(_route("POST", each) for each in (check, options, start, save, simulate, stop)),
]
