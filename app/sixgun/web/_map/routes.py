"""The routes of a game in play. Each change answers with the new state."""

from typing import Any

from attrs import frozen

from sixgun.core import Answer, InputError, Offer, Option, Point, Ruling, Severity, Sight, View, structure
from sixgun.studies import odds_of
from sixgun.table._internal import spots

from .._server.routing import route
from .._storage.game_store import GameStore
from . import payloads
from .map_game import MapGame
from .payloads import Json

_ODDS_BUDGET, _ODDS_SAMPLES = 500, 500


@frozen
class _Click:
    token: str
    option: int
    point: Point | None = None


def _read(store: GameStore, given: Json, kind: type) -> tuple[MapGame, Any]:
    return store.table(given.pop("game")), structure(kind, given)


def game(store: GameStore, given: Json) -> Json:
    table = store.table(given["game"])
    return {"setting": payloads.setting(table), "state": payloads.state(table)}


def narration(store: GameStore, given: Json) -> Json:
    table = store.table(given["game"])
    return {"lines": payloads.lines(table.match.log, table.onlookers)}


def answer(store: GameStore, given: Json) -> Json:
    table, click = _read(store, given, _Click)
    point = click.point and (round(click.point[0], 2), round(click.point[1], 2))
    table.answer(click.token, Answer(click.option, point))
    return payloads.state(table)


def undo(store: GameStore, given: Json) -> Json:
    (table := store.table(given["game"])).undo(given.get("token"))
    return payloads.state(table)


def overrule(store: GameStore, given: Json) -> Json:
    table, ruling = store.table(given["game"]), structure(Ruling, given.get("ruling"))
    if ruling.rule and ruling.rule not in payloads.house_rules(table):
        raise InputError("there is no such house rule")
    table.overrule(given.get("token"), ruling)
    return payloads.state(table)


def quiet(store: GameStore, given: Json) -> Json:
    (table := store.table(given["game"])).hush(given.get("token"), structure(bool, given.get("quiet")))
    return payloads.state(table)


def curtain(store: GameStore, given: Json) -> Json:
    (table := store.table(given["game"])).lift_curtain(given.get("token"), structure(str, given.get("side")))
    return payloads.state(table)


def _considered(store: GameStore, given: Json) -> tuple[MapGame, View, Option, Point | None]:
    table, click = _read(store, given, _Click)
    decision = table.asked(click.token)
    if decision.side is None or click.option not in range(len(decision.options)):
        raise InputError("there is no such option")
    return table, table.match.view(decision.side), decision.options[click.option], click.point


def odds(store: GameStore, given: Json) -> Json:
    table, _, option, _ = _considered(store, given)
    if not (isinstance(option, Offer) and option.attack):
        raise InputError("that is no attack")
    found = odds_of(table.match.game, option, budget=_ODDS_BUDGET, samples=_ODDS_SAMPLES)
    chances = {
        "hit": found.to_hit,
        "wound": found.at_least(Severity.LIGHT),
        "kill": found.harm[Severity.DEAD],
    }
    return {
        "exact": found.exact,
        "modifiers": found.summary()["modifiers"],
        **{name: float(chance) for name, chance in chances.items()},
    }


def places(store: GameStore, given: Json) -> Json:
    """Points worth choosing for an option, so that a point can be given by keyboard."""
    _, view, option, _ = _considered(store, given)
    return {"spots": [{"at": s.point, "label": s.label(view, option.figure)} for s in spots(view, option)]}


def way(store: GameStore, given: Json) -> Json:
    """The route that a move to a point is expected to take, however far that is."""
    table, view, option, point = _considered(store, given)
    figure, where, board = option.figure, option.where, table.match.setup.board
    if not (where and point and board and board.on_table(point)):
        raise InputError("that needs a point on the table")
    found = {"allowed": not where.allows or where.allows(point)}
    if not (figure and figure.at and where.purpose == "move" and figure.side == view.side):
        return found
    route = table.match.game.space.route(figure, point, 1_000.0, detour=where.detour, expected=True)
    return {**found, "points": route.points, "length": route.length}


def sight(store: GameStore, given: Json) -> Json:
    """How a figure on show sees each of the others."""
    table = store.table(given["game"])
    shown = [figure for figure in table.shown if figure.present]
    figure = next((each for each in shown if each.name == given.get("figure")), None)
    if figure is None:
        raise InputError("there is no such figure on the table")
    seen = [(other, table.match.game.situation(figure, other)) for other in shown if other is not figure]
    return {
        "sights": [
            {"name": other.name, "clear": s.sight is Sight.CLEAR, "range": s.range, "cover": s.cover}
            for other, s in seen
        ]
    }


_GAME = "/api/games/{game}"
ROUTES = [
    route("GET", _GAME, game),
    *(route("GET", f"{_GAME}/{each.__name__}", each) for each in (narration, sight)),
    *(
        route("POST", f"{_GAME}/{each.__name__}", each)
        for each in (answer, undo, overrule, quiet, curtain, odds, places, way)
    ),
]
