"""The `sixgun` command. Its modules import the engine only when a command runs, so that --help is quick."""

from ._main import main

__all__ = ["main"]
