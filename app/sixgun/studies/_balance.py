"""`balance`: finds small changes to a scenario that give its teams equal chances of winning."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import define

from sixgun.api import Rules, Setup, load, play_many
from sixgun.api._internal import make_ruleset
from sixgun.core import InputError
from sixgun.files._internal import write_file

from ._arguments import Bots, first_seed
from ._balanced_file import check_output, scenario_text
from ._plan_generator import PlanGenerator
from ._plans import Plan
from ._search import Search, Trial
from ._win_shares import Standing


@define
class Balance:
    """The progress or the final result of `balance`."""

    setup: Setup
    """The scenario with the `changes` made."""
    within: float
    """The largest difference from an equal share of the wins that counts as even."""
    before: Standing
    """The results of the unchanged scenario."""
    changes: tuple[str, ...] = ()
    """A sentence for each proposed change."""
    after: Standing | None = None
    """The results of `setup` on seeds that the search did not use. None until the search is over."""
    games: int = 0
    """The number of games played so far."""
    plans: int = 0
    """The number of sets of changes that were tried."""
    written: Path | None = None
    """The path of the new scenario file, if one was written."""

    @property
    def even(self) -> bool:
        """Whether every team's share in `after` differs from an equal share by at most `within`."""
        return bool(self.after and self.after.decided and self.after.gap <= self.within + 1e-9)

    def summary(self) -> dict[str, Any]:
        """Return the object that `sixgun balance --json` prints."""
        return {
            **{name: getattr(self, name) for name in ("even", "within", "changes", "games", "plans")},
            "before": self.before.summary(),
            "after": self.after and self.after.summary(),
            "written": self.written and str(self.written),
        }


def balance(
    scenario: str | Path,
    rules: Rules | None = None,
    games: int = 8000,
    *,
    within: float = 0.05,
    output: str | Path | None = None,
    force: bool = False,
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    bots: Bots | None = None,
    progress: Callable[[Balance], object] | None = None,
) -> Balance:
    """Search for the smallest changes that give each team an equal share of the wins.

    Args:
        scenario: The name or path of the scenario.
        rules: The rules to play under. By default, the scenario's own.
        games: The most games to play. Up to four fifths go to the search, and one fifth checks the result on
            new seeds.
        within: The largest difference from an equal share that counts as even, from 0.01 to 0.25.
        output: Where to write the changed scenario. Nothing is written if no change is proposed.
        force: Whether to replace an existing `output` file.
        seed: The first game's seed. By default, a random one.
        jobs: The number of processes to play in, as in `sixgun.api.play_many`.
        scheduler: The address of a Dask scheduler to play on.
        bots: One bot's name for every side, or a bot's name by side.
        progress: Called with the result so far after each game.
    """
    rules, first = rules or Rules(), first_seed(seed, games, least=200)
    if not 0.01 <= within <= 0.25:
        raise InputError("expected 1 to 25 points", "--within")
    setup = load(scenario, rules)
    source = rules.library.scenario(scenario, rules.catalog).path
    generator = PlanGenerator(setup)
    if len(generator.teams) < 2:
        raise InputError("there are no two teams to even up: allies count as one", str(source), "sides")
    if output:
        check_output(Path(output), setup, force)
    result = Balance(setup, within, Standing(generator.teams, first))

    def make_setup(plan: Plan) -> Setup:
        changed = plan.applied(setup.scenario)
        return Setup(changed, make_ruleset(rules.catalog, setup.ruleset.mix, changed), str(source))

    def propose(trial: Trial) -> None:
        result.setup, result.changes = trial.setup, tuple(change.text for change in trial.plan.changes)
        result.plans = sum(bool(each.plan.changes and each.standing.games) for each in search.trials.values())

    def play(played: Setup, standing: Standing, count: int) -> None:
        seeds = range(standing.seed + standing.games, standing.seed + standing.games + count)
        many = play_many(played, seeds, jobs=jobs, scheduler=scheduler, bots=bots or {})
        with contextlib.closing(many):
            for game in many:
                standing.count(game)
                result.games += 1
                if progress:
                    progress(result)
        if result.after is None:
            propose(search.nearest())

    search = Search(
        generator, Trial(Plan(), setup, result.before), within, games - games // 5, make_setup, play
    )
    propose(search.run())
    result.after = Standing(generator.teams, first + games)
    play(result.setup, result.after, games // 5)
    if output and result.changes:
        text = scenario_text(result.setup.scenario, result.changes, rules, source, Path(output))
        write_file(Path(output), text, force=force)
        result.written = Path(output)
    return result
