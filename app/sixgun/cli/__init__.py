"""The `sixgun` command. Most commands import the engine only when they run, so that --help is quick."""

from ._main import main

__all__ = ["main"]
