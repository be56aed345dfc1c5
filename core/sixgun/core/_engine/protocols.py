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

    def throw(self, request: Throw, /) -> tuple[int, ...]:
        """Return one face for each die of the request."""

    def draw(self, request: Draw, /) -> str:
        """Return one of the request's cards."""


class Player(Protocol):
    """Anything that answers a side's decisions at once, such as a bot."""

    def decide(self, view: View, decision: Decision, /) -> Answer:
        """Return the answer to `decision`. `view` is what the deciding side may know."""


class HookCaller(Protocol):
    """Calls the plugins that implement a hook. Name the hook by its function in `hookspecs`."""

    bound: Callable[[Function], tuple[Function, ...]]
    """Given a hook, its implementations in order. Each takes all of the hook's arguments, by position."""
    listeners: Callable[[type], tuple[Function, ...]]
    """Given a class of event, the `on_event` implementations that listen for it."""

    def first(self, spec: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        """Call the implementations of `spec` until one answers other than None, and return that answer."""

    def each(self, spec: Callable[P, T | None], /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """Call every implementation of `spec`, and return the answers that are not None."""

    def trace(self, write: Callable[[str], object], *only: str) -> None:
        """From now on, call `write` with a line of text whenever a plugin answers a hook or edits a draft.

        `only` limits the trace to the hooks and plugins that it names. Name `on_event` or a plugin to see
        which listeners get each event.
        """


class PluginHost(Protocol):
    """Does the engine's jobs that need plugins' manifests or the data converter, such as saving state."""

    awake_parts: Mapping[str, type[Part]]
    """The class of state of each awake plugin that has one, by the plugin's name."""
    activation_provider: str
    """The name of the plugin that fills the activation slot."""

    def new_parts(self) -> dict[type, Any]:
        """Return a new instance of every plugin's state, keyed by its class."""

    def figure_keys(self, kind: type[T], figure: Figure) -> T:
        """Return an instance of the attrs class `kind`, filled from the figure's keys that it has."""

    def condition(self, name: str) -> Condition:
        """Return the condition `name`. Raise `ValueError` if no plugin in play declares it."""

    def plain(self, value: object) -> Any:
        """Return `value` as data fit for JSON."""

    def save(self, game: Game) -> dict[str, Any]:
        """Do the work of `Game.save`."""

    def restore(self, game: Game, saved: Mapping[str, Any]) -> None:
        """Do the work of `Game.restore`."""

    def blame(self, game: Game, error: BaseException) -> Exception | None:
        """Return the exception to raise in place of `error`, or None if no plugin's code was running.

        It is usually a `PluginFault` that names the innermost plugin in the traceback.
        """
