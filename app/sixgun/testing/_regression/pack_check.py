"""The work of `sixgun test-pack`: loads every file of a pack, and checks what it keeps of each variant."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import evolve

from sixgun.api import InputError, PluginFault, Rules, load
from sixgun.api._internal import DEFAULT_VARIANT, RulesWithCatalog
from sixgun.core import Scenario, look_up, normalise, structure
from sixgun.files._internal import Library, Pack, read_toml

from .golden_folder import GoldenFolder, golden_variants
from .report import Report

FALLBACK_SCENARIO = "main-street"
"""The scenario for a variant's golden games if none of the pack's own scenarios loads under the variant."""
_SCENARIO_WITH_EVERYTHING = "everything"
"""A shipped scenario that is also tried if it wakes add-ons of the variant that the pack's own do not."""


class PackCheck:
    """Checks one pack, collecting `errors` and `notes`.

    `others` are the packs that it builds on, and `plugins` are one-file plugins that it may use.
    """

    def __init__(self, pack: Pack, others: Sequence[Path] = (), plugins: Sequence[Path] = ()) -> None:
        self.pack = pack
        self.errors: dict[str, InputError | PluginFault] = {}
        """Keyed by message, so that a broken file is reported once, however many games use it."""
        self.notes: list[str] = []
        self._rules = RulesWithCatalog(packs=(pack.folder, *others), offered=Rules(plugins=plugins).catalog)
        self._variants: dict[str, Path] = {}
        self._scenarios: dict[str, str] = {}
        """The name of the variant of each scenario that has a map, and so can be played by bots."""

    def read_files(self) -> None:
        """Load each of the pack's variants and scenarios, and add what is wrong to `errors` and `notes`."""
        rules = self._rules
        for pack in rules.library.given:
            pack.check_needs(rules.catalog)
        for name, path in self.pack.files("variants").items():
            with self._collecting_errors():
                self.notes += evolve(rules, variant=path).ruleset().notes
                self._variants[name] = path
                parents = rules.library.variant(path).value.extends
                self._check_variant_paths(path, "extends", parents, rules.library)
        for name, path in self.pack.files("scenarios").items():
            with self._collecting_errors():
                named = rules.library.scenario(path).value.variant
                default = None if named else self.pack.files("variants").get(DEFAULT_VARIANT)
                setup = load(path, evolve(rules, variant=default))
                self.notes += setup.notes
                variant = rules.library.variant(named, beside=path).path if named else None
                if variant and not rules.library.pack_of(variant):
                    self.notes.append(f"{path}: it can have no golden game until its variant is in variants/")
                elif setup.scenario.table:
                    self._scenarios[name] = normalise(variant.stem) if variant else DEFAULT_VARIANT
                self._check_variant_paths(path, "variant", [named] if named else [], rules.library)
                for side in structure(Scenario, read_toml(path), str(path)).sides:
                    if side.roster:
                        self._check_path(path, f"sides[{side.name!r}].roster", side.roster)

    def reports(self, accept: bool, only: str | None = None) -> Iterator[Report]:
        """Yield a report for each variant that has anything kept, or for the variant `only`.

        With `accept`, today's rules are then kept, for the variants that had nothing kept too.
        """
        kept = golden_variants(self.pack)
        wanted = [*kept, *self.variants_without_games]
        if accept:
            wanted += [self._scenarios[scenario] for scenario in self.scenarios_without_games]
        for variant in [look_up("variant", only, wanted)] if only else dict.fromkeys(wanted):
            if variant not in kept and not accept:
                continue
            with self._collecting_errors():
                folder = self._folder(variant)
                report = folder.check()
                for error in report.errors:
                    self._add_error(error)
                if accept and not report.errors:
                    missing = self.scenarios_without_games
                    required = [name for name in missing if self._scenarios[name] == normalise(variant)]
                    folder.accept(report, self._scenarios_to_try(folder, variant), required)
                yield report

    @property
    def variants_without_games(self) -> list[str]:
        played = {normalise(name) for name in golden_variants(self.pack) if self._folder(name).game_files}
        return [name for name in self._variants if name not in played]

    @property
    def scenarios_without_games(self) -> list[str]:
        files = (path for name in golden_variants(self.pack) for path in self._folder(name).game_files)
        played = {normalise(path.stem.rpartition("-")[0]) for path in files}
        return [name for name in self._scenarios if name not in played]

    def _folder(self, variant: str) -> GoldenFolder:
        return GoldenFolder(self.pack, variant, self._rules)

    def _scenarios_to_try(self, folder: GoldenFolder, variant: str) -> list[str]:
        """Return the scenarios that name the variant or, if there are none, any that load under it."""
        own = [name for name, its in self._scenarios.items() if its == normalise(variant)]
        setups = dict(folder.playable(own or self._scenarios)) or dict(folder.playable([FALLBACK_SCENARIO]))
        awake = {plugin.name for setup in setups.values() for plugin in setup.ruleset.awake}
        asleep = {plugin.name for plugin in folder.rules.ruleset().plugins} - awake
        for name, setup in folder.playable([_SCENARIO_WITH_EVERYTHING]):
            if asleep.intersection(plugin.name for plugin in setup.ruleset.awake):
                setups[name] = setup
        return list(setups)

    def _check_variant_paths(self, file: Path, key: str, variants: Sequence[str], library: Library) -> None:
        """Raise `InputError` if `file` names any of `variants` by a path that would break when shared."""
        for wanted in variants:
            found = library.variant(wanted, beside=file)
            if found.path in (file.parent / wanted, Path(f"{file.parent / wanted}.toml")):
                self._check_path(file, key, wanted, ", or write it there with `sixgun mix --flat`")
                if library.pack_of(found.path) is None:  # `read_files` does not reach this file
                    self._check_variant_paths(found.path, "extends", found.value.extends, library)

    def _check_path(self, file: Path, key: str, wanted: str, advice: str = "") -> None:
        """Raise `InputError` unless `wanted`, a path written in `file`, is relative and inside the pack."""
        if not (file.parent / wanted).parent.resolve().is_relative_to(self.pack.folder.resolve()):
            cause = f"{wanted!r} is outside the pack, so the pack cannot be shared; copy that file in{advice}"
            raise InputError(cause, str(file), key)
        if Path(wanted).is_absolute():
            cause = f"{wanted!r} will not be there on another computer; give the path from this file"
            raise InputError(cause, str(file), key)

    @contextlib.contextmanager
    def _collecting_errors(self) -> Iterator[None]:
        try:
            yield
        except (InputError, PluginFault) as error:
            self._add_error(error)

    def _add_error(self, error: InputError | PluginFault) -> None:
        self.errors[str(error)] = error
