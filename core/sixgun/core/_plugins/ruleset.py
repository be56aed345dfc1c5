"""A ruleset: the plugins of a mix, resolved, ordered and checked once, for any number of games."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from .._config.scenario import Scenario
from .._config.variant import Item, Mix
from .._model.errors import InputError
from .._model.figures import Figure, GunState, Weapon
from .._model.kinds import Condition, FigureClass, TerrainKind, WeaponKind
from .._model.names import normalise
from .catalog import Catalog, Plugin, vocabulary
from .checks import check_mix
from .hook_caller import Hooks
from .host import Host
from .manifest import Rule
from .numbers import read_options, read_rows
from .ordering import in_order, with_needs

T = TypeVar("T")


class Ruleset:
    """A mix, resolved and checked. With no scenario to say otherwise, every plugin is awake."""

    def __init__(self, catalog: Catalog, mix: Mix, scenario: Scenario | None = None) -> None:
        self.catalog = catalog
        self.mix = mix
        try:
            self.plugins: Sequence[Plugin] = in_order(with_needs(catalog, mix))
            check_mix(catalog, self.plugins, mix)
        except InputError as error:
            chose = [layer for layer in mix.layers if layer.changes.with_ or layer.changes.without]
            raise error.under(source=(chose[-1:] or mix.layers)[0].source if mix.layers else "") from None
        self._options = read_options(catalog, self.plugins, mix.layers)
        self._rows = read_rows(catalog, self.plugins, mix.layers)
        self.classes: Mapping[str, FigureClass] = self._rows[FigureClass]
        self.weapons: Mapping[str, WeaponKind] = self._rows[WeaponKind]
        self.terrain_kinds: Mapping[str, TerrainKind] = self._rows[TerrainKind]
        self.conditions: dict[str, Condition] = {
            name: condition
            for data in (vocabulary(), *(plugin.data for plugin in self.plugins))
            for name, condition in data.conditions.items()
        }
        flat = mix.flatten()
        self.units = flat.units or "inches"
        self.scale = flat.scale or (2.54 if self.units == "cm" else 1.0)
        self.scenario = scenario
        self.notes: list[str] = []
        """What the user should hear of once. A plugin's `prepare` may add to it."""
        self.house_rules: dict[str, Rule] = {}
        """Rules that files have made up, in words. A plugin's `prepare` adds them."""
        self.awake: Sequence[Plugin] = self._awake(scenario) if scenario else self.plugins
        self.hooks = Hooks(self.awake)
        self.host = Host(self.plugins, self.awake, self.conditions)
        """Internal."""
        for plugin in self.plugins:
            self._prepare(plugin)

    @property
    def rule_ids(self) -> list[str]:
        return [*(id_ for plugin in self.plugins for id_ in plugin.data.rules), *self.house_rules]

    def items(self, section: str) -> list[Item]:
        """What the mix's files say in one of a plugin's `sections`."""
        return [item for item in self.mix.items if item.section == normalise(section)]

    def options(self, kind: type[T]) -> T:
        """The options of the plugin whose manifest names this class."""
        options: T = self._options[kind]
        return options

    def row(self, kind: type[T], name: str) -> T:
        """A class's or a weapon's numbers, for the plugin whose manifest names this class of row."""
        row: T = self._rows[kind][name]
        return row

    def ready_guns(self, figure: Figure) -> list[Weapon]:
        """Those of its weapons that shoot, and are not empty, jammed or ruined."""
        return [w for w in figure.weapons if w.state is GunState.READY and self.weapons[w.name].shoots]

    def length(self, inches: float) -> str:
        """A distance as players read it."""
        return _length(inches * self.scale, self.units)

    def _prepare(self, plugin: Plugin) -> None:
        try:
            if plugin.manifest.prepare and (made := plugin.manifest.prepare(self)) is not None:
                self._options[type(made)] = made
        except InputError as error:
            sources = [layer.source for layer in self.mix.layers if plugin.name in layer.changes.options]
            raise error.under(f"options.{plugin.name}", sources[-1] if sources else "") from None

    def _awake(self, scenario: Scenario) -> list[Plugin]:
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
        for plugin in reversed(self.plugins):  # what a plugin needs comes before it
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


@functools.lru_cache(maxsize=256)
def _length(shown: float, units: str) -> str:
    return f"{round(shown, 1):g}" + ('"' if units == "inches" else " cm")
