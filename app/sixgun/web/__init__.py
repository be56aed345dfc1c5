"""The table in a browser, and the companion for a real one."""

from ._app import make_app
from ._server.keys import Keys

__all__ = ["Keys", "make_app"]
