"""Measures add-ons' scenes at home, and with one provider at a time swapped in."""

import contextlib
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve

from sixgun.api import Rules, Setup
from sixgun.api._internal import make_ruleset
from sixgun.core import InputError, Name, Plugin, Ruleset, Scenario, Slot, normalise, structure, unknown
from sixgun.core._internal import Mix
from sixgun.files._internal import mix_of, with_changes

from .._mixes import Names, add_ons, can_play_together
from .._scene import scenario_data
from .acting import Chance, chance_in
from .rows import HOME, LEAST_CHANGE, Cell, Row
from .scenes import ReferenceScene, declared_scenes, guessed_scenes, locate

TRIALS = 200
SECOND_LOOK = 5
"""A sampled cell that looks odd is measured again, with so many times the trials."""
_MOST_GUESSED_ROWS = 4


class Measurer:
    """Makes rows of the table of effects. `rules` gives the plugins that there are, and any options."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._catalog = rules, rules.catalog
        self._optional = set(add_ons(self._catalog))
        self._mixes: dict[str, Mix] = {}
        self._words: dict[str, Ruleset] = {}
        self._chances: dict[str, Chance] = {}
        plugins = sorted(self._catalog.plugins.items())
        self.providers = [name for slot in Slot for name, p in plugins if p.manifest.slot is slot]

    def rows(self, plugin: Plugin, under: Sequence[str] | None = None) -> list[Row]:
        """Return a row for each scene that an add-on declares.

        `under` names the providers to swap in. By default they are all; or else the variant of `rules` is
        measured, if it has one.
        """
        rows = []
        for title, scene in declared_scenes(plugin).items():
            try:
                self._check(plugin, scene)
                rows.append(self._row(plugin, title, scene, under))
            except InputError as error:
                raise locate(error, plugin, title) from None
        return rows

    def guessed_rows(self, plugin: Plugin, under: Sequence[str] | None = None) -> list[Row]:
        """Return rows for the first few plain scenes in which an add-on has an effect at home."""

        def each() -> Iterator[Row]:
            for title, scene in guessed_scenes(plugin):
                with contextlib.suppress(InputError):  # the add-on's words do not suit every scene
                    home = self._cell(plugin, scene, scene.home, (), TRIALS)
                    noise = 1 / math.sqrt(home.trials) if home.trials and home.without is not None else 0.0
                    if abs(home.with_ - (home.without or 0.0)) >= max(LEAST_CHANGE, noise):
                        yield evolve(self._row(plugin, title, scene, under), guessed=True)

        return list(itertools.islice(each(), _MOST_GUESSED_ROWS))

    def _check(self, plugin: Plugin, scene: ReferenceScene) -> None:
        """Raise `InputError` for a step or a choice that is never taken at home, or an unknown ruling."""
        used = self._used_at_home(plugin, scene)[1]
        for key, words in (("do", (*scene.do, *scene.control().do)), ("choices", scene.choices)):
            for word in words:
                if word not in used:
                    raise InputError(f"{word!r} is never offered in the home game", place=key)
        for key, rule in scene.rulings.items():
            concerned = [plugin, *([self._catalog.get(key)] if key in self.providers else [])]
            known = [id_ for each in self._with_needs(concerned) for id_ in each.data.rules]
            if rule not in known and key in (HOME, *self.providers):
                raise unknown("rule of the add-on or the provider", rule, known).under(f"rulings.{key}")

    def _with_needs(self, plugins: list[Plugin]) -> list[Plugin]:
        for plugin in plugins:
            plugins += [p for p in map(self._catalog.get, plugin.manifest.needs) if p not in plugins]
        return plugins

    def _used_at_home(self, plugin: Plugin, scene: ReferenceScene) -> tuple[set[Slot], set[str]]:
        """Return the slots that the scene calls on at home, and its steps and choices that are taken."""
        both = [each for each in self._chances_of(plugin, scene, scene.home, (), TRIALS) if each]
        return {s for each in both for s in each.slots}, {word for each in both for word in each.used}

    def _row(self, plugin: Plugin, title: str, scene: ReferenceScene, under: Sequence[str] | None) -> Row:
        home = self._providers_of(plugin, scene.home)
        slots, same = self._used_at_home(plugin, scene)[0], []
        columns: dict[str, tuple[str, Names]] = {HOME: (scene.home, ())}
        if self._rules.variant:
            columns[str(self._rules.variant)] = (str(self._rules.variant), tuple(under or ()))
        for name in () if self._rules.variant else self.providers if under is None else under:
            slot = self._catalog.get(name).manifest.slot
            mix = (*(other for key, other in home.items() if key is not slot), name, plugin.name)
            if name in home.values() or not can_play_together(self._catalog, mix):
                continue
            if slot in slots:
                columns[name] = (scene.home, (name,))
            else:
                same.append(name)
        cells = {name: self._judged(plugin, scene, name, *column) for name, column in columns.items()}
        needless = _needless_rulings(scene, cells, whole=under is None and not self._rules.variant)
        return Row(plugin.name, title, {str(s): name for s, name in home.items()}, cells, same, needless)

    def _judged(self, plugin: Plugin, scene: ReferenceScene, name: str, variant: str, swapped: Names) -> Cell:
        """Return a cell with its verdict and its ruling.

        A variant has the rulings of its providers. That for the home game holds where the oddity is the same.
        """
        keys = [*swapped]
        if name != HOME and self._rules.variant:
            keys += self._providers_of(plugin, variant).values()
        own = next((rule for key, rule in scene.rulings.items() if key in keys), "")
        of_a_rule = scene.measure in plugin.data.rules
        for trials in (TRIALS, TRIALS * SECOND_LOOK):
            cell = self._cell(plugin, scene, variant, swapped, trials)
            home = self._cell(plugin, scene, scene.home, (), trials)
            odd, at_home = (each.oddity(home, of_a_rule=of_a_rule) for each in (cell, home))
            ruling = own or (scene.rulings.get(Name(HOME), "") if odd == at_home else "")
            if bool(odd) == bool(ruling) or not (cell.trials or home.trials):
                break
        return evolve(cell, odd=odd, ruling=ruling if odd else "")

    def _cell(self, plugin: Plugin, scene: ReferenceScene, variant: str, swapped: Names, trials: int) -> Cell:
        before, after = self._chances_of(plugin, scene, variant, swapped, trials)
        if before is None:
            return Cell(None, after.value, after.trials)
        return Cell(before.value, after.value, max(before.trials, after.trials))

    def _chances_of(
        self, plugin: Plugin, scene: ReferenceScene, variant: str, swapped: Names, trials: int
    ) -> tuple[Chance | None, Chance]:
        """Return the chance without the add-on, or None if the scene makes no sense so; and that with it."""
        after, control = self._chance(plugin, scene, variant, swapped, trials, True), scene.control()
        data = plugin.data
        own = {*data.rules, *data.actions, *data.conditions}
        if not own.isdisjoint((*control.do, control.measure, control.measure.rpartition(" ")[2])):
            return None, after
        return self._chance(plugin, control, variant, swapped, trials, False), after

    def _chance(
        self, plugin: Plugin, scene: ReferenceScene, variant: str, swapped: Names, trials: int, in_play: bool
    ) -> Chance:
        """Return a scene's chance, with the add-on or without it. Equal scenes are played only once."""
        data = scenario_data(
            self._known_words(scene.home), scene.attacker, scene.target, scene.range, scene.others
        )
        data |= scene.scenario
        added = [*self._providers_of(plugin, variant, swapped).values()]
        if in_play:
            added.append(plugin.name)
        else:
            data = _without_words_of(plugin, data)
            added += [need for need in plugin.manifest.needs if need in self._optional]
        key = repr((data, variant, added, scene.do, scene.choices, scene.rounds, scene.measure))
        known = self._chances.get(key)
        if known is None or 0 < known.trials < trials:
            scenario = structure(Scenario, data)
            if scenario.variant or not set(self.providers).isdisjoint((*scenario.with_, *scenario.without)):
                raise InputError("`home` chooses the providers", place="scenario")
            mix = with_changes(self._mix(variant), scenario, "", self._catalog)
            flags = evolve(self._rules.changes, with_=tuple(map(normalise, added)), without=())
            mix = with_changes(mix, flags, "", self._catalog)
            setup = Setup(scenario, make_ruleset(self._catalog, mix, scenario), "", opposed=False)
            if in_play and (ignored := [note for note in setup.notes if note.startswith(":")]):
                raise InputError(ignored[0].removeprefix(": "))
            known = self._chances[key] = chance_in(scene, setup, plugin.data.rules if in_play else (), trials)
        return known

    def _mix(self, variant: str) -> Mix:
        """Return a variant's mix, without the add-ons that no section of it calls for."""
        if variant not in self._mixes:
            library = self._rules.library
            mix = mix_of(library.variant(variant), library, self._catalog)
            idle = self._optional - {self._catalog.sections[item.section] for item in mix.items}
            self._mixes[variant] = evolve(mix, chosen=tuple(name for name in mix.chosen if name not in idle))
        return self._mixes[variant]

    def _known_words(self, variant: str) -> Ruleset:
        if variant not in self._words:
            self._words[variant] = make_ruleset(self._catalog, self._mix(variant))
        return self._words[variant]

    def _providers_of(self, plugin: Plugin, variant: str, swapped: Names = ()) -> dict[Slot, str]:
        """Return a variant's providers, but for any that the add-on needs and any that are `swapped` in."""
        needed = [each.name for each in self._with_needs([plugin])]
        names = (*self._mix(variant).chosen, *needed, *swapped)
        found = {self._catalog.get(name).manifest.slot: name for name in names}
        return {slot: found[slot] for slot in Slot if slot in found}


