"""A ruleset: the plugins of a mix, resolved, ordered and checked once, for any number of games."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from ._catalog import Catalog, Plugin, vocabulary
from ._errors import InputError, PluginFault
from ._figures import Figure, GunState, Weapon
from ._hooks import Hooks
from ._kinds import Condition, FigureClass, TerrainKind, WeaponKind
from ._manifest import Rule, Slot
from ._names import listing, normalise
from ._numbers import read_options, read_rows
from ._scenario import Scenario
from ._variant import Item, Mix

T = TypeVar("T")

_SLOT_HOOKS = {
    Slot.ACTIVATION: "activate",
    Slot.ATTACK: "resolve_attack",
    Slot.DAMAGE: "resolve_damage",
    Slot.MORALE: "test_morale",
}


class Ruleset:
    """A mix, resolved and checked. With no scenario to say otherwise, every plugin is awake."""

    def __init__(self, catalog: Catalog, mix: Mix, scenario: Scenario | None = None) -> None:
        self.catalog = catalog
        self.mix = mix
        try:
            self.plugins: Sequence[Plugin] = _in_order(_with_needs(catalog, mix))
            _check_fit(catalog, self.plugins, mix)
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
        self.notes = _idle_options(catalog, mix, self.plugins, scenario)
        """What the user should hear of once. A plugin's `prepare` may add to it."""
        self.house_rules: dict[str, Rule] = {}
        """Rules that files have made up, in words. A plugin's `prepare` adds them."""
        self.awake: Sequence[Plugin] = self._awake(scenario) if scenario else self.plugins
        self.hooks = Hooks(self.awake)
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


def _idle_options(
    catalog: Catalog, mix: Mix, plugins: Sequence[Plugin], scenario: Scenario | None
) -> list[str]:
    """Options that do nothing. Those of a plugin that a later layer dropped are no surprise.

    Nor are those of one whose classes or weapons the scenario uses: the muster notes that it is not in play.
    """
    used = {name for _, _, f in scenario.figures() for name in (f.class_, *f.weapons)} if scenario else set()
    wakes = {name: plugin.manifest.wakes for name, plugin in catalog.plugins.items()}
    noted = [name for name, by in wakes.items() if by and used & {*by.classes, *by.weapons}]
    chosen = [name for layer in mix.layers for name in layer.changes.with_]
    needed = [need for name in chosen for need in catalog.get(name).manifest.needs]
    return [
        f"{layer.source}: options for {name} are set aside, since it is not in play"
        for layer in mix.layers
        for name in layer.changes.options
        if name not in (*chosen, *needed, *noted, *(plugin.name for plugin in plugins))
    ]


def _with_needs(catalog: Catalog, mix: Mix) -> list[Plugin]:
    dropped: set[str] = set()
    for layer in mix.layers:
        dropped = (dropped - set(layer.changes.with_)) | set(layer.changes.without)
    plugins = [catalog.get(name) for name in mix.chosen]
    for plugin in plugins:
        for name in map(normalise, plugin.manifest.needs):
            if name not in catalog.plugins and name not in catalog.broken:
                raise InputError(f"{plugin.name} needs {name}, which is not installed")
            needed = catalog.get(name)
            if needed in plugins:
                continue
            if slot := needed.manifest.slot:
                held = next((p.name for p in plugins if p.manifest.slot is slot), "nothing")
                raise InputError(
                    f"{plugin.name} needs {name} to provide {slot}, but this mix has {held}; "
                    f"add {name} (--with {name}) or drop {plugin.name} (--without {plugin.name})"
                )
            if name in dropped and name not in mix.chosen:
                raise InputError(f"{plugin.name} needs {name}; keep {name}, or drop {plugin.name} too")
            plugins.append(needed)
    return plugins


def _in_order(plugins: list[Plugin]) -> list[Plugin]:
    """Add-ons and then providers, each by name, but for the order that manifests declare."""

    def precedes(one: Plugin, other: Plugin) -> bool:
        after = [str(normalise(name)) for name in (*other.manifest.after, *other.manifest.needs)]
        return one.name in after or other.name in [str(normalise(name)) for name in one.manifest.before]

    waiting = sorted(plugins, key=lambda plugin: (plugin.manifest.slot is not None, plugin.name))
    ordered: list[Plugin] = []
    while waiting:
        ready = next((p for p in waiting if not any(precedes(other, p) for other in waiting)), None)
        if ready is None:
            knot = [p.name for p in waiting if any(precedes(p, other) for other in waiting)]
            raise InputError(f"{listing(knot)} each ask to come before another; drop one of them")
        waiting.remove(ready)
        ordered.append(ready)
    return ordered


def _check_fit(catalog: Catalog, plugins: Sequence[Plugin], mix: Mix) -> None:
    names = [plugin.name for plugin in plugins]
    for plugin in plugins:
        catalog.check(plugin)
        for name in map(normalise, plugin.manifest.conflicts):
            if name in names:
                raise InputError(f"{plugin.name} cannot be played with {name}; drop one of them")
        hooks = [f.sixgun_impl.get("specname") or f.__name__ for f in plugin.implementations]  # type: ignore[attr-defined]
        if (slot := plugin.manifest.slot) and _SLOT_HOOKS[slot] not in hooks:
            raise PluginFault(plugin.name, f"it provides {slot}, so it must implement {_SLOT_HOOKS[slot]}")
    for slot in (Slot.ACTIVATION, Slot.ATTACK, Slot.DAMAGE):
        if not any(plugin.manifest.slot is slot for plugin in plugins):
            could = [name for name, plugin in catalog.plugins.items() if plugin.manifest.slot is slot]
            dropping = [layer for layer in mix.layers if not set(could).isdisjoint(layer.changes.without)]
            source = next((layer.source for layer in (*dropping[-1:], *mix.layers)), "")
            raise InputError(
                f"nothing provides {slot}; extend a variant, or add {listing(could, 'or')}", source
            )
