"""Finds and creates bots by name, from the `sixgun.bots` entry points."""

import functools
import importlib.metadata
from collections.abc import Callable, Mapping

from sixgun.core import Player, PluginFault, look_up

DEFAULT_BOT = "tactician"


@functools.cache
def installed_bots() -> Mapping[str, importlib.metadata.EntryPoint]:
    return {entry.name: entry for entry in importlib.metadata.entry_points(group="sixgun.bots")}


@functools.cache
def _bot_class(name: str) -> Callable[[int], Player]:
    entry = installed_bots()[look_up("bot", name, installed_bots())]
    try:
        bot_class: Callable[[int], Player] = entry.load()
    except Exception as error:
        raise PluginFault(entry.name, f"this bot cannot be loaded: {error}") from error
    return bot_class


def make_bot(name: str, seed: int) -> Player:
    return _bot_class(name)(seed)
