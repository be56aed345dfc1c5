"""What the engine needs from outside itself: chance, players, a way to call hooks, and the plugins' host."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ParamSpec, Protocol, TypeVar

if TYPE_CHECKING:
    from .._model.chance import Draw, Throw
    from .._model.choices import Answer, Decision
    from .._model.figures import Figure
    from .._model.kinds import Condition
    from .game import Game
    from .part import Part
    from .view import View

P = ParamSpec("P")
T = TypeVar("T")
Function = Callable[..., Any]


class Chance(Protocol):
    """The one source of dice and cards: seeded, scripted, typed in or enumerated."""

    def throw(self, request: Throw, /) -> tuple[int, ...]: ...

    def draw(self, request: Draw, /) -> str: ...


class Player(Protocol):
    """A bot, or anything else that can answer at once."""

    def decide(self, view: View, decision: Decision, /) -> Answer: ...


class HookCaller(Protocol):
    """Calls the plugins that implement a hook. Name the hook by its function in `hookspecs`."""

    bound: Callable[[Function], tuple[Function, ...]]
    """Given a hook, its implementations in order. Each takes all of the hook's arguments, by position."""
    listeners: Callable[[type], tuple[Function, ...]]
    """Given a class of event, the `on_event` implementations that hear it."""

    def first(self, spec: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        """Call the implementations of `spec` until one answers other than None, and return that answer."""

    def each(self, spec: Callable[P, T | None], /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """Call every implementation of `spec`, and return the answers that are not None."""

    def trace(self, write: Callable[[str], object], *only: str) -> None:
        """From now on, pass `write` a line when a plugin answers a hook or edits its draft.

        `only` names hooks, plugins or both. Name `on_event` or a plugin to see who hears each event.
        """


class PluginHost(Protocol):
    """The jobs that need the plugins' manifests or the converter, which the engine does not know."""

    awake_parts: Mapping[str, type[Part]]
    """The class of state of each awake plugin that has one, by the plugin's name."""
    activation_provider: str

    def new_parts(self) -> dict[type, Any]:
        """Every plugin's state at its defaults, by its class."""

    def figure_keys(self, kind: type[T], figure: Figure) -> T:
        """Those of the figure's keys that the attrs class `kind` has, as one of that class."""

    def condition(self, name: str) -> Condition:
        """The condition of this name. It raises `ValueError` if no plugin in play declares it."""

    def plain(self, value: object) -> Any:
        """`value` as data fit for JSON."""

    def save(self, game: Game) -> dict[str, Any]: ...

    def restore(self, game: Game, saved: Mapping[str, Any]) -> None: ...

    def blame(self, game: Game, error: Exception) -> Exception | None:
        """What to raise in place of `error`: as a rule, a `PluginFault` for the plugin that ran last.

        It is None if no plugin's code was running.
        """
