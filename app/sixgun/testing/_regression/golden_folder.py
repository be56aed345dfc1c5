"""`GoldenFolder`: what a pack keeps of one variant, in `golden/VARIANT/`."""

import contextlib
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from attrs import evolve

from sixgun.api import InputError, PluginFault, Rules, Setup, load
from sixgun.bots._internal import DEFAULT_BOT
from sixgun.core import normalise
from sixgun.files._internal import Pack

from .choosing_games import choose_games, record_game
from .narration_files import compare_narration
from .numbers import Numbers, changed_numbers, changed_rules
from .odds import KeptOdds, changed_odds
from .report import GameResult, Report
from .scripts import GameScript

_NUMBERS_FILE, _ODDS_FILE = "numbers.toml", "odds.toml"


def golden_variants(pack: Pack) -> list[str]:
    """Return the names of the folders in a pack's `golden/` that hold anything."""
    return sorted({path.parent.name for path in pack.folder.glob("golden/[!.]*/[!.]*") if _is_kept(path)})


def _is_kept(path: Path) -> bool:
    return path.suffix in (".toml", ".txt")


class GoldenFolder:
    """Compares one variant with what its pack has kept of it, and keeps it anew.

    Args:
        pack: The pack. Its own variants and scenarios win over others of the same name.
        variant: The name of the variant, and so of the folder.
        rules: The packs and plugin files that are needed.
        on_error: Is given each error in a kept file, after which the rest are still checked.
    """

    def __init__(
        self, pack: Pack, variant: str, rules: Rules, on_error: Callable[[InputError | PluginFault], None]
    ) -> None:
        self._pack, self._variant, self._on_error = pack, variant, on_error
        self._folder = pack.folder / "golden" / variant
        self.rules = evolve(rules, variant=pack.files("variants").get(normalise(variant), variant))
        self._scripts: dict[str, GameScript] = {}
        """The games that follow their scripts, by name."""

    @property
    def game_files(self) -> list[Path]:
        paths = sorted(filter(_is_kept, self._folder.glob("[!.]*")))
        return [path for path in paths if path.name not in (_NUMBERS_FILE, _ODDS_FILE)]

    def setup(self, scenario: str) -> Setup:
        """Return a scenario under the variant. Raise `InputError` unless bots can play it."""
        setup = load(self._pack.files("scenarios").get(normalise(scenario), scenario), self.rules)
        setup.require_map()
        return setup

    def check(self) -> Report:
        """Return how today's rules differ from the kept numbers, odds and games."""
        report, self._scripts = Report(self._variant), {}
        numbers, odds = self._folder / _NUMBERS_FILE, self._folder / _ODDS_FILE
        if numbers.exists():
            with self._reporting_errors(numbers):
                ruleset = self.rules.ruleset()
                was, now = Numbers.read(numbers), Numbers.of(ruleset)
                report.rules += changed_rules(was, now)
                report.numbers += changed_numbers(was, now, ruleset)
        if odds.exists():
            with self._reporting_errors(odds):
                report.odds += changed_odds(KeptOdds.read(odds), self.rules)
        for path in self.game_files:
            with self._reporting_errors(path):
                report.games.append(self._check_game(path))
        if not (numbers.exists() and odds.exists()) or any(path.suffix == ".txt" for path in self.game_files):
            report.notes.append("--accept would keep its numbers and odds, and its games as scripts")
        elif not report.changed:
            with self._reporting_errors(numbers):
                report.unreached = self._unreached_rules()
        return report

    def accept(self, report: Report, scenarios: Collection[str], required: Collection[str]) -> None:
        """Keep today's rules in place of what `check` has found changed, and bring its `report` up to date.

        If anything has changed or is missing, new games are chosen from `scenarios` to reach more rules. Each
        of the `required` scenarios gets one. A game that still follows its script is left alone.
        """
        is_current = not (report.changed or report.notes or required)
        results = {game.name: game for game in report.games}
        for path in self.game_files:
            if path.stem in results and path.stem not in self._scripts:
                results[path.stem] = self._record_again(path, results[path.stem])
        if not is_current or not self._scripts:
            ruleset, setups = self.rules.ruleset(), dict(self.playable({*scenarios, *required}))
            Numbers.of(ruleset).write(self._folder / _NUMBERS_FILE)
            KeptOdds.of(self.rules).write(self._folder / _ODDS_FILE)
            wanted = [scenario for scenario in required if scenario in setups]
            for name, script in choose_games(setups, wanted, ruleset.rule_ids, self._scripts).items():
                script.write(self._folder / f"{name}.toml")
                self._scripts[name], results[name] = script, GameResult(name, "new")
        report.games, report.notes, report.unreached = list(results.values()), [], self._unreached_rules()

    def _check_game(self, path: Path) -> GameResult:
        scenario, seed = _scenario_and_seed(path)
        setup = self.setup(scenario)
        if path.suffix == ".txt" and path.stat().st_size:
            return GameResult(
                path.stem, *compare_narration(path, setup, seed, f"{self._variant}/{path.stem}")
            )
        script = GameScript.read(path) if path.stat().st_size else GameScript()
        if parting := script.parting(setup) if script.script else "is empty, and yet to be recorded":
            return GameResult(path.stem, "changed", parting)
        self._scripts[path.stem] = script
        return GameResult(path.stem, "same")

    def _record_again(self, path: Path, found: GameResult) -> GameResult:
        """Replace a game's file with a script of the same scenario and seed."""
        scenario, seed = _scenario_and_seed(path)
        setup = self.setup(scenario)
        script = (
            GameScript.record(setup, seed, DEFAULT_BOT) if path.suffix == ".txt" else record_game(setup, seed)
        )
        script.write(path.with_suffix(".toml"))
        if path.suffix == ".txt":
            try:
                path.unlink()
            except OSError as error:
                raise InputError(f"cannot be removed: {error.strerror}", str(path)) from None
        self._scripts[path.stem] = script
        return evolve(found, result="accepted" if found.diff else "converted")

    def playable(self, scenarios: Collection[str]) -> Iterator[tuple[str, Setup]]:
        """Yield each scenario that loads under the variant, which may lack a class or weapon that it uses."""
        for scenario in sorted(scenarios):
            with contextlib.suppress(InputError):
                yield scenario, self.setup(scenario)

    def _unreached_rules(self) -> list[str]:
        reached = {rule for script in self._scripts.values() for rule in script.rules_by_line()}
        return [rule for rule in self.rules.ruleset().rule_ids if rule not in reached]

    @contextlib.contextmanager
    def _reporting_errors(self, path: Path) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._on_error(error.under(source=str(path)))
        except PluginFault as fault:
            self._on_error(fault)


def _scenario_and_seed(path: Path) -> tuple[str, int]:
    scenario, _, seed = path.stem.rpartition("-")
    if not scenario or not (seed.isascii() and seed.isdecimal() and len(seed) < 19):
        raise InputError("a golden game is named SCENARIO-SEED.toml", str(path))
    return scenario, int(seed)
