"""`make_app`, which builds the web application from its routes, static files and access control."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from sixgun.api import Rules

from ._companion import routes as companion_routes
from ._hosting import routes as hosting_routes
from ._lobby import routes as lobby_routes
from ._map import routes as map_routes
from ._replay import routes as replay_routes
from ._server.access_control import Guard
from ._server.keys import Keys
from ._storage.game_store import GameStore
from ._studying.jobs import stopping_jobs
from ._workshop import routes as draft_routes
from ._workshop.club import routes as club_routes
from ._workshop.rules import routes as rules_routes
from ._workshop.sides import routes as sides_routes
from ._workshop.table import routes as table_routes
from ._workshop.trying import routes as trying_routes

_MEDIA_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}
"""Stated here because Python takes them from Windows' registry, where other programs change them."""


def make_app(folder: Path, rules: Rules | None = None, keys: Keys | None = None) -> Starlette:
    """Return the ASGI application that serves Sixgun's pages and their API.

    Args:
        folder: Where games and saved variants are kept. The scenarios, rosters and campaigns in this folder
            are offered too.
        rules: Supplies the plugin files and packs to offer.
        keys: The secret keys that a link must carry, for serving on a network. Without keys, the application
            answers only on loopback.
    """
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    page = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    store = GameStore(folder, rules or Rules(), keys)
    app = Starlette(
        routes=[
            *map_routes.ROUTES,
            *lobby_routes.ROUTES,
            *replay_routes.ROUTES,
            *companion_routes.ROUTES,
            *hosting_routes.ROUTES,
            *draft_routes.ROUTES,
            *table_routes.ROUTES,
            *sides_routes.ROUTES,
            *rules_routes.ROUTES,
            *trying_routes.ROUTES,
            *club_routes.ROUTES,
            Mount("/", page),
        ],
        middleware=[Middleware(Guard, store)],
        lifespan=lambda _: stopping_jobs(store),
    )
    app.state.club = store
    return app
