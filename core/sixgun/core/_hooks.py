"""Calling hooks.

pluggy registers, checks and orders the implementations. A game makes thousands of calls, so a hook
with no wrapper is bound once to its plain functions; `trace` sends every call through pluggy.
"""

import operator
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

import pluggy

from . import hookspecs
from ._catalog import Plugin

P = ParamSpec("P")
R = TypeVar("R")
Call = Callable[..., Any]


class Hooks:
    """The hooks of one ruleset. Name a hook by its spec function, and pass its arguments in order."""

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        self._manager = manager = pluggy.PluginManager("sixgun")
        manager.add_hookspecs(hookspecs)
        for plugin in plugins:
            if plugin.manifest.hookspecs:
                manager.add_hookspecs(plugin.manifest.hookspecs)
        # pluggy calls the last registered first, and a module's functions in order of name. One
        # holder for each function makes it the plugins' declared order, then that of their source.
        for plugin in reversed(plugins):
            for function in reversed(plugin.implementations):
                holder = ModuleType(f"{plugin.name}:{function.__module__}.{function.__name__}")
                setattr(holder, function.__name__, function)
                manager.register(holder)
        self._traced = False
        self._bound: dict[object, tuple[Call, ...]] = {}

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

    def trace(self, write: Callable[[str], object]) -> None:
        """Have pluggy report every call from now on, with its arguments and result."""
        self._manager.trace.root.setwriter(write)
        self._manager.enable_tracing()
        self._traced = True
        self._bound.clear()

    def _bind(self, name: str) -> tuple[Call, ...]:
        caller = getattr(self._manager.hook, name, None)
        if caller is None or not caller.get_hookimpls():
            return ()
        names = caller.spec.argnames
        found = caller.get_hookimpls()[::-1]
        if self._traced or any(impl.wrapper or impl.hookwrapper for impl in found):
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
