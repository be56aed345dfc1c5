"""Finding scenarios in which plugins are awake, and fitting them to each base game."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from attrs import evolve, frozen

from sixgun.api import Rules, Setup
from sixgun.core import InputError, Plugin, Ruleset, Scenario, SideSpec, normalise
from sixgun.files._internal import mix_of, with_changes

from ._mixes import Names, fit

_USUAL = ("main-street", "everything")


@frozen
class Stage:
    """A scenario, with the plugins that it and its variant put in play."""

    scenario: Scenario
    path: Path
    brings: Names
    wakes: Names = ()
    """Those of the tested plugins that are awake in it."""

    def under(self, base: Names, rules: Rules) -> Rules:
        """The rules that play it with these providers, less whatever it brings that will not fit."""
        catalog = rules.catalog
        add = tuple(dict.fromkeys((*base, *rules.add)))
        providers = [name for name in self.brings if catalog.get(name).manifest.slot]
        filled = [catalog.get(name).manifest.slot for name in base]
        drop = [name for name in providers if catalog.get(name).manifest.slot not in filled]
        drop += [n for n in self.brings if n not in providers and not fit(catalog, (*add, n))]
        return evolve(rules, add=add, drop=(*rules.drop, *drop))


def stages(
    plugins: Sequence[Plugin], base: Names, rules: Rules, named: Sequence[str | Path]
) -> tuple[list[Stage], list[str]]:
    """The `named` scenarios, or else the usual two and those that call on a plugin; and some notes.

    Figures are given the plugins' traits, and a scenario in which every plugin still sleeps is left out.
    """
    usual = [f"standard/{name}" for name in _USUAL]
    others = () if named else rules.library.names("scenarios").values()
    found: dict[Path, Stage] = {}
    notes = []
    for wanted in (*(named or usual), *others):
        try:
            stage = _read(wanted, rules)
            if named:
                Setup(stage.scenario, _ruleset(stage, base, rules), str(wanted)).require_map()
            if isinstance(wanted, Path) and not named and not _calls_on(stage, plugins, base, rules):
                continue
            stage = evolve(stage, scenario=_with_traits(stage.scenario, plugins, rules))
            if stage.scenario.table and (awake := _awake(stage, plugins, base, rules)):
                found.setdefault(stage.path, evolve(stage, wakes=tuple(plugin.name for plugin in awake)))
        except InputError as error:
            if named or wanted in usual:
                raise
            notes.append(f"a scenario is left out: {error}")
    return list(found.values()), notes


def fewest(found: Sequence[Stage]) -> list[Stage]:
    """A few of these that between them wake every plugin that any of them does."""
    asleep, chosen = {name for stage in found for name in stage.wakes}, []
    while asleep:
        chosen.append(max(found, key=lambda stage: len(asleep.intersection(stage.wakes))))
        asleep.difference_update(chosen[-1].wakes)
    return chosen


def _read(wanted: str | Path, rules: Rules) -> Stage:
    library = rules.library
    read = library.scenario(wanted)
    scenario, source = read.value, str(read.path)
    if scenario.variant and not rules.variant:
        variant = library.variant(scenario.variant, beside=read.path)
        scenario = evolve(scenario, variant=str(variant.path.resolve()))
        mix = mix_of(variant, library, rules.catalog)
    else:
        mix = Rules(rules.variant, packs=rules.packs).ruleset().mix
    return Stage(scenario, read.path.resolve(), with_changes(mix, scenario, source, rules.catalog).chosen)


def _ruleset(stage: Stage, base: Names, rules: Rules) -> Ruleset:
    return stage.under(base, rules).ruleset(stage.scenario, stage.path)


def _awake(stage: Stage, plugins: Iterable[Plugin], base: Names, rules: Rules) -> list[Plugin]:
    awake = [plugin.name for plugin in _ruleset(stage, base, rules).awake]
    return [plugin for plugin in plugins if plugin.name in awake]


def _calls_on(stage: Stage, plugins: Sequence[Plugin], base: Names, rules: Rules) -> bool:
    """As it is written, it wakes one that sleeps, or brings one that never does."""
    return any(p.manifest.wakes or p.name in stage.brings for p in _awake(stage, plugins, base, rules))


def _with_traits(scenario: Scenario, plugins: Iterable[Plugin], rules: Rules) -> Scenario:
    """Each trait that nobody has goes to some of the ordinary figures of every side."""
    manifests = [plugin.manifest for plugin in plugins]
    own = [normalise(t) for m in manifests for t in (*m.traits, *(m.wakes.traits if m.wakes else ()))]
    had = {trait for _, _, figure in scenario.figures() for trait in figure.traits}
    traits = [trait for trait in dict.fromkeys(own) if trait not in had]
    kinds = {normalise(key) for p in rules.catalog.plugins.values() for key in p.manifest.figure_kinds}

    def share(side: SideSpec) -> SideSpec:
        figures = list(side.figures)
        ordinary = [i for i, figure in enumerate(figures) if kinds.isdisjoint(map(normalise, figure.keys))]
        step = min(max(2, len(traits)), len(ordinary))
        for turn, index in enumerate(ordinary):
            given = traits[turn % step :: step]
            figures[index] = evolve(figures[index], traits=(*figures[index].traits, *given))
        return evolve(side, figures=tuple(figures))

    return evolve(scenario, sides=tuple(map(share, scenario.sides)))
