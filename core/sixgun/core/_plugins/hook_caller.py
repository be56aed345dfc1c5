"""`Hooks`, which calls the plugins' hook implementations.

pluggy registers, checks and orders the implementations. A game makes thousands of calls, so the
implementations of a hook that has no wrapper are looked up once and then called directly.
"""

import functools
import inspect
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, ParamSpec, TypeVar, cast

from pluggy import PluginManager

from .. import hookspecs
from .._model.events import Blast
from .catalog import STANDARD, Function, Plugin
from .ordering import in_order

P = ParamSpec("P")
R = TypeVar("R")

Wrap = Callable[[Function, str], Function]
"""A function that takes a hook implementation and its plugin's name, and returns a replacement for it."""
Tracer = Callable[[Sequence[str], Sequence[Plugin], Callable[[str], object], Sequence[str]], Wrap]
"""A function that makes the `Wrap` which traces hooks.

It takes the hooks' names, the awake plugins and the arguments of `Hooks.trace`.
"""


class Hooks:
    """Calls the hooks of one ruleset's plugins. Name a hook by its function in `hookspecs`."""

    def __init__(self, plugins: Sequence[Plugin], tracer: Tracer) -> None:
        self._tracer = tracer
        self._plugins = plugins
        self.bound: Callable[[Function], tuple[Function, ...]] = functools.cache(self._bind)
        """Given a hook, its implementations in order. Each takes all of the hook's arguments, by position."""
        self.listeners: Callable[[type], tuple[Function, ...]] = functools.cache(self._find_listeners)
        """Given a class of event, the `on_event` implementations that listen for it."""
        self._manager = _shared_manager(tuple(plugins))

    def first(self, spec: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R | None:
        """Call the implementations of `spec` until one answers other than None, and return that answer."""
        given = inspect.signature(spec).bind(*args, **kwargs).args if kwargs else args
        for call in self.bound(spec):
            answer: R | None = call(*given)
            if answer is not None:
                return answer
        return None

    def each(self, spec: Callable[P, R | None], /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        """Call every implementation of `spec`, and return the answers that are not None."""
        given = inspect.signature(spec).bind(*args, **kwargs).args if kwargs else args
        answers: list[R] = []
        for call in self.bound(spec):
            if (answer := call(*given)) is None:
                continue
            if type(answer) is _AnswerList:
                answers += answer
            else:
                answers.append(answer)
        return answers

    def _find_listeners(self, event_type: type) -> tuple[Function, ...]:
        """Return the `on_event` implementations that listen for `event_type`.

        The type check that `@on` wraps round a listener is made here, once, and the wrapper is removed,
        unless another decorator is round it.
        """
        calls = self.bound(hookspecs.on_event)
        mine = [call for call in calls if issubclass(event_type, getattr(call, "hears", object))]
        found = tuple(inspect.unwrap(c, stop=lambda f: getattr(f, "listener", None) is not f) for c in mine)
        if getattr(event_type, "type", "") == Blast.type and not issubclass(event_type, Blast):
            found += tuple(functools.partial(_as_blast, c) for c in self.listeners(Blast) if c not in found)
        return found

    def trace(self, write: Callable[[str], object], *only: str) -> None:
        """From now on, call `write` with a line of text whenever a plugin answers a hook or edits a draft.

        `only` limits the trace to the hooks and plugins that it names. Name `on_event` or a plugin to see
        which listeners get each event.
        """
        hooks = [name for name, caller in vars(self._manager.hook).items() if caller.has_spec()]
        self._manager = _new_manager(self._plugins, self._tracer(hooks, self._plugins, write, only))
        self.bound.cache_clear()  # type: ignore[attr-defined]
        self.listeners.cache_clear()  # type: ignore[attr-defined]

    def _bind(self, spec: Function) -> tuple[Function, ...]:
        """Return the implementations of the hook `spec` in call order, each taking all its arguments.

        If the hook has a wrapper, the result is a single function that has pluggy make the calls.
        """
        name = _hook_name(spec.__name__, spec.__module__.startswith("sixgun."), self._plugins)
        caller = getattr(self._manager.hook, name, None)
        if caller is None or not caller.get_hookimpls():
            return ()
        names = caller.spec.argnames
        found = caller.get_hookimpls()[::-1]
        if any(impl.wrapper or impl.hookwrapper for impl in found):
            wrap: Function = (lambda answer: answer) if caller.spec.opts.get("firstresult") else _AnswerList
            return (lambda *args: wrap(caller(**dict(zip(names, args, strict=True)))),)
        return tuple(_adapter(impl.argnames, names)(impl.function) for impl in found)


@functools.lru_cache(maxsize=64)
def _shared_manager(plugins: tuple[Plugin, ...]) -> PluginManager:
    """Return the manager that all rulesets with these plugins share. Nothing may be registered with it."""
    return _new_manager(plugins, lambda function, plugin: function)


def _new_manager(plugins: Sequence[Plugin], wrap: Wrap) -> PluginManager:
    """Register each hook function of the plugins as `wrap(function, plugin_name)`."""
    manager = PluginManager("sixgun")
    for ours, specs in ((True, hookspecs), *((p.shipped, p.manifest.hookspecs) for p in plugins)):
        if specs:
            named = {_hook_name(name, ours, plugins): spec for name, spec in inspect.getmembers(specs)}
            manager.add_hookspecs(specs if named.keys() == set(dir(specs)) else _module_of(named))
    # pluggy calls the last registered first, and a module's functions in order of name. Registering
    # each function in a module of its own gives the plugins' declared order, and then their source order.
    # Among `trylast` functions it calls the first registered first, so those are registered forwards.
    backwards = [(p, f, False) for p in reversed(plugins) for f in reversed(p.implementations)]
    forwards = [(p, f, True) for p in in_order(list(plugins), trylast=True) for f in p.implementations]
    for plugin, function, trylast in backwards + forwards:
        if bool(vars(function)["sixgun_impl"].get("trylast")) is trylast:
            name = _hook_name(function.__name__, plugin.shipped, plugins)
            label = f"{plugin.name}:{function.__module__}.{function.__name__}:{id(function)}"
            manager.register(_module_of({name: wrap(function, plugin.name)}), label)
    return manager


def _module_of(members: dict[str, Any]) -> ModuleType:
    module = ModuleType("hooks")
    vars(module).update(members)
    return module


def _hook_name(name: str, ours: bool, plugins: Sequence[Plugin]) -> str:
    """Return pluggy's name for a hook. One of `ours` has the prefix if an add-on declares the same name."""
    return STANDARD + name if ours and any(("hooks", name) in p.moved for p in plugins) else name


def _as_blast(listener: Function, game: object, event: Any) -> None:
    """Pass on, as a `Blast`, an event of a plugin for release 0.1.0, where its `type` made it a blast."""
    if marker := getattr(event, "marker", None):
        listener(game, Blast(marker, getattr(event, "by", None)))


class _AnswerList(list[Any]):
    """The answers of several implementations, as pluggy returns them for a hook that has a wrapper."""


@functools.cache
def _adapter(wanted: tuple[str, ...], given: tuple[str, ...]) -> Callable[[Function], Function]:
    """Return a decorator that makes a function of the arguments `wanted` take all those `given`.

    The adapter is compiled from source text, since that runs twice as fast as picking from `*args`.
    """
    adapted = "_call" if wanted == given else f"lambda {', '.join(given)}: _call({', '.join(wanted)})"
    return cast(Function, eval(f"lambda _call: {adapted}"))
