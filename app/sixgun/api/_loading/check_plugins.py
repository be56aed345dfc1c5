"""Finding the mistakes in a plugin's source that pluggy would not report, before it is put in play."""

import functools
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import attrs

from sixgun.core import Catalog, Plugin, PluginFault, hookspecs, unknown

from .hook_names import hook_of

Function = Callable[..., Any]

_NOT_ITERATED = ("None", "bool", "str", "int", "float", "Harm", "Outcome", "Mapping", "list[Hit]")
"""How the return annotation starts, for each hook that a generator cannot answer."""


def check_plugins(catalog: Catalog, plugins: Sequence[Plugin]) -> None:
    """Raise `PluginFault` if one of `plugins`, which are to play together, is badly made."""
    adding = [p for p in catalog.plugins.values() if p.manifest.hookspecs]
    adding.sort(key=lambda p: p in plugins and not p.shipped)  # of two hooks with one name, the later counts
    known = frozenset(function for p in catalog.plugins.values() for function in p.implementations)
    shipped = frozenset(f for p in catalog.plugins.values() if p.shipped for f in p.implementations)
    for plugin in plugins:
        # No add-on bears on a shipped plugin's check, so its cached result serves every catalog.
        added_specs = tuple(p.manifest.hookspecs for p in adding if p.shipped or not plugin.shipped)
        _check_plugin(plugin, added_specs, shipped if plugin.shipped else known, catalog.recent)


@functools.lru_cache(maxsize=256)
def _check_plugin(
    plugin: Plugin, added_specs: tuple[object, ...], known: frozenset[Function], recent: Function
) -> None:
    """Raise `PluginFault` for the mistakes in a plugin that pluggy would not report.

    `added_specs` are the modules and classes that hold the hooks which plugins add. `known` are the hook
    implementations of all the plugins in the catalog. A hook of Sixgun's that is `recent` does not reserve
    its name in an add-on.
    """
    specs = {
        name: spec
        for holder in (hookspecs, *added_specs)
        for name, spec in inspect.getmembers(holder)
        if inspect.isfunction(spec) and hasattr(spec, "sixgun_spec")
    }
    unused = () if plugin.shipped else specs.keys() - map(hook_of, plugin.implementations)
    for hook in [n for n in unused if specs[n].__module__.startswith("sixgun.") and recent("hooks", n)]:
        del specs[hook]
    for function in plugin.functions:
        if mistake := _find_mistake(function, specs):
            raise PluginFault(plugin.name, f"{function.__name__}: {mistake}")
    if name := next(_idle_hooks(plugin, specs, known), None):
        advice = "define it with def and @hookimpl or @on, at the top of a module in the manifest's modules"
        raise PluginFault(plugin.name, f"{name} would never run; {advice} (decorators need functools.wraps)")
    for key in ("state", "options", "class_row", "weapon_row", "figure_keys"):
        if (kind := getattr(plugin.manifest, key)) and not attrs.has(kind):
            raise PluginFault(plugin.name, f"{kind.__name__}, its {key}, needs attrs' @define")
    if state := plugin.manifest.state:
        for field in inspect.signature(state).parameters.values():
            if field.default is field.empty:
                cause = f"{state.__name__}.{field.name} needs a default, for a new game to start with"
                raise PluginFault(plugin.name, cause)


def _idle_hooks(plugin: Plugin, specs: Mapping[str, Function], known: frozenset[Function]) -> Iterator[str]:
    """Yield the name of each thing in the plugin's modules that looks like a hook, but that nothing calls.

    That is a callable assigned to a hook's name, or a marked one that is not among the `known` hook
    implementations, even inside a class, an instance's class or another module of the plugin's package.
    A name that the plugin's own functions use is taken to be called by them.
    """
    bodies = filter(inspect.isfunction, map(inspect.unwrap, plugin.functions))
    used = {name for body in bodies for name in body.__code__.co_names}
    package = f"{plugin.module.__name__.partition('.')[0]}."
    for name, value in (item for m in (plugin.module, *plugin.manifest.modules) for item in vars(m).items()):
        aliased = name in specs and callable(value) and getattr(value, "__name__", "") != name
        if aliased and name not in used and not (value in plugin.implementations and hook_of(value) == name):
            yield name
        is_holder = inspect.isclass(value) or (inspect.ismodule(value) and value.__name__.startswith(package))
        for key, held in [(name, value), *vars(value if is_holder else type(value)).items()]:
            try:
                marked = "sixgun_impl" in getattr(getattr(held, "__func__", held), "__dict__", ())
            except Exception:  # a lazy proxy may raise anything when it is asked for an attribute
                continue
            if marked and key not in used and not (inspect.isfunction(held) and held in known):
                yield name if held is value else f"{name}.{key}"


def _find_mistake(function: Function, specs: Mapping[str, Function]) -> str | None:
    """Return what is wrong with `function` as an implementation of a hook in `specs`, or None."""
    marked = getattr(function, "sixgun_impl", None)
    if marked is None:
        unmarked = function.__name__ in specs and not hasattr(function, "sixgun_spec")
        return "it is named like a hook, but lacks @hookimpl" if unmarked else None
    hook = hook_of(function)
    if hook not in specs:
        return None if marked.get("optionalhook") else unknown("hook", hook, specs).cause
    arguments = inspect.signature(specs[hook]).parameters
    for parameter in inspect.signature(function).parameters.values():
        if parameter.name not in arguments:
            return unknown("argument", parameter.name, arguments).cause
        if parameter.default is not parameter.empty or parameter.kind is parameter.KEYWORD_ONLY:
            return f"{parameter.name!r} is always passed, so write it as a plain argument with no default"
    body = inspect.unwrap(function)
    if inspect.iscoroutinefunction(body) or inspect.isasyncgenfunction(body):
        return "a hook cannot be async; write it with a plain def"
    if hasattr(function, "hears") and list(inspect.signature(function).parameters) != ["game", "event"]:
        return "an @on listener takes (game, event)"
    if styles := [style for style in ("wrapper", "hookwrapper") if marked.get(style)]:
        sound = len(styles) == 1 and inspect.isgeneratorfunction(function)
        return None if sound else "a wrapper must yield, as in `return (yield)`, and have only wrapper=True"
    answer = inspect.formatannotation(inspect.signature(specs[hook]).return_annotation).strip("'")
    # A decorator may turn what its function yields into an answer, unless the hook takes none.
    yields = inspect.isgeneratorfunction(body if answer == "None" else function)
    if yields and answer.startswith(_NOT_ITERATED):
        return "this hook cannot be a generator; take out its yield, or mark it @hookimpl(wrapper=True)"
    return None
