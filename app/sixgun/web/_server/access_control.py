"""Refuses requests from other sites' pages and, on a network, requests without a key."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .._companion.routes import SCREEN
from .._storage.game_store import GameStore
from .keys import Keys
from .routing import LINK

_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_STATIC_FILE_PATH = re.compile(r"/((typed/)?[\w-]+\.(js|css|html))?")
_SECURITY_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    """ASGI middleware that checks each request and adds security headers.

    If the store has no keys, the host must be localhost. If it has, any host is accepted, but the path must
    begin with a key. A player's key is passed on to the route, which refuses it unless it is for players.
    """

    def __init__(self, app: ASGIApp, store: GameStore) -> None:
        self._app = app
        self._store = store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SECURITY_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http":
            keys, (key, *rest) = self._store.keys, scope["path"].removeprefix("/").split("/")
            link = self._store.links.get(key)
            refusal = None if link else _key_refusal(scope, keys) if keys else _host_refusal(scope)
            if refusal := refusal or _origin_refusal(scope):
                app = PlainTextResponse(refusal, 403)
            elif keys:
                scope = {**scope, "root_path": f"/{key}", LINK: link}
                if not rest or (link and rest == [""]):
                    app = RedirectResponse(f"/{key}/{'player.html' if link else ''}")
        await app(scope, receive, send_with_headers)


def _key_refusal(scope: Scope, keys: Keys) -> str | None:
    """Return a refusal message unless the path begins with a key that allows this request."""
    key, _, rest = scope["path"].removeprefix("/").partition("/")
    master, screen = (secrets.compare_digest(key.encode(), k.encode()) for k in (keys.master, keys.screen))
    public = scope["method"] == "GET" and (f"/{rest}" == SCREEN or _STATIC_FILE_PATH.fullmatch(f"/{rest}"))
    if scope["path"].startswith("/") and (master or (screen and public)):
        return None
    return "This link does not open that. Ask the game master, or use one that `sixgun serve --lan` printed."


def _host_refusal(scope: Scope) -> str | None:
    """Return a refusal message unless the Host header names this computer's loopback address."""
    is_loopback = _LOOPBACK_HOST.fullmatch(Headers(scope=scope).get("host", ""))
    return None if is_loopback else "Sixgun answers only to localhost."


def _origin_refusal(scope: Scope) -> str | None:
    """Return a refusal message if another site sent the request, or if its body is not JSON."""
    headers = Headers(scope=scope)
    own = f"http://{headers.get('host', '')}"
    elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site") and "/api/" in scope["path"]
    if elsewhere or headers.get("origin", own) != own:
        return "Sixgun answers only its own page."
    as_json = headers.get("content-type", "").startswith("application/json")
    return None if as_json or scope["method"] in ("GET", "HEAD") else "Sixgun takes only JSON."
