"""Calling hooks.

pluggy registers, checks and orders the implementations. A game makes thousands of calls, so a hook
with no wrapper is bound once to its plain functions.
"""

import functools
import inspect
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

from pluggy import PluginManager

from .. import hookspecs
from .._config.lookup import look_up
from .._engine.protocols import Function
from .catalog import Plugin, hook_of
from .trace import traced

P = ParamSpec("P")
R = TypeVar("R")


class Hooks:
    """The `HookCaller` of one ruleset, which says what each member does."""

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        self._plugins = plugins
        self._bound = _Lazily(lambda spec: self._bind(spec.__name__))
        self._listeners = _Lazily(self._hearing)
        self.bound: Callable[[Function], tuple[Function, ...]] = self._bound.__getitem__
        self.listeners: Callable[[type], tuple[Function, ...]] = self._listeners.__getitem__
        self._manager = _shared_manager(tuple(plugins))

    def first(self, spec: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R | None:
        given = _by_position(spec, args, kwargs) if kwargs else args
        for call in self._bound[spec]:
            answer: R | None = call(*given)
            if answer is not None:
                return answer
        return None

    def each(self, spec: Callable[P, R | None], /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        given = _by_position(spec, args, kwargs) if kwargs else args
        answers: list[R] = []
        for call in self._bound[spec]:
            if (answer := call(*given)) is None:
                continue
            if type(answer) is _Several:
                answers += answer
            else:
                answers.append(answer)
        return answers

    def _hearing(self, event_type: type) -> tuple[Function, ...]:
        """What `@on` would check at each event is settled here, once."""
        calls: Sequence[Any] = self.bound(hookspecs.on_event)
        hearing = [call for call in calls if issubclass(event_type, getattr(call, "hears", object))]
        return tuple(inspect.unwrap(call, stop=_is_more_than_a_filter) for call in hearing)

    def trace(self, write: Callable[[str], object], *only: str) -> None:
        hooks = [name for name, caller in vars(self._manager.hook).items() if caller.has_spec()]
        plugins = [plugin.name for plugin in self._plugins]
        wanted = {look_up("hook or awake plugin", name, [*hooks, *plugins]) for name in only}
        hooks = [name for name in hooks if name in wanted] or [n for n in hooks if only or n != "on_event"]
        plugins = [name for name in plugins if name in wanted] or plugins

        def watched(function: Any, plugin: str) -> Any:
            hook = hook_of(function)
            return traced(function, plugin, hook, write) if hook in hooks and plugin in plugins else function

        self._manager = _new_manager(self._plugins, watched)
        self._bound.clear()
        self._listeners.clear()

    def _bind(self, name: str) -> tuple[Function, ...]:
        caller = getattr(self._manager.hook, name, None)
        if caller is None or not caller.get_hookimpls():
            return ()
        names = caller.spec.argnames
        found = caller.get_hookimpls()[::-1]
        if any(impl.wrapper or impl.hookwrapper for impl in found):
            wrap: Function = (lambda answer: answer) if caller.spec.opts.get("firstresult") else _Several
            return (lambda *args: wrap(caller(**dict(zip(names, args, strict=True)))),)
        return tuple(_taking(impl.function, impl.argnames, names) for impl in found)


@functools.lru_cache(maxsize=64)
def _shared_manager(plugins: tuple[Plugin, ...]) -> PluginManager:
    """Return the manager that all rulesets with these plugins share. Nothing may be registered with it."""
    return _new_manager(plugins, lambda function, plugin: function)


def _new_manager(plugins: Sequence[Plugin], wrap: Callable[[Function, str], Function]) -> PluginManager:
    """Register each hook function of the plugins as `wrap(function, plugin_name)`."""
    manager = PluginManager("sixgun")
    manager.add_hookspecs(hookspecs)
    for plugin in plugins:
        if plugin.manifest.hookspecs:
            manager.add_hookspecs(plugin.manifest.hookspecs)
    # pluggy calls the last registered first, and a module's functions in order of name. One
    # holder for each function makes it the plugins' declared order, then that of their source.
    for plugin in reversed(plugins):
        for function in reversed(plugin.implementations):
            holder = ModuleType(f"{plugin.name}:{function.__module__}.{function.__name__}")
            setattr(holder, function.__name__, wrap(function, plugin.name))
            manager.register(holder)
    return manager


def _by_position(spec: Function, args: Sequence[object], kwargs: dict[str, object]) -> Sequence[object]:
    return inspect.signature(spec).bind(*args, **kwargs).args


def _is_more_than_a_filter(call: Function) -> bool:
    return getattr(call, "listener", None) is not call


class _Lazily(dict[Any, tuple[Function, ...]]):
    def __init__(self, make: Callable[[Any], tuple[Function, ...]]) -> None:
        self._make = make

    def __missing__(self, key: Any) -> tuple[Function, ...]:
        return self.setdefault(key, self._make(key))


class _Several(list[Any]):
    """The answers of several implementations, which pluggy has called for us."""


def _taking(function: Function, wanted: tuple[str, ...], given: tuple[str, ...]) -> Function:
    if wanted == given:
        return function
    adapter: Function = _adapters(wanted, given)(function)
    return adapter


@functools.cache
def _adapters(wanted: tuple[str, ...], given: tuple[str, ...]) -> Function:
    """Written out, as attrs writes its methods, it is twice as quick as one that picks from `*args`."""
    make: Function = eval(f"lambda _call: lambda {', '.join(given)}: _call({', '.join(wanted)})")
    return make
