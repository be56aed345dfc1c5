"""Finds and creates bots by name, from the `sixgun.bots` entry points."""

import functools
import importlib.metadata
from collections.abc import Callable, Mapping

from attrs import frozen

from sixgun.core import Player, Plugin, PluginFault, look_up

DEFAULT_BOT = "tactician"


@frozen
class InstalledBot:
    """A bot's entry point, which is imported only when it is asked for."""

    entry: importlib.metadata.EntryPoint

    def load(self) -> Callable[[int], Player]:
        """Return the bot's class. For a broken bot, return a function that raises `PluginFault`."""
        try:
            with Plugin.importing():
                bot_class: Callable[[int], Player] = self.entry.load()
        except ImportError as error:
            return _broken_bot(self.entry.name, error)
        return bot_class


def _broken_bot(name: str, error: ImportError) -> Callable[[int], Player]:
    """Return a stand-in for a bot's class. Its docstring, which is the bot's summary, says what is wrong."""

    def refuse(seed: int) -> Player:
        raise PluginFault(name, f"this bot cannot be loaded: {error}") from error.__cause__

    refuse.__doc__ = f"Broken: {error}"
    return refuse


@functools.cache
def installed_bots() -> Mapping[str, InstalledBot]:
    return {entry.name: InstalledBot(entry) for entry in importlib.metadata.entry_points(group="sixgun.bots")}


@functools.cache
def _bot_class(name: str) -> Callable[[int], Player]:
    return installed_bots()[look_up("bot", name, installed_bots())].load()


def make_bot(name: str, seed: int) -> Player:
    return _bot_class(name)(seed)
