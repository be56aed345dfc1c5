"""`GoldenFolder`: what a pack keeps of one variant, in `golden/VARIANT/`."""

import contextlib
from collections.abc import Collection, Iterator
from pathlib import Path

from attrs import evolve

from sixgun.api import InputError, PluginFault, Rules, Setup, load
from sixgun.core import normalise
from sixgun.files._internal import Pack

from .choosing_games import choose_games, record_game
from .kept_files import is_recorded
from .narration_files import compare_narration, corrections, script_of_narration
from .numbers import Numbers, changed_numbers, changed_rules
from .odds import KeptOdds, changed_odds
from .report import GameResult, Report
from .scenarios import changed_scenarios, scenario_things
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
    """

    def __init__(self, pack: Pack, variant: str, rules: Rules) -> None:
        self._pack, self._variant = pack, variant
        self._folder = pack.folder / "golden" / variant
        self.rules = evolve(rules, variant=pack.files("variants").get(normalise(variant), variant))
        self._scripts: dict[str, GameScript] = {}
        """The games that follow their scripts, by name."""
        self._setups: dict[str, Setup] = {}

    @property
    def game_files(self) -> list[Path]:
        paths = sorted(filter(_is_kept, self._folder.glob("[!.]*")))
        return [path for path in paths if path.name not in (_NUMBERS_FILE, _ODDS_FILE)]

    def setup(self, scenario: str) -> Setup:
        """Return a scenario under the variant. Raise `InputError` unless bots can play it."""
        if scenario not in self._setups:
            setup = load(self._pack.files("scenarios").get(normalise(scenario), scenario), self.rules)
            setup.require_map()
            self._setups[scenario] = setup
        return self._setups[scenario]

    def check(self) -> Report:
        """Return how today's rules differ from the kept numbers, odds and games.

        An error in a kept file goes into the report, and the other files are still checked.
        """
        report, self._scripts = Report(self._variant), {}
        numbers, odds = self._folder / _NUMBERS_FILE, self._folder / _ODDS_FILE
        with _reporting_errors(report, self._folder), _named_after("variant"):
            ruleset = self.rules.ruleset()
        if report.errors:
            return report
        for path in self.game_files:
            with _reporting_errors(report, path):
                report.games.append(self._check_game(path))
        has_numbers = has_odds = False
        with _reporting_errors(report, numbers):
            if is_recorded(numbers):
                was, now = Numbers.read(numbers), self._numbers([game.name for game in report.games])
                report.rules += changed_rules(was, now)
                report.numbers += changed_numbers(was, now, ruleset)
                report.scenarios += changed_scenarios(was, now, self._setups)
                has_numbers = was.scenarios.keys() >= now.scenarios.keys()
        with _reporting_errors(report, odds):
            if has_odds := is_recorded(odds):
                report.odds += changed_odds(KeptOdds.read(odds), self.rules)
        if report.errors:
            return report
        retold = (
            self.setup(_scenario_and_seed(path)[0])
            for path, game in zip(self.game_files, report.games, strict=True)
            if path.suffix == ".txt" and game.diff
        )
        report.corrections += corrections(retold)
        if not (has_numbers and has_odds) or any(path.suffix == ".txt" for path in self.game_files):
            report.notes.append("--accept would keep its numbers and odds, and its games as scripts")
        elif not report.changed:
            report.unreached = self._unreached_rules()
        return report

    def accept(self, report: Report, scenarios: Collection[str], required: Collection[str]) -> None:
        """Keep today's rules in place of what `check` has found changed, and bring its `report` up to date.

        The report must have no errors. If anything has changed or is missing, new games are chosen from
        `scenarios` to reach more rules. Each of the `required` scenarios gets one. A game that still follows
        its script is left alone.
        """
        is_current = not (report.changed or report.notes or required)
        report.games = [self._accept_game(*pair) for pair in zip(self.game_files, report.games, strict=True)]
        if not is_current or not self._scripts:
            setups = dict(self.playable({*scenarios, *required}))
            wanted = [scenario for scenario in required if scenario in setups]
            for name, script in choose_games(
                setups, wanted, self.rules.ruleset().rule_ids, self._scripts
            ).items():
                script.write(self._folder / f"{name}.toml")
                self._scripts[name] = script
                report.games.append(GameResult(name, "new"))
            KeptOdds.of(self.rules).write(self._folder / _ODDS_FILE)
            self._numbers(self._scripts).write(self._folder / _NUMBERS_FILE)
        report.notes, report.unreached = [], self._unreached_rules()

    def _numbers(self, games: Collection[str]) -> Numbers:
        """Return today's numbers, with those of the scenarios of `games`."""
        numbers = Numbers.of(self.rules.ruleset())
        names = sorted({game.rpartition("-")[0] for game in games})
        return evolve(numbers, scenarios={name: scenario_things(self.setup(name), numbers) for name in names})

    def _check_game(self, path: Path) -> GameResult:
        scenario, seed = _scenario_and_seed(path)
        with _named_after("scenario"):
            setup = self.setup(scenario)
        if path.suffix == ".txt" and is_recorded(path):
            return GameResult(
                path.stem, *compare_narration(path, setup, seed, f"{self._variant}/{path.stem}")
            )
        script = GameScript.read(path) if is_recorded(path) else GameScript()
        if parting := script.parting(setup) if script.script else "is empty, and yet to be recorded":
            return GameResult(path.stem, "changed", parting)
        self._scripts[path.stem] = script
        return GameResult(path.stem, "same")

    def _accept_game(self, path: Path, found: GameResult) -> GameResult:
        """Unless a game follows its script, replace its file with a script of the same scenario and seed."""
        is_narration = path.suffix == ".txt"
        if path.stem not in self._scripts:
            scenario, seed = _scenario_and_seed(path)
            setup = self.setup(scenario)
            script = script_of_narration(setup, seed) if is_narration else record_game(setup, seed)
            script.write(path.with_suffix(".toml"))
            self._scripts[path.stem] = script
        if is_narration:
            try:
                path.unlink()
            except OSError as error:
                raise InputError(f"cannot be removed: {error.strerror}", str(path)) from None
        return evolve(found, result="accepted" if found.diff else "converted" if is_narration else "same")

    def playable(self, scenarios: Collection[str]) -> Iterator[tuple[str, Setup]]:
        """Yield each scenario that loads under the variant, which may lack a class or weapon that it uses."""
        for scenario in sorted(scenarios):
            with contextlib.suppress(InputError):
                yield scenario, self.setup(scenario)

    def _unreached_rules(self) -> list[str]:
        reached = {rule for script in self._scripts.values() for rule in script.rules_by_line()}
        return [rule for rule in self.rules.ruleset().rule_ids if rule not in reached]


@contextlib.contextmanager
def _reporting_errors(report: Report, path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        report.errors.append(error.under(source=str(path)))
    except PluginFault as fault:
        report.errors.append(fault)


@contextlib.contextmanager
def _named_after(kind: str) -> Iterator[None]:
    """Add advice to an error that names no file, as when a golden file's scenario cannot be found."""
    try:
        yield
    except InputError as error:
        if error.source:
            raise
        raise InputError(f"if its {kind} was renamed or deleted, do the same to this: {error}") from None


def _scenario_and_seed(path: Path) -> tuple[str, int]:
    scenario, _, seed = path.stem.rpartition("-")
    if not scenario or not (seed.isascii() and seed.isdecimal() and len(seed) < 19):
        raise InputError("a golden game is named SCENARIO-SEED.toml", str(path))
    return scenario, int(seed)