def _needless_rulings(scene: ReferenceScene, cells: Mapping[str, Cell], *, whole: bool) -> list[str]:
    """Return the keys of the rulings that no odd cell calls for. If not `whole`, some were not measured."""
    odd = {name for name, cell in cells.items() if cell.odd}
    return [key for key in scene.rulings if key not in odd and (whole or key in cells)]


def _without_words_of(plugin: Plugin, data: Mapping[str, Any]) -> dict[str, Any]:
    """Return a scenario's data without a plugin's sections, options, keys and traits.

    Each of its classes and weapons gives way to the one that it is like.
    """
    manifest, own = plugin.manifest, plugin.data
    words = {normalise(w) for w in (*manifest.traits, *plugin.figure_keys, *manifest.sections)}
    like = {name: row["like"] for name, row in (*own.classes.items(), *own.weapons.items()) if "like" in row}

    def plain(key: str, value: Any) -> Any:
        if key in ("sides", "figures") and isinstance(value, list):
            return [plain("", each) for each in value]
        if key in ("traits", "weapons") and isinstance(value, list):
            return [
                new
                for word in value
                if (name := normalise(word)) not in words and (new := like.get(name, word))
            ]
        if key == "class" and isinstance(value, str):
            return like.get(normalise(value), value)
        if key == "options" and isinstance(value, Mapping):
            return {name: table for name, table in value.items() if normalise(name) != plugin.name}
        if key or not isinstance(value, Mapping):
            return value
        kept = {k: plain(k, v) for k, v in value.items() if normalise(k) not in words}
        return {k: v for k, v in kept.items() if v not in ([], {})}

    return dict(plain("", data))
