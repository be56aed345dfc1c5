"""`Ruleset`: the plugins of a mix, with their numbers, read once for any number of games."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from .._config.scenario import Scenario
from .._config.variant import Item, Mix
from .._model.errors import InputError
from .._model.figures import Figure, GunState, Weapon
from .._model.kinds import Condition, FigureClass, TerrainKind, WeaponKind
from .._model.names import normalise
from .catalog import Catalog, Plugin, vocabulary
from .hook_caller import Hooks, Tracer
from .host import Host
from .manifest import Rule
from .numbers import read_options, read_rows

T = TypeVar("T")


class Ruleset:
    """The plugins in play, in order, with their options and tables of numbers. Many games can share one.

    - `catalog`: the plugins that are available.
    - `mix`: the plugins chosen, and the layers that override their numbers.
    - `plugins`: those that are chosen or needed, in the order in which their hooks are called.
    - `scenario`: decides which add-ons are awake. With None, every plugin is awake.
    - `tracer`: makes the lines of text that `hooks.trace` writes.
    """

    def __init__(
        self, catalog: Catalog, mix: Mix, plugins: Sequence[Plugin], scenario: Scenario | None, tracer: Tracer
    ) -> None:
        self.catalog = catalog
        self.mix = mix
        self.plugins: Sequence[Plugin] = plugins
        self.notes: list[str] = []
        """Warnings to show the user once, on loading. A plugin's `prepare` may add to the list."""
        self.mistakes: list[InputError] = []
        """The faults for which `sixgun check` fails a file that still plays. `prepare` may add to it."""
        self.changes_cover = False
        """A plugin's `prepare` sets this if its `adjust_situation` regrades cover, for bots to allow for."""
        self._options = read_options(catalog, self.plugins, mix.layers)
        self._rows = read_rows(catalog, self.plugins, mix.layers, self.claim)
        self.classes: Mapping[str, FigureClass] = self._rows[FigureClass]
        self.weapons: Mapping[str, WeaponKind] = self._rows[WeaponKind]
        self.terrain_kinds: Mapping[str, TerrainKind] = self._rows[TerrainKind]
        self.conditions: dict[str, Condition] = {
            name: condition
            for data in (vocabulary(), *(plugin.data for plugin in self.plugins))
            for name, condition in data.conditions.items()
        }
        """Every condition that the core or a plugin in play declares, by name."""
        for data in (plugin.data for plugin in self.plugins if not plugin.shipped):
            self.conditions |= {n: c for n, c in data.conditions.items() if catalog.recent("conditions", n)}
        units, scale = mix.measure()
        self.units = units or "inches"
        """How distances are shown to players: `inches` or `cm`. Rules always work in inches."""
        self.scale = scale or (2.54 if self.units == "cm" else 1.0)
        """How many `units` one inch of the rules is shown as."""
        self.scenario = scenario
        self.house_rules: dict[str, Rule] = {}
        """The rules that variants and scenarios define, by name. A plugin's `prepare` adds them."""
        self.awake: Sequence[Plugin] = self._find_awake(scenario) if scenario else self.plugins
        """The plugins whose hooks are called: `plugins`, less the add-ons that the scenario does not use."""
        self.hooks = Hooks(self.awake, tracer)
        self.host = Host(self.plugins, self.awake, self.conditions)
        """Internal. Keeps the plugins' state for the engine."""
        for plugin in self.plugins:
            self._prepare(plugin)

    @property
    def rule_ids(self) -> list[str]:
        """The IDs of all the rules of the plugins in play, then the names of the house rules."""
        return [*(id_ for plugin in self.plugins for id_ in plugin.data.rules), *self.house_rules]

    def items(self, section: str) -> list[Item]:
        """Return the entries that the variants and scenario give under the top-level key `section`.

        `section` is one of the `sections` of a plugin's manifest.
        """
        return [item for item in self.mix.items if item.section == normalise(section)]

    def claim(self, kind: str, name: str, source: str) -> bool:
        """Return whether a file may define a name that the rules have already, and if so add to `notes`.

        It may if the name is only Sixgun's, and came after the first release. Its definition must then win.

        - `kind`: the table of a plugin's data that has such names, such as `actions` or `conditions`.
        - `name`: the name that the file defines.
        - `source`: the file, for the note to name.
        """

        def has(data: object) -> bool:
            return normalise(name) in map(normalise, getattr(data, kind))

        if not self.catalog.recent(kind, name) or any(has(p.data) for p in self.plugins if not p.shipped):
            return False
        ours = (plugin.data for plugin in self.catalog.plugins.values() if plugin.shipped)
        if allowed := has(vocabulary()) or any(map(has, ours)):
            what = kind.replace("_", " ")
            self.notes.append(f"{source}: {name!r} is also among Sixgun's own {what}; this file's is used")
        return allowed

    def options(self, kind: type[T]) -> T:
        """Return a plugin's options, with the overrides of variants, scenario and flags applied.

        `kind` is the `options` class of the plugin's manifest, or the class of what its `prepare` returned.
        """
        options: T = self._options[kind]
        return options

    def row(self, kind: type[T], name: str) -> T:
        """Return a plugin's numbers for the figure class or weapon called `name`.

        `kind` is the `class_row` or `weapon_row` class of the plugin's manifest.
        """
        row: T = self._rows[kind][name]
        return row

    def ready_guns(self, figure: Figure) -> list[Weapon]:
        """Return the figure's weapons that can shoot and are not empty, jammed or ruined."""
        return [w for w in figure.weapons if w.state is GunState.READY and self.weapons[w.name].shoots]

    def length(self, inches: float) -> str:
        """Format a distance, given in inches, in the players' units: `6"` or `15.2 cm`."""
        return f"{round(inches * self.scale, 1):g}" + ('"' if self.units == "inches" else " cm")

    def _prepare(self, plugin: Plugin) -> None:
        """Call the plugin's `prepare`, and store the result for `options` to return."""
        try:
            if plugin.manifest.prepare and (made := plugin.manifest.prepare(self)) is not None:
                self._options[type(made)] = made
        except InputError as error:
            sources = [layer.source for layer in self.mix.layers if plugin.name in layer.changes.options]
            raise error.under(f"options.{plugin.name}", sources[-1] if sources else "") from None

    def _find_awake(self, scenario: Scenario) -> list[Plugin]:
        """Return the plugins with no `wakes`, those that the scenario wakes, and the plugins they need."""
        figures = [figure for _, _, figure in scenario.figures()]
        kinds = [self.terrain_kinds.get(piece.kind) for piece in scenario.terrain]
        classes = [self.classes.get(figure.class_) for figure in figures]
        weapons = [self.weapons.get(name) for figure in figures for name in figure.weapons]
        present: dict[str, set[Any]] = {
            "keys": {normalise(k) for figure in figures for k, v in figure.keys.items() if v is not False},
            "traits": {trait for figure in figures for trait in figure.traits},
            "classes": {name for class_ in classes if class_ for name in class_.lineage},
            "weapons": {name for weapon in weapons if weapon for name in weapon.lineage},
            "terrain": {name for kind in kinds if kind for name in kind.lineage},
        }
        awake = set()
        for plugin in reversed(self.plugins):  # backwards, so a plugin is seen before those that it needs
            manifest, wakes = plugin.manifest, plugin.manifest.wakes
            if (
                wakes is None
                or plugin.name in awake
                or any(map(self.items, manifest.sections))
                or any(normalise(n) in names for what, names in present.items() for n in getattr(wakes, what))
                or any(manifest.options and getattr(self.options(manifest.options), n) for n in wakes.options)
            ):
                awake |= {plugin.name, *map(normalise, manifest.needs)}
        return [plugin for plugin in self.plugins if plugin.name in awake]
