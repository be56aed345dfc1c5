"""The decorators that plugins use."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

import pluggy

hookspec = pluggy.HookspecMarker("sixgun")
hookimpl = pluggy.HookimplMarker("sixgun")

Listener = TypeVar("Listener", bound=Callable[[Any, Any], None])


def on(*types: type) -> Callable[[Listener], Listener]:
    """Make `function(game, event)` an `on_event` implementation that hears only these types."""

    def decorate(function: Listener) -> Listener:
        @functools.wraps(function, updated=())
        def listener(game: Any, event: Any) -> None:
            if isinstance(event, types):
                function(game, event)

        listener.hears = types  # type: ignore[attr-defined]
        return hookimpl(specname="on_event")(listener)  # type: ignore[return-value]

    return decorate
