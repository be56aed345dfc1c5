"""Turns plain functions into routes, and their errors into JSON responses."""

import contextlib
import json
from collections.abc import Callable
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from sixgun.core import InputError, PluginFault

from .._hosting.hosted_game import Stale
from .._storage.game_store import GameStore, NoSuchGame

Handler = Callable[[GameStore, dict[str, Any]], object]
"""Takes the store and the request's body or query with its path parameters; returns data or a `Response`."""

LINK = "sixgun.link"
"""The key of a request's scope that holds the `Link`, if a player's key made the request."""

_MOST_BYTES = 2**20
_STATUS = ((NoSuchGame, 404), (Stale, 409), (InputError, 400))


def route(
    method: str, path: str, handler: Handler, *, players: bool = False, most_bytes: int = _MOST_BYTES
) -> Route:
    """Return a route that calls `handler`, and sends errors as `{"error": ...}`.

    If `path` has a `{game}`, that game is locked during the call. A player's link is refused unless `players`
    is set and the game is his. Such a route is given `player`: the link's side, or None for the game master.
    """

    async def endpoint(request: Request) -> Response:
        store: GameStore = request.app.state.club
        link, in_path = request.scope.get(LINK), dict(request.path_params)
        if link and not (players and in_path.setdefault("game", link.game) == link.game):
            return JSONResponse({"error": "only the game master can do that"}, 403)
        if players:
            in_path["player"] = link and link.side
        try:
            given = await _body(request, most_bytes) if method == "POST" else dict(request.query_params)
            found = await run_in_threadpool(_call, store, handler, given, in_path)
        except InputError as error:
            status = next(status for kind, status in _STATUS if isinstance(error, kind))
            return JSONResponse({"error": str(error)}, status)
        except PluginFault as fault:  # the full message would reveal the seed
            return JSONResponse({"error": str(PluginFault(fault.plugin, fault.cause))}, 500)
        return found if isinstance(found, Response) else JSONResponse(found)

    return Route(path, endpoint, methods=[method])


def _call(store: GameStore, handler: Handler, given: dict[str, Any], in_path: dict[str, Any]) -> object:
    with store.locked(in_path["game"]) if "game" in in_path else contextlib.nullcontext():
        return handler(store, given | in_path)


async def _body(request: Request, most_bytes: int) -> dict[str, Any]:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most_bytes:
            raise InputError("the request is too big")
    try:
        body = json.loads(data)
        json.dumps(body, ensure_ascii=False).encode()  # reject lone surrogates, which no response can encode
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise InputError("expected a JSON object")
    return body
