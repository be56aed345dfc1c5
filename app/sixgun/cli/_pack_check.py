"""The work of `sixgun test-pack`: loads every file of a pack, and replays its golden games."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sixgun.api import InputError, PluginFault, Rules, load
from sixgun.api._internal import DEFAULT_VARIANT
from sixgun.core import Scenario, normalise, structure
from sixgun.files._internal import Library, Pack, read_toml
from sixgun.testing._internal import Golden, golden_games

_GAMES_PER_NEW_VARIANT = 3
_FALLBACK_SCENARIO = "main-street"
"""The scenario for a variant's golden games if none of the pack's own scenarios loads under the variant."""


class PackCheck:
    """Checks one pack, collecting `errors` and `notes`. `others` are the packs that it builds on."""

    def __init__(self, pack: Pack, others: Sequence[Path] = ()) -> None:
        self.pack = pack
        self.errors: dict[str, InputError | PluginFault] = {}
        """Keyed by message, so that a broken file is reported once, however many games use it."""
        self.notes: list[str] = []
        self._packs = (pack.folder, *others)
        self._games = [Golden(game.path, self._packs) for game in golden_games(pack.folder)]
        self._variants: dict[str, Path] = {}
        self._scenarios: dict[str, str] = {}
        """The name of the variant of each scenario that has a map, and so can be played by bots."""

    def read_files(self) -> None:
        """Load each of the pack's variants and scenarios, and add what is wrong to `errors` and `notes`."""
        rules = Rules(packs=self._packs)
        for pack in rules.library.given:
            pack.check_needs(rules.catalog)
        for name, path in self.pack.files("variants").items():
            with self._collecting_errors():
                self.notes += Rules(path, packs=self._packs).ruleset().notes
                self._variants[name] = path
                parents = rules.library.variant(path).value.extends
                self._check_variant_paths(path, "extends", parents, rules.library)
        for name, path in self.pack.files("scenarios").items():
            with self._collecting_errors():
                named = rules.library.scenario(path).value.variant
                default = None if named else self.pack.files("variants").get(DEFAULT_VARIANT)
                setup = load(path, Rules(default, packs=self._packs))
                self.notes += setup.notes
                if setup.scenario.table:
                    self._scenarios[name] = normalise(Path(named or DEFAULT_VARIANT).stem)
                self._check_variant_paths(path, "variant", [named] if named else [], rules.library)
                for side in structure(Scenario, read_toml(path), str(path)).sides:
                    if side.roster:
                        self._check_path(path, f"sides[{side.name!r}].roster", side.roster)

    def play(self, accept: bool) -> Iterator[dict[str, Any]]:
        """Yield a row for each golden game, whose `result` is `same`, `changed`, `accepted` or `new`."""
        for game in list(self._games):
            with self._collecting_errors():
                difference = game.difference()
                if difference and accept:
                    game.accept()
                yield _result_row(
                    game, ("accepted" if accept else "changed") if difference else "same", difference
                )
        for game in self._new_golden_games() if accept else ():
            with self._collecting_errors():
                game.accept()
                self._games.append(game)
                yield _result_row(game, "new")

    @property
    def variants_without_games(self) -> list[str]:
        played = {normalise(game.variant) for game in self._games}
        return [name for name in self._variants if name not in played]

    @property
    def scenarios_without_games(self) -> list[str]:
        played = {normalise(game.scenario) for game in self._games}
        return [name for name in self._scenarios if name not in played]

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

    def _new_golden_games(self) -> Iterator[Golden]:
        """Yield golden games to record: a few for each variant that has none, then one for each scenario.

        A variant plays the scenarios that name it or, if there are none, any that load under it.
        """
        for variant in self.variants_without_games:
            own = [name for name, its in self._scenarios.items() if its == variant]
            fitting = own or [name for name in self._scenarios if self._loads_under(name, variant)]
            scenarios = fitting or [_FALLBACK_SCENARIO]
            for number in range(_GAMES_PER_NEW_VARIANT):
                lap, index = divmod(number, len(scenarios))
                yield self._golden_game(variant, scenarios[index], lap + 1)
        for scenario in self.scenarios_without_games:
            yield self._golden_game(self._scenarios[scenario], scenario, 1)

    def _loads_under(self, scenario: str, variant: str) -> bool:
        """Return whether the scenario loads under the variant, which may lack a class or weapon it uses."""
        try:
            load(self.pack.files("scenarios")[scenario], Rules(self._variants[variant], packs=self._packs))
        except InputError:
            return False
        return True

    def _golden_game(self, variant: str, scenario: str, seed: int) -> Golden:
        return Golden(self.pack.folder / "golden" / variant / f"{scenario}-{seed}.txt", self._packs)

    @contextlib.contextmanager
    def _collecting_errors(self) -> Iterator[None]:
        try:
            yield
        except (InputError, PluginFault) as error:
            self.errors[str(error)] = error


def _result_row(game: Golden, result: str, diff: str = "") -> dict[str, Any]:
    return {"game": str(game), "variant": game.variant, "result": result, "diff": diff}
