"""The routes of a game on a map. Each route that changes the game returns the new state."""

from typing import Any

from attrs import frozen
from starlette.responses import HTMLResponse, Response

from sixgun.api._internal import rulebook_for
from sixgun.core import Answer, InputError, Offer, Option, Point, Ruling, Severity, Sight, View, structure
from sixgun.printing import rulebook_page
from sixgun.studies import odds_of
from sixgun.table._internal import spots

from .._server.routing import route
from .._storage.game_store import GameStore
from . import payloads
from .map_game import MapGame
from .payloads import Json

_MOST_EXACT_OUTCOMES = 500
"""An attack whose exact odds need more outcomes than this is sampled instead."""
_SAMPLED_ATTACKS = 500


@frozen
class _Click:
    """A request that picks an option by index. `token` identifies the state that the page was showing."""

    token: str
    option: int
    point: Point | None = None


def _game_and_body(store: GameStore, given: Json, kind: type) -> tuple[MapGame, Any]:
    """Return the game that the request names, and the rest of the request converted to `kind`."""
    return store.table(given.pop("game")), structure(kind, given)


def open_game(store: GameStore, given: Json) -> Json:
    """Return the game's fixed setting and its current state."""
    map_game = store.table(given["game"])
    return {"setting": payloads.setting(map_game), "state": payloads.state(map_game)}


def list_narration(store: GameStore, given: Json) -> Json:
    map_game = store.table(given["game"])
    return {"lines": payloads.lines(map_game.match.log, map_game.onlookers)}


def rulebook(store: GameStore, given: Json) -> Response:
    """Return the game's rulebook as a page, without the rules that are secret from a side at the screen."""
    map_game = store.table(given["game"])
    setup = map_game.match.setup
    return HTMLResponse(rulebook_page(rulebook_for(map_game.onlookers, setup.ruleset, setup)))


def answer(store: GameStore, given: Json) -> Json:
    """Answer the pending decision with the option, and any point, that was clicked."""
    map_game, click = _game_and_body(store, given, _Click)
    point = click.point and (round(click.point[0], 2), round(click.point[1], 2))
    map_game.answer(click.token, Answer(click.option, point))
    return payloads.state(map_game)


def undo(store: GameStore, given: Json) -> Json:
    (map_game := store.table(given["game"])).undo(given.get("token"))
    return payloads.state(map_game)


def overrule(store: GameStore, given: Json) -> Json:
    """Apply a game master's ruling."""
    map_game, ruling = store.table(given["game"]), structure(Ruling, given.get("ruling"))
    if ruling.rule and ruling.rule not in payloads.house_rules(map_game):
        raise InputError("there is no such house rule")
    map_game.overrule(given.get("token"), ruling)
    return payloads.state(map_game)


def set_quiet(store: GameStore, given: Json) -> Json:
    """Set whether the reactions of the side at the screen are declined automatically."""
    (map_game := store.table(given["game"])).set_quiet(
        given.get("token"), structure(bool, given.get("quiet"))
    )
    return payloads.state(map_game)


def hand_over_screen(store: GameStore, given: Json) -> Json:
    """Give the screen to the side that must decide next, once the other players have looked away."""
    (map_game := store.table(given["game"])).hand_over(given.get("token"), structure(str, given.get("side")))
    return payloads.state(map_game)


def _clicked_option(store: GameStore, given: Json) -> tuple[MapGame, View, Option, Point | None]:
    """Return the game, the deciding side's view, and the option and point that the request names."""
    map_game, click = _game_and_body(store, given, _Click)
    decision = map_game.current_decision(click.token)
    if decision.side is None or click.option not in range(len(decision.options)):
        raise InputError("there is no such option")
    return map_game, map_game.match.view(decision.side), decision.options[click.option], click.point


def attack_odds(store: GameStore, given: Json) -> Json:
    """Return the chances that the chosen attack hits, wounds and kills."""
    map_game, _, option, _ = _clicked_option(store, given)
    if not (isinstance(option, Offer) and option.attack):
        raise InputError("that is no attack")
    found = odds_of(map_game.match.game, option, budget=_MOST_EXACT_OUTCOMES, samples=_SAMPLED_ATTACKS)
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


def suggest_points(store: GameStore, given: Json) -> Json:
    """Return suggested points for an option, so that a point can be chosen by keyboard."""
    _, view, option, _ = _clicked_option(store, given)
    return {"spots": [{"at": s.point, "label": s.label(view, option.figure)} for s in spots(view, option)]}


def preview_path(store: GameStore, given: Json) -> Json:
    """Return whether a point is allowed and, for a move, the expected path there, however long it is."""
    map_game, view, option, point = _clicked_option(store, given)
    figure, where, board = option.figure, option.where, map_game.match.setup.board
    if not (where and point and board and board.on_table(point)):
        raise InputError("that needs a point on the table")
    found = {"allowed": not where.allows or where.allows(point)}
    if not (figure and figure.at and where.purpose == "move" and figure.side == view.side):
        return found
    route = map_game.match.game.space.route(figure, point, 1_000.0, detour=where.detour, expected=True)
    return {**found, "points": route.points, "length": route.length}


def lines_of_sight(store: GameStore, given: Json) -> Json:
    """Return the line of sight, range and cover from one visible figure to each of the others."""
    map_game = store.table(given["game"])
    shown = [figure for figure in map_game.visible_figures if figure.present]
    figure = next((each for each in shown if each.name == given.get("figure")), None)
    if figure is None:
        raise InputError("there is no such figure on the table")
    seen = [(other, map_game.match.game.situation(figure, other)) for other in shown if other is not figure]
    return {
        "sights": [
            {"name": other.name, "clear": s.sight is Sight.CLEAR, "range": s.range, "cover": s.cover}
            for other, s in seen
        ]
    }


_GAME_PATH = "/api/games/{game}"
ROUTES = [
    route("GET", _GAME_PATH, open_game),
    route("GET", f"{_GAME_PATH}/narration", list_narration),
    route("GET", f"{_GAME_PATH}/rules", rulebook),
    route("GET", f"{_GAME_PATH}/sight", lines_of_sight),
    route("POST", f"{_GAME_PATH}/answer", answer),
    route("POST", f"{_GAME_PATH}/undo", undo),
    route("POST", f"{_GAME_PATH}/overrule", overrule),
    route("POST", f"{_GAME_PATH}/quiet", set_quiet),
    route("POST", f"{_GAME_PATH}/curtain", hand_over_screen),
    route("POST", f"{_GAME_PATH}/odds", attack_odds),
    route("POST", f"{_GAME_PATH}/places", suggest_points),
    route("POST", f"{_GAME_PATH}/way", preview_path),
]
