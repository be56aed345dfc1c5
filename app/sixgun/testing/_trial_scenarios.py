"""Finding the scenarios in which to test some plugins, and fitting each scenario to a base game."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from attrs import evolve, frozen

from sixgun.api import Rules, Setup
from sixgun.core import InputError, Plugin, Ruleset, Scenario, SideSpec, normalise
from sixgun.files._internal import mix_of, with_changes

from ._mixes import Names, can_play_together

_DEFAULT_SCENARIOS = ("main-street", "everything")


@frozen
class TrialScenario:
    """A scenario to test plugins in. `brings` names the plugins that the scenario and its variant choose."""

    scenario: Scenario
    path: Path
    brings: Names
    wakes: Names = ()
    """The plugins under test that are awake in this scenario."""

    def rules_under(self, base: Names, rules: Rules) -> Rules:
        """Return `rules` with the providers in `base`, and without the scenario's plugins that clash."""
        catalog = rules.catalog
        add = tuple(dict.fromkeys((*base, *rules.add)))
        providers = [name for name in self.brings if catalog.get(name).manifest.slot]
        filled = [catalog.get(name).manifest.slot for name in base]
        drop = [name for name in providers if catalog.get(name).manifest.slot not in filled]
        drop += [n for n in self.brings if n not in providers and not can_play_together(catalog, (*add, n))]
        return evolve(rules, add=add, drop=(*rules.drop, *drop))


def find_scenarios(
    plugins: Sequence[Plugin], base: Names, rules: Rules, named: Sequence[str | Path]
) -> tuple[list[TrialScenario], list[str]]:
    """Return the scenarios to test the plugins in, and a note for each that could not be read.

    They are the `named` scenarios, or else the two defaults and any that is written for one of the plugins.
    Figures are given the plugins' traits. A scenario in which every plugin still sleeps is left out.
    """
    usual = [f"standard/{name}" for name in _DEFAULT_SCENARIOS]
    others = () if named or not plugins else rules.library.names("scenarios").values()
    found: dict[Path, TrialScenario] = {}
    notes = []
    for wanted in (*(named or usual), *others):
        try:
            candidate = _read_scenario(wanted, rules)
            if named:
                Setup(candidate.scenario, _ruleset_for(candidate, base, rules), str(wanted)).require_map()
            elif isinstance(wanted, Path) and not _is_written_for(candidate, plugins, base, rules):
                continue
            candidate = evolve(candidate, scenario=_with_traits(candidate.scenario, plugins, rules))
            awake = _awake_plugins(candidate, plugins, base, rules) if candidate.scenario.table else []
            if awake or not plugins:
                wakes = tuple(plugin.name for plugin in awake)
                found.setdefault(candidate.path, evolve(candidate, wakes=wakes))
        except InputError as error:
            if named or wanted in usual:
                raise
            notes.append(f"a scenario is left out: {error}")
    return list(found.values()), notes


def covering_scenarios(found: Sequence[TrialScenario]) -> list[TrialScenario]:
    """Return a few of the scenarios that together wake every plugin that any scenario wakes."""
    asleep, chosen = {name for candidate in found for name in candidate.wakes}, []
    while asleep:
        chosen.append(max(found, key=lambda candidate: len(asleep.intersection(candidate.wakes))))
        asleep.difference_update(chosen[-1].wakes)
    return chosen


def _read_scenario(wanted: str | Path, rules: Rules) -> TrialScenario:
    library = rules.library
    read = library.scenario(wanted, rules.catalog)
    scenario, source = read.value, str(read.path)
    if scenario.variant and not rules.variant:
        variant = library.variant(scenario.variant, beside=read.path)
        scenario = evolve(scenario, variant=str(variant.path.resolve()))
        mix = mix_of(variant, library, rules.catalog)
    else:
        mix = Rules(rules.variant, packs=rules.packs).ruleset().mix
    return TrialScenario(
        scenario, read.path.resolve(), with_changes(mix, scenario, source, rules.catalog).chosen
    )


def _ruleset_for(candidate: TrialScenario, base: Names, rules: Rules) -> Ruleset:
    return candidate.rules_under(base, rules).ruleset(candidate.scenario, candidate.path)


def _awake_plugins(
    candidate: TrialScenario, plugins: Iterable[Plugin], base: Names, rules: Rules
) -> list[Plugin]:
    awake = [plugin.name for plugin in _ruleset_for(candidate, base, rules).awake]
    return [plugin for plugin in plugins if plugin.name in awake]


def _is_written_for(candidate: TrialScenario, plugins: Sequence[Plugin], base: Names, rules: Rules) -> bool:
    """Tell whether the scenario wakes one of `plugins`, or itself adds one of them that never sleeps."""
    return any(
        p.manifest.wakes or p.name in candidate.brings
        for p in _awake_plugins(candidate, plugins, base, rules)
    )


def _with_traits(scenario: Scenario, plugins: Iterable[Plugin], rules: Rules) -> Scenario:
    """Return the scenario with the plugins' unused traits given to some ordinary figures of each side."""
    manifests = [plugin.manifest for plugin in plugins]
    own = [normalise(t) for m in manifests for t in (*m.traits, *(m.wakes.traits if m.wakes else ()))]
    had = {trait for _, _, figure in scenario.figures() for trait in figure.traits}
    traits = [trait for trait in dict.fromkeys(own) if trait not in had]
    kinds = {normalise(key) for p in rules.catalog.plugins.values() for key in p.manifest.figure_kinds}

    def give_traits(side: SideSpec) -> SideSpec:
        figures = list(side.figures)
        ordinary = [i for i, figure in enumerate(figures) if kinds.isdisjoint(map(normalise, figure.keys))]
        step = min(max(2, len(traits)), len(ordinary))
        for turn, index in enumerate(ordinary):
            given = traits[turn % step :: step]
            figures[index] = evolve(figures[index], traits=(*figures[index].traits, *given))
        return evolve(side, figures=tuple(figures))

    return evolve(scenario, sides=tuple(map(give_traits, scenario.sides)))
