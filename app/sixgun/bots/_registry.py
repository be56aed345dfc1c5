"""Finds and creates bots by name, from the `sixgun.bots` entry points."""

import functools
import importlib.metadata
import json
from collections.abc import Callable, Mapping

from attrs import frozen

from sixgun.core import InputError, Player, Plugin, PluginFault, look_up, normalise, structure
from sixgun.core._internal import STANDARD, unstructure

from ._styles import Style, Styled

DEFAULT_BOT = "tactician"
STYLES = ("bold", "careful")
"""The shipped bots that are the default one in another style."""
_STYLE_PREFIX = "style "


@frozen
class InstalledBot:
    """A bot's entry point, which is imported only when it is asked for."""

    entry: importlib.metadata.EntryPoint
    rival: importlib.metadata.EntryPoint | None = None
    """Another add-on's bot of the same name, which makes both unusable."""

    @property
    def shipped(self) -> bool:
        return self.entry.module in (__package__, Styled.__module__)

    def load(self) -> Callable[[int], Player]:
        """Return the bot's class. For a broken bot, return a function that raises `PluginFault`."""
        if self.rival:
            cause = f"two packages use this name: {self.rival.module}, {self.entry.module}"
            return _broken_bot(self.entry.name, ImportError(cause))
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
    """Return the bots by name. One of Sixgun's whose name another package uses is `standard/NAME`."""
    bots: dict[str, InstalledBot] = {}
    for bot in sorted(
        map(InstalledBot, importlib.metadata.entry_points(group="sixgun.bots")), key=lambda b: b.shipped
    ):
        name: str = normalise(bot.entry.name)
        if name in bots and bot.shipped:
            name = STANDARD + name
        bots[name] = InstalledBot(bot.entry, bots[name].entry) if name in bots else bot
    return bots


def name_for_style(style: Style) -> str:
    """Return a name that `make_bot` knows as the tactician in `style`, such as `style {"caution": 2.0}`."""
    return _STYLE_PREFIX + json.dumps(unstructure(style))


def _style_named(name: str) -> Style:
    try:
        written = json.loads(name.removeprefix(_STYLE_PREFIX))
    except (ValueError, RecursionError):
        raise InputError("a style's name is damaged: expected its numbers, as JSON") from None
    return structure(Style, written)


@functools.lru_cache(maxsize=64)
def _bot_class(name: str) -> Callable[[int], Player]:
    if name.startswith(_STYLE_PREFIX + "{"):
        return functools.partial(Styled, style=_style_named(name))
    bots = installed_bots()
    if (ours := bots.get(normalise(name).removeprefix(STANDARD))) and ours.shipped:
        return ours.load()
    return bots[look_up("bot", name, bots)].load()


def make_bot(name: str, seed: int) -> Player:
    return _bot_class(name)(seed)
