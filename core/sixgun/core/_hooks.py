"""Calling hooks.

pluggy registers, checks and orders the implementations. A game makes thousands of calls, so a hook
with no wrapper is bound once to its plain functions.
"""

import operator
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

import pluggy

from . import hookspecs
from ._catalog import Plugin
from ._names import look_up
from ._trace import traced

P = ParamSpec("P")
R = TypeVar("R")
Call = Callable[..., Any]


class Hooks:
    """The hooks of one ruleset. Name a hook by its spec function, and pass its arguments in order."""

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        self._plugins = plugins
        self._register(lambda function, plugin: function)

    def first(self, spec: Callable[P, R], /, *args: P.args, **_: P.kwargs) -> R | None:
        """The first answer that is not None."""
        for call in self.bound(spec):
            answer: R | None = call(*args)
            if answer is not None:
                return answer
        return None

    def each(self, spec: Callable[P, R | None], /, *args: P.args, **_: P.kwargs) -> list[R]:
        """Every answer that is not None."""
        answers: list[R] = []
        for call in self.bound(spec):
            answer = call(*args)
            if answer is not None:
                answers += answer if type(answer) is _Several else (answer,)
        return answers

    def bound(self, spec: Call) -> tuple[Call, ...]:
        """Functions to call in order with all the spec's arguments, where the answers do not matter."""
        try:
            return self._bound[spec]
        except KeyError:
            return self._bound.setdefault(spec, self._bind(spec.__name__))

    def listeners(self, event_type: type) -> tuple[Call, ...]:
        try:
            return self._bound[event_type]
        except KeyError:
            calls: Sequence[Any] = self.bound(hookspecs.on_event)
            hearing = [call for call in calls if issubclass(event_type, getattr(call, "hears", object))]
            return self._bound.setdefault(event_type, tuple(hearing))

    def trace(self, write: Callable[[str], object], *only: str) -> None:
        """From now on, write a line when a plugin answers a hook or edits its draft. No game is changed.

        `only` names hooks, plugins or both. Name `on_event` or a plugin to see who hears each event.
        """
        hooks = [name for name, caller in vars(self._manager.hook).items() if caller.has_spec()]
        plugins = [plugin.name for plugin in self._plugins]
        wanted = {look_up("hook or awake plugin", name, [*hooks, *plugins]) for name in only}
        hooks = [name for name in hooks if name in wanted] or [n for n in hooks if only or n != "on_event"]
        plugins = [name for name in plugins if name in wanted] or plugins

        def watched(function: Any, plugin: str) -> Any:
            hook = function.sixgun_impl.get("specname") or function.__name__
            return traced(function, plugin, hook, write) if hook in hooks and plugin in plugins else function

        self._register(watched)

    def _register(self, dress: Callable[[Call, str], Call]) -> None:
        self._manager = manager = pluggy.PluginManager("sixgun")
        self._bound: dict[object, tuple[Call, ...]] = {}
        manager.add_hookspecs(hookspecs)
        for plugin in self._plugins:
            if plugin.manifest.hookspecs:
                manager.add_hookspecs(plugin.manifest.hookspecs)
        # pluggy calls the last registered first, and a module's functions in order of name. One
        # holder for each function makes it the plugins' declared order, then that of their source.
        for plugin in reversed(self._plugins):
            for function in reversed(plugin.implementations):
                holder = ModuleType(f"{plugin.name}:{function.__module__}.{function.__name__}")
                setattr(holder, function.__name__, dress(function, plugin.name))
                manager.register(holder)

    def _bind(self, name: str) -> tuple[Call, ...]:
        caller = getattr(self._manager.hook, name, None)
        if caller is None or not caller.get_hookimpls():
            return ()
        names = caller.spec.argnames
        found = caller.get_hookimpls()[::-1]
        if any(impl.wrapper or impl.hookwrapper for impl in found):
            wrap: Call = (lambda answer: answer) if caller.spec.opts.get("firstresult") else _Several
            return (lambda *args: wrap(caller(**dict(zip(names, args, strict=True)))),)
        return tuple(_taking(impl.function, impl.argnames, names) for impl in found)


class _Several(list[Any]):
    """The answers of several implementations, which pluggy has called for us."""


def _taking(function: Call, wanted: tuple[str, ...], given: tuple[str, ...]) -> Call:
    if wanted == given:
        return function
    places = [given.index(name) for name in wanted]
    if len(places) < 2:
        return lambda *args: function(args[places[0]]) if places else function()
    take = operator.itemgetter(*places)
    return lambda *args: function(*take(args))
