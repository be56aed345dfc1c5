"""`Plugin` and `Catalog`: finding and loading plugins, and listing the names that they declare."""

import contextlib
import functools
import importlib.metadata
import importlib.util
import inspect
import sys
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

from attrs import Factory, evolve, frozen

from .._config.convert import keys_of, structure
from .._config.lookup import unknown
from .._model import events as core_events
from .._model.errors import InputError, PluginFault
from .._model.events import Event
from .._model.names import normalise
from .manifest import Data, Manifest

Function = Callable[..., Any]


@functools.cache
def vocabulary() -> Data:
    """Return the classes, weapons, terrain kinds and conditions that every game has."""
    return structure(Data, tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8")))


@frozen(eq=False)
class Plugin:
    """A loaded plugin: its manifest, its top module and the version of the package that installed it."""

    manifest: Manifest
    module: ModuleType
    version: str = ""
    file: Path | None = None
    """The path of a one-file plugin. It is None for an installed plugin."""

    @classmethod
    def of(cls, module: ModuleType, name: str, version: str = "") -> "Plugin":
        """Make a plugin of an imported module.

        - `module`: the plugin's top module. If it has no `MANIFEST`, it is an add-on that is always awake.
        - `name`: the plugin's name, used only if the module has no `MANIFEST`.
        - `version`: the version of the package that installed it.
        """
        summary = (module.__doc__ or "").strip().partition("\n")[0]
        manifest = getattr(module, "MANIFEST", None) or Manifest(name=name, summary=summary)
        if not isinstance(manifest, Manifest):
            raise TypeError("its MANIFEST is not a sixgun.core.Manifest")
        return cls(manifest, module, version)

    @staticmethod
    @contextlib.contextmanager
    def importing() -> Iterator[None]:
        """Internal. Guard the import of a plugin, a pack or a bot.

        What it prints goes to standard error. Whatever it raises but `KeyboardInterrupt`, even `SystemExit`,
        becomes an `ImportError` whose message has the class and the text of the original.
        """
        try:
            with contextlib.redirect_stdout(sys.stderr):
                yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise ImportError(f"{type(error).__name__}: {error}") from error

    @property
    def name(self) -> str:
        return normalise(self.manifest.name)

    @property
    def figure_keys(self) -> list[str]:
        """The keys that this plugin lets a scenario put on a figure."""
        return list(keys_of(self.manifest.figure_keys).values())

    @functools.cached_property
    def data(self) -> Data:
        """The manifest's `data`, read and checked. Bad data raises `PluginFault`."""
        data = self.manifest.data
        try:
            return structure(Data, tomllib.loads(data.read_text("utf-8")) if isinstance(data, Path) else data)
        except (OSError, ValueError, InputError) as error:
            raise PluginFault(self.name, f"its data cannot be read: {error}") from None

    @functools.cached_property
    def functions(self) -> list[Function]:
        """Internal. The plugin's own functions, each once, in the order of its modules and their source."""
        found = [(m.__name__, v) for m in (self.module, *self.manifest.modules) for v in vars(m).values()]
        return list(dict.fromkeys(f for home, f in found if inspect.isfunction(f) and f.__module__ == home))

    @functools.cached_property
    def implementations(self) -> list[Function]:
        """Internal. The plugin's functions that are marked with `@hookimpl` or `@on`."""
        return [function for function in self.functions if hasattr(function, "sixgun_impl")]


@frozen
class Catalog:
    """The plugins that could be put in play, by name. A broken one raises an error only when asked for."""

    plugins: Mapping[str, Plugin] = Factory(dict)
    broken: Mapping[str, str] = Factory(dict)
    """The name of each plugin that failed to load, with the reason."""

    @staticmethod
    @functools.cache
    def installed() -> "Catalog":
        """Return the catalog of the plugins in the entry point group `sixgun`."""
        plugins: dict[str, Plugin] = {}
        broken: dict[str, str] = {}
        for entry in sorted(importlib.metadata.entry_points(group="sixgun"), key=lambda e: e.name):
            name: str = normalise(entry.name)
            try:
                with Plugin.importing():
                    plugin = Plugin.of(entry.load(), name, entry.dist.version if entry.dist else "")
            except ImportError as error:
                broken[name] = f"it cannot be loaded: {error}"
                continue
            if plugin.name != name:
                broken[name] = f"its entry point and its manifest, {plugin.name!r}, differ in name"
            elif name in plugins:
                broken[name] = f"two packages use this name: {plugins[name].module.__name__}, {entry.module}"
            plugins[name] = plugin
        return Catalog({name: p for name, p in plugins.items() if name not in broken}, broken)

    def plus(self, plugins: Iterable[Plugin]) -> "Catalog":
        """Internal. Return a catalog that also has `plugins`. A name that is taken raises `InputError`."""
        known = dict(self.plugins)
        for plugin in plugins:
            if known.setdefault(plugin.name, plugin) is not plugin:
                raise InputError(
                    f"there is a plugin named {plugin.name!r} already; give this one another name"
                )
        return Catalog(known, self.broken)

    @functools.cached_property
    def sections(self) -> dict[str, str]:
        """The top-level file keys that plugins read, each with the name of the plugin that reads it."""
        return {normalise(key): name for name, p in self.plugins.items() for key in p.manifest.sections}

    @functools.cached_property
    def top_options(self) -> dict[str, str]:
        """Internal. The options that may be written at the top of a file, each with its plugin's name."""
        return {normalise(key): name for name, p in self.plugins.items() for key in p.manifest.top_options}

    def words(
        self, what: Literal["events", "rolls", "actions", "facts", "effects", "conditions"]
    ) -> dict[str, str]:
        """Return the names of one sort that house rules can use, each with a summary.

        `what` is the sort. The names come from every plugin in the catalog, whether it is in play or not.
        """
        if what == "events":
            return {name: summary_of(event) for name, event in self.events.items()}
        plugins = self.plugins.values()
        if what == "conditions":
            every = (vocabulary(), *(plugin.data for plugin in plugins))
            return {
                name: f"A figure {c.gained or f'is {name}'}."
                for d in every
                for name, c in d.conditions.items()
            }
        if what in ("facts", "effects"):
            return {name_of(f): summary_of(f) for plugin in plugins for f in getattr(plugin.manifest, what)}
        return {name: text for plugin in plugins for name, text in getattr(plugin.data, what).items()}

    @functools.cached_property
    def events(self) -> dict[str, type[Event]]:
        """The event classes that house rules can use (the `settled` ones) by `type`, the core's first."""
        modules = [core_events, *(m for p in self.plugins.values() for m in (p.module, *p.manifest.modules))]
        found = (value for module in modules for value in vars(module).values() if isinstance(value, type))
        usable = [k for k in found if issubclass(k, Event) and k.type != Event.type and k.settled]
        return {kind.type: next(k for k in usable if k.type == kind.type) for kind in usable}

    def get(self, name: str) -> Plugin:
        """Return the plugin `name`. Raise `PluginFault` if it is broken, or `InputError` if unknown."""
        key = normalise(name)
        if key in self.plugins:
            return self.plugins[key]
        if key in self.broken:
            raise PluginFault(key, self.broken[key])
        cause = unknown("plugin", name, [*self.plugins, *self.broken]).cause
        raise InputError(cause if cause.endswith("?") else f"{cause}, or give its --plugin-file")


def name_of(function: Function) -> str:
    """Return the name by which files refer to a fact or effect function: `class` for `class_`."""
    return function.__name__.strip("_")


def hook_of(implementation: Function) -> str:
    """Return the name of the hook that a function marked `@hookimpl` implements."""
    return vars(implementation)["sixgun_impl"].get("specname") or implementation.__name__


def summary_of(thing: object) -> str:
    """Return the first paragraph of the docstring of `thing`, on one line."""
    return " ".join((thing.__doc__ or "").strip().partition("\n\n")[0].split())


def load_plugin_file(path: Path) -> Plugin:
    """Import the one-file plugin at `path`, and return it.

    This runs the file's code, so pass only a path that the user gave, and never a path from a data file.
    """
    name = normalise(path.stem)
    spec = importlib.util.spec_from_file_location(f"sixgun_plugin_file_{path.stem}", path)
    if not path.is_file() or spec is None:
        raise InputError("not a Python file" if path.exists() else "no such file", str(path))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        with Plugin.importing():
            # An import would run cached bytecode if the file were edited within a second and kept its size.
            exec(compile(path.read_bytes(), str(spec.origin), "exec"), vars(module))
            return evolve(Plugin.of(module, name), file=path.resolve())
    except ImportError as error:
        raise PluginFault(name, f"{path} cannot be loaded: {error}") from error.__cause__
