"""`Plugin` and `Catalog`: finding and loading plugins, and listing the names that they declare."""

import contextlib
import functools
import importlib.metadata
import importlib.util
import inspect
import sys
import tomllib
from collections.abc import Callable, Iterator, Mapping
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
Moved = frozenset[tuple[str, str]]
"""The names of Sixgun's own that an add-on has taken, each after its kind, such as `plugins` or `traits`."""

STANDARD = "standard/"
"""The prefix by which a name means Sixgun's own, whoever else has taken it."""


def spelt(kind: str, name: str, moved: Moved) -> str:
    """Return one of Sixgun's own names, with the prefix if it has `moved`, and otherwise without."""
    plain = normalise(name).removeprefix(STANDARD)
    return STANDARD + plain if (kind, plain) in moved else plain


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
    shipped: bool = False
    """The plugin is Sixgun's own."""
    moved: Moved = frozenset()
    """Internal. The names that a shipped plugin has lost, or the hooks that an add-on has taken."""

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
        keys = keys_of(self.manifest.figure_keys).items()
        return [STANDARD + shown if ("figure_keys", key) in self.moved else shown for key, shown in keys]

    def renamed(self, moved: Moved) -> "Plugin":
        """Internal. Return this plugin with `spelt` applied wherever its manifest means a shipped plugin."""

        def spell(name: str) -> str:
            return spelt("plugins", name, moved) if self.shipped or name.startswith(STANDARD) else name

        was = self.manifest
        lists: Any = {
            k: tuple(map(spell, getattr(was, k))) for k in ("needs", "conflicts", "before", "after")
        }
        same = spell(was.name) == was.name and all(tuple(getattr(was, k)) == lists[k] for k in lists)
        return self if same else evolve(self, manifest=evolve(was, name=spell(was.name), **lists))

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
    moved: Moved = frozenset()
    """Internal. The names of Sixgun's own that add-ons have taken."""
    recent: Callable[[str, str], bool] = lambda kind, name: False
    """Internal. Given a kind of name and a name, says whether the first release lacked it."""

    @staticmethod
    @functools.cache
    def installed() -> "Catalog":
        """Return the catalog of the plugins in the entry point group `sixgun`.

        A shipped plugin whose name another package uses is in it as `standard/NAME`.
        """
        plugins: dict[str, Plugin] = {}
        broken: dict[str, str] = {}
        entries = sorted(importlib.metadata.entry_points(group="sixgun"), key=lambda e: e.name)
        about = [entry.dist.metadata if entry.dist else {"Name": "", "Version": ""} for entry in entries]
        ours = {entry for entry, dist in zip(entries, about, strict=True) if dist["Name"] == "sixgun"}
        taken = {normalise(entry.name) for entry in entries if entry not in ours}
        moved = frozenset(("plugins", entry.name) for entry in ours if entry.name in taken)
        for entry, dist in zip(entries, about, strict=True):
            name = spelt("plugins", entry.name, moved) if entry in ours else normalise(entry.name)
            try:
                with Plugin.importing():
                    plugin = Plugin.of(entry.load(), name, dist["Version"])
            except ImportError as error:
                broken[name] = f"it cannot be loaded: {error}"
                continue
            plugin = evolve(plugin, shipped=entry in ours).renamed(moved)
            if plugin.name != name:
                broken[name] = f"its entry point and its manifest, {plugin.name!r}, differ in name"
            elif name in plugins:
                broken[name] = f"two packages use this name: {plugins[name].module.__name__}, {entry.module}"
            plugins[name] = plugin
        return Catalog({name: p for name, p in plugins.items() if name not in broken}, broken, moved)

    @functools.cached_property
    def sections(self) -> dict[str, str]:
        """The top-level file keys that plugins read, each with the name of the plugin that reads it."""
        return {normalise(key): name for name, p in self.plugins.items() for key in p.manifest.sections}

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
            gained = {name: each.gained for data in every for name, each in data.conditions.items()}
            return {name: f"A figure {words or f'is {name}'}." for name, words in gained.items()}
        if what in ("facts", "effects"):
            return {name_of(f): summary_of(f) for plugin in plugins for f in getattr(plugin.manifest, what)}
        return {name: text for plugin in plugins for name, text in getattr(plugin.data, what).items()}

    @functools.cached_property
    def events(self) -> dict[str, type[Event]]:
        """The event classes that house rules can use (the `settled` ones) by `type`, the core's first."""
        holders = [(p.shipped, m) for p in self.plugins.values() for m in (p.module, *p.manifest.modules)]
        events: dict[str, type[Event]] = {}
        for shipped, module in ((True, core_events), *holders):
            for kind in (k for k in vars(module).values() if isinstance(k, type) and issubclass(k, Event)):
                new = kind.type not in events or (not shipped and self.recent("events", kind.type))
                if new and kind.type != Event.type and kind.settled:
                    events[kind.type] = kind
        return events

    def get(self, name: str) -> Plugin:
        """Return the plugin `name`. Raise `PluginFault` if it is broken, or `InputError` if unknown."""
        key: str = normalise(name)
        if (ours := self.plugins.get(key.removeprefix(STANDARD))) and ours.shipped:
            return ours
        if key in self.plugins:
            return self.plugins[key]
        if key in self.broken:
            raise PluginFault(key, self.broken[key])
        cause = unknown("plugin", name, [*self.plugins, *self.broken]).cause
        raise InputError(cause if cause.endswith("?") else f"{cause}, or give its --plugin-file")


def name_of(function: Function) -> str:
    """Return the name by which files refer to a fact or effect function: `class` for `class_`."""
    return function.__name__.strip("_")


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
