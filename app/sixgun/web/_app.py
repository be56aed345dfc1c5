"""The web application: its routes and its static page, behind the guard."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from sixgun.api import Rules

from . import _companion, _lobby, _play, _replay
from ._club import Club
from ._guard import Guard
from ._keys import Keys


def make_app(folder: Path, rules: Rules | None = None, keys: Keys | None = None) -> Starlette:
    """Games and saved variants are kept in `folder`. `rules` gives the plugin files and packs to offer.

    Without `keys` it answers only on loopback.
    """
    page = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    app = Starlette(
        routes=[*_play.ROUTES, *_lobby.ROUTES, *_replay.ROUTES, *_companion.ROUTES, Mount("/", page)],
        middleware=[Middleware(Guard, keys)],
    )
    app.state.club = Club(
        folder, rules or Rules(), f"../{keys.screen}/screen.html" if keys else "screen.html"
    )
    return app
