"""The routes of a game on a map. Each route that changes the game returns the new state."""

from collections.abc import Callable

from attrs import frozen
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sixgun.api import Match
from sixgun.api._internal import rulebook_for
from sixgun.core import Answer, InputError, Option, Point, Ruling, Sight, View, structure
from sixgun.printing import rulebook_page

from .._companion.campaign_entry import campaigns_of, refuse_if_entered
from .._hosting import mending
from .._hosting.attack_odds import odds_json
from .._hosting.briefing import briefing
from .._server.routing import route
from .._storage.game_store import GameStore
from . import payloads, previews
from .audience import Audience
from .payloads import Json


@frozen
class _Click:
    """A request that picks an option by index. `token` identifies the state that the page was showing."""

    token: str
    option: int
    point: Point | None = None


def _audience(store: GameStore, given: Json) -> Audience:
    """Return the audience that made a request, and leave in `given` only the request's own keys."""
    return Audience(store.table(given.pop("game")), given.pop("player", None))


def _state(store: GameStore, audience: Audience) -> Json:
    """Return the state of the game, with what this page may do about it."""
    game, player = audience.game, audience.player
    return payloads.state(audience) | {
        "player": player,
        "waiting": player and game.waiting_for(player),
        "joined": sorted(game.seats.joined) if store.keys and not player else [],
        "briefing": briefing(game.match, audience.side),
        "can_undo": game.can_undo(player),
        "can_redo": not player and game.can_redo,
        "mending": None if player else mending.progress(game.match, audience.may_know),
        "campaigns": [] if player else campaigns_of(store, game.match),
    }


def open_game(store: GameStore, given: Json) -> Json:
    """Return the game's fixed setting and its current state."""
    audience = _audience(store, given)
    return {"setting": payloads.setting(audience), "state": _state(store, audience)}


def list_narration(store: GameStore, given: Json) -> Json:
    audience = _audience(store, given)
    return {"lines": payloads.lines(audience.match.log, audience.onlookers)}


def list_answers(store: GameStore, given: Json) -> Json:
    """Return the latest narration, with the answers that can be mended. `secrets` shows every side's."""
    audience = _audience(store, given)
    is_shown = (lambda entry: True) if given.get("secrets") else audience.may_know
    return mending.story_with_answers(audience.game, audience.onlookers, is_shown)


def rulebook(store: GameStore, given: Json) -> Response:
    """Return the game's rulebook as a page, without the rules that are secret from an onlooker."""
    audience = _audience(store, given)
    setup = audience.match.setup
    return HTMLResponse(rulebook_page(rulebook_for(audience.onlookers, setup.ruleset, setup)))


def answer(audience: Audience, given: Json) -> None:
    """Answer the pending decision with the option, and any point, that was clicked."""
    click = structure(_Click, given)
    audience.current_decision(click.token)
    point = click.point and (round(click.point[0], 2), round(click.point[1], 2))
    audience.game.answer(Answer(click.option, point))
    if audience.player:
        audience.game.lower_curtain()


def undo(audience: Audience, given: Json) -> None:
    audience.game.undo(audience.player)


def redo(audience: Audience, given: Json) -> None:
    audience.game.redo()


def overrule(audience: Audience, given: Json) -> None:
    """Apply a game master's ruling."""
    ruling = structure(Ruling, given.get("ruling"))
    if ruling.rule and ruling.rule not in payloads.house_rules(audience):
        raise InputError("there is no such house rule")
    audience.overrule(ruling)


def quiet(audience: Audience, given: Json) -> None:
    """Set whether the reactions of the side that is looking are declined automatically."""
    if audience.side:
        audience.game.set_quiet(audience.side, structure(bool, given.get("quiet")))


def curtain(audience: Audience, given: Json) -> None:
    """Give the screen to the side that must decide next, once the other players have looked away."""
    audience.game.hand_over(structure(str, given.get("side")))


def _change_route(action: Callable[[Audience, Json], None], *, players: bool = False) -> Route:
    """Return a route, named after `action`, that checks the token, acts, and sends the new state."""

    def handler(store: GameStore, given: Json) -> Json:
        audience = _audience(store, given)
        audience.game.check_token(given.get("token"))
        refuse_if_entered(store, audience.match)
        action(audience, given)
        return _state(store, audience)

    return route("POST", f"{_GAME_PATH}/{action.__name__}", handler, players=players)


def _clicked_option(store: GameStore, given: Json) -> tuple[Match, View, Option, Point | None]:
    """Return the match, the deciding side's view, and the option and point that the request names."""
    audience, click = _audience(store, given), structure(_Click, given)
    decision = audience.current_decision(click.token)
    if decision.side is None or click.option not in range(len(decision.options)):
        raise InputError("there is no such option")
    return audience.match, audience.match.view(decision.side), decision.options[click.option], click.point


def attack_odds(store: GameStore, given: Json) -> Json:
    match, _, option, _ = _clicked_option(store, given)
    return odds_json(match.game, option)


def suggest_points(store: GameStore, given: Json) -> Json:
    """Return suggested points for an option, so that a point can be chosen by keyboard."""
    _, view, option, _ = _clicked_option(store, given)
    return previews.places_for(view, option)


def preview_path(store: GameStore, given: Json) -> Json:
    """Return whether a point is allowed and, for a move, the expected path there, however long it is."""
    _, view, option, point = _clicked_option(store, given)
    return previews.way_to(view, option, point)


def lines_of_sight(store: GameStore, given: Json) -> Json:
    """Return the line of sight, range and cover from one visible figure to each of the others."""
    audience = _audience(store, given)
    shown = [figure for figure in audience.visible_figures if figure.present]
    figure = next((each for each in shown if each.name == given.get("figure")), None)
    if figure is None:
        raise InputError("there is no such figure on the table")
    seen = [(other, audience.match.game.situation(figure, other)) for other in shown if other is not figure]
    return {
        "sights": [
            {"name": other.name, "clear": s.sight is Sight.CLEAR, "range": s.range, "cover": s.cover}
            for other, s in seen
        ]
    }


_GAME_PATH = "/api/games/{game}"
ROUTES = [
    route("GET", _GAME_PATH, open_game, players=True),
    route("GET", f"{_GAME_PATH}/narration", list_narration, players=True),
    route("GET", f"{_GAME_PATH}/answers", list_answers),
    route("GET", f"{_GAME_PATH}/rules", rulebook, players=True),
    route("GET", f"{_GAME_PATH}/sight", lines_of_sight, players=True),
    route("POST", f"{_GAME_PATH}/odds", attack_odds, players=True),
    route("POST", f"{_GAME_PATH}/places", suggest_points, players=True),
    route("POST", f"{_GAME_PATH}/way", preview_path, players=True),
    *(_change_route(action, players=True) for action in (answer, undo, quiet)),
    *map(_change_route, (redo, overrule, curtain)),
]
