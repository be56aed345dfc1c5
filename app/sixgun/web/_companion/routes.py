"""The routes of the companion, and of the shared screen that all the players see."""

import contextlib
from collections.abc import Callable

from attrs import Factory, frozen
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sixgun.api._internal import rulebook_for
from sixgun.core import (
    Answer,
    Decision,
    Draw,
    InputError,
    Question,
    Reply,
    Ruleset,
    Ruling,
    Throw,
    structure,
)
from sixgun.printing import rulebook_page
from sixgun.table._internal import read_length

from .._hosting import mending
from .._hosting.attack_odds import odds_json
from .._hosting.seats import Habits
from .._map.payloads import Json
from .._server.error_messages import explained
from .._server.routing import route
from .._storage import file_listing
from .._storage.game_store import GameStore
from . import campaign_entry, muster_routes, payloads
from .fight import Fight


@frozen
class _Tap:
    """The body of a request to change a fight. Each route reads `token` and the fields that it needs."""

    token: str
    player: str | None = None
    """The side whose link sent the tap, or None for the game master."""
    habits: Habits = Factory(Habits)
    """The game master's habits. Those of a player's phone count for nothing."""
    option: int | None = None
    distance: str | None = None
    dice: tuple[int, ...] = ()
    card: str | None = None
    index: int = 0
    ruling: Ruling | None = None
    campaign: str = ""
    quiet: bool = False


def fight_state(store: GameStore, given: Json) -> Json:
    return _state(store, store.fight(given["game"]), given["player"])


def rulebook(store: GameStore, given: Json) -> Response:
    """Return the fight's rulebook as a page: the game master's copy, or one side's."""
    setup, sides = store.fight(given["game"]).match.setup, [given["player"]] if given["player"] else []
    return HTMLResponse(rulebook_page(rulebook_for(sides, setup.ruleset, setup)))


def list_answers(store: GameStore, given: Json) -> Json:
    """Return the latest narration, with the answers that can be mended."""
    return mending.story_with_answers(store.fight(given["game"]), (), lambda entry: True)


def attack_odds(store: GameStore, given: Json) -> Json:
    fight, tap = store.fight(given.pop("game")), structure(_Tap, given)
    fight.check_token(tap.token)
    question = _question_for(fight, tap)
    if not isinstance(question, Decision) or tap.option not in range(len(question.options)):
        raise InputError("there is no such option")
    return odds_json(fight.match.game, question.options[tap.option or 0])


def shared_screen_state(store: GameStore, given: Json) -> Json:
    """Return the public state of the most recently changed fight on a real table."""
    for game in file_listing.games(store):
        with contextlib.suppress(InputError):
            if game.get("mapless"):
                with store.locked(game["id"]):
                    return {"fight": payloads.public_state(store.fight(game["id"]))}
    return {"fight": None}


def _state(store: GameStore, fight: Fight, player: str | None) -> Json:
    if player:
        return payloads.player_state(fight, player)
    campaigns = campaign_entry.campaigns(store, fight.match) if fight.match.outcome else []
    return payloads.game_master_state(fight) | {"campaigns": campaigns, "screen": store.screen}


def answer(store: GameStore, fight: Fight, tap: _Tap) -> None:
    fight.answer(_reply(fight, _question_for(fight, tap), tap))


def _question_for(fight: Fight, tap: _Tap) -> Question:
    """Return the waiting question, if the phone that sent the tap may answer it."""
    if fight.match.pending is None or tap.player not in (None, fight.asked):
        raise InputError(f"nothing is being asked{f' of {tap.player}' if tap.player else ''}")
    return fight.match.pending


def _reply(fight: Fight, question: Question, tap: _Tap) -> Reply:
    """Convert a tap to a reply. Dice that the tap omits are rolled, and an omitted card is drawn."""
    if isinstance(question, Throw):
        return tap.dice + fight.seeded.throw(question)[len(tap.dice) :]
    if isinstance(question, Draw):
        return fight.seeded.draw(question) if tap.card is None else tap.card
    return _decision_answer(question, tap, fight.match.setup.ruleset)


def _decision_answer(decision: Decision, tap: _Tap, rules: Ruleset) -> Answer:
    if decision.options:
        return Answer(-1 if tap.option is None else tap.option)
    if (inches := read_length(rules, tap.distance or "")) is None:
        raise InputError(f"type a distance in {rules.units}, such as 5.5")
    return Answer(inches=inches)


def react(store: GameStore, fight: Fight, tap: _Tap) -> None:
    """Go back to a reaction that was declined automatically, and ask about it."""
    campaign_entry.refuse_if_entered(store, fight.match)
    fight.react(tap.index, tap.player)


def undo(store: GameStore, fight: Fight, tap: _Tap) -> None:
    campaign_entry.refuse_if_entered(store, fight.match)
    fight.undo(tap.player)


def redo(store: GameStore, fight: Fight, tap: _Tap) -> None:
    fight.redo()


def quiet(store: GameStore, fight: Fight, tap: _Tap) -> None:
    """Set whether a player's reactions are declined automatically."""
    if tap.player is None:
        raise InputError("the game master chooses that among his habits")
    fight.set_quiet(tap.player, tap.quiet)


def overrule(store: GameStore, fight: Fight, tap: _Tap) -> None:
    """Apply the game master's ruling that the tap holds."""
    if tap.ruling is None:
        raise InputError("say which ruling")
    campaign_entry.refuse_if_entered(store, fight.match)
    fight.overrule(tap.ruling)


def enter(store: GameStore, fight: Fight, tap: _Tap) -> None:
    """Enter the finished fight in the campaign that the tap names."""
    if fight.match.outcome is None:
        raise InputError("this fight is not over")
    campaign_entry.enter(store, fight.match, tap.campaign)


def withdraw(store: GameStore, fight: Fight, tap: _Tap) -> None:
    """Remove the fight from the campaign that the tap names."""
    campaign_entry.withdraw(store, fight.match, tap.campaign)


def _tap_route(action: Callable[[GameStore, Fight, _Tap], None], *, players: bool = False) -> Route:
    """Return a route, named after `action`, that checks the token, acts, and sends the new state."""

    def handler(store: GameStore, given: Json) -> Json:
        fight, tap = store.fight(given.pop("game")), structure(_Tap, given)
        fight.check_token(tap.token)
        if not tap.player:
            fight.keep(habits=tap.habits)
        action(store, fight, tap)
        return _state(store, fight, tap.player)

    return route("POST", f"/api/fights/{{game}}/{action.__name__}", explained(handler), players=players)


SCREEN = "/api/screen"
"""The path that the shared screen polls."""
ROUTES = [
    route("GET", SCREEN, shared_screen_state),
    *muster_routes.ROUTES,
    route("GET", "/api/fights/{game}", explained(fight_state), players=True),
    route("GET", "/api/fights/{game}/answers", explained(list_answers)),
    route("POST", "/api/fights/{game}/odds", explained(attack_odds), players=True),
    route("GET", "/api/fights/{game}/rules", explained(rulebook), players=True),
    *(_tap_route(action, players=True) for action in (answer, react, undo, quiet)),
    *map(_tap_route, (redo, overrule, enter, withdraw)),
]
