"""The table in a browser."""

from ._app import make_app

__all__ = ["make_app"]
