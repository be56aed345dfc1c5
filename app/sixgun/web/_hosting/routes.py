"""The routes by which a game master seats the players, and by which a player's phone finds its game."""

import re
import secrets

import segno
from attrs import frozen

from sixgun.api import installed
from sixgun.bots._internal import DEFAULT_BOT
from sixgun.core import InputError, look_up, structure

from .._server.error_messages import explained
from .._server.routing import route
from .._storage.game_store import GameStore
from .hosted_game import HostedGame
from .mending import Json

_ORIGIN = re.compile(r"http://[\w.:\[\]-]{1,260}")


@frozen
class _Request:
    """`origin` is the address by which the game master reached the server, and so begins each link."""

    game: str
    origin: str
    side: str = ""
    bot: str = ""


def _read(store: GameStore, given: Json) -> tuple[_Request, HostedGame]:
    asked = structure(_Request, given)
    if not _ORIGIN.fullmatch(asked.origin):
        raise InputError("expected an address such as http://192.168.1.5:8150", place="origin")
    return asked, store.hosted(asked.game)


def bot_names() -> list[str]:
    """Return the names of the installed bots, with the default first."""
    return sorted((bot["name"] for bot in installed("bots")), key=lambda name: name != DEFAULT_BOT)


def list_players(store: GameStore, given: Json) -> Json:
    """Return who plays each side and, on a network, its link. A side that has no link is given one."""
    asked, game = _read(store, given)
    sides = list(game.match.setup.sides)
    if store.keys:
        store.set_links(asked.game, {side: secrets.token_hex(16) for side in sides} | game.seats.links)

    def row(side: str) -> Json:
        link = store.keys and f"{asked.origin}/{store.keys.player(game.seats.links[side])}/"
        code = link and segno.make(link, error="m").svg_data_uri(border=4, light="white")
        joined = bool(link) and side in game.seats.joined
        return {
            "name": side,
            "bot": game.match.bots.get(side, ""),
            "link": link,
            "code": code,
            "joined": joined,
        }

    return {"sides": list(map(row, sides)), "bots": bot_names()}


def revoke_link(store: GameStore, given: Json) -> Json:
    """Shut out a side's link, and give the side a new one."""
    asked, game = _read(store, given)
    side = look_up("side", asked.side, game.match.setup.sides)
    store.set_links(asked.game, {other: text for other, text in game.seats.links.items() if other != side})
    return list_players(store, given)


def hand_to_bot(store: GameStore, given: Json) -> Json:
    """Hand a side to the `bot` that is named, or back to a person."""
    asked, game = _read(store, given)
    side = look_up("side", asked.side, game.match.setup.sides)
    game.hand_to(side, asked.bot and look_up("bot", asked.bot, bot_names()))
    return list_players(store, given)


def join(store: GameStore, given: Json) -> Json:
    """Return the game that a player's link is for, and note that the link has been opened."""
    if not given["player"]:
        raise InputError("this page is for a player's link")
    game = store.hosted(given["game"])
    game.join(given["player"])
    return {"game": given["game"], "mapped": bool(game.match.setup.board)}


ROUTES = [
    route("POST", "/api/players/{game}", explained(list_players)),
    route("POST", "/api/players/{game}/revoke", explained(revoke_link)),
    route("POST", "/api/players/{game}/bot", explained(hand_to_bot)),
    route("POST", "/api/join", explained(join), players=True),
]
