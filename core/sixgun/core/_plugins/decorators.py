"""The decorators that mark a plugin's hook implementations: `hookimpl` and `on`."""

import functools
import inspect
from abc import ABCMeta
from collections.abc import Callable
from typing import Any, TypeVar

import pluggy

from .._model.events import Event

hookimpl = pluggy.HookimplMarker("sixgun")

Listener = TypeVar("Listener", bound=Callable[[Any, Any], None])


def on(*types: type) -> Callable[[Listener], Listener]:
    """Make `function(game, event)` an `on_event` implementation that gets only some classes of event.

    `types` are subclasses of `Event`, as in `@on(Harmed, Moved)`. Their own subclasses match too.
    """
    if len(types) == 1 and inspect.isfunction(types[0]):  # a bare `@on`
        _check_event_types(types[0], ())

    def decorate(function: Listener) -> Listener:
        _check_event_types(function, types)

        @functools.wraps(function, updated=())
        def listener(game: Any, event: Any) -> None:
            if isinstance(event, types):
                function(game, event)

        vars(listener).update(hears=types, listener=listener)
        return hookimpl(specname="on_event")(listener)  # type: ignore[return-value]

    return decorate


def _check_event_types(function: Callable[..., object], types: tuple[object, ...]) -> None:
    """Refuse anything that no event can be an instance of: all but events and abstract base classes."""
    wrong = [
        k for k in types if not (isinstance(k, ABCMeta) or (isinstance(k, type) and issubclass(k, Event)))
    ]
    if wrong or not types:
        given = f", not {getattr(wrong[0], '__name__', repr(wrong[0]))}" if wrong else ""
        raise TypeError(f"{function.__name__}: @on takes classes of event, as in @on(RoundEnded){given}")
