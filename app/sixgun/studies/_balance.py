"""Evening up a scenario's sides."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import define

from sixgun.api import Rules, Setup, load, play_many
from sixgun.core import InputError, Ruleset
from sixgun.files._internal import write_file

from ._changes import Cast
from ._games import Bots, first_seed
from ._plans import Plan
from ._search import Search, Trial
from ._standing import Standing
from ._writing import check_output, scenario_text


@define
class Balance:
    """A search for even sides, so far or when it is over."""

    setup: Setup
    """The scenario with the `changes` made."""
    within: float
    before: Standing
    changes: tuple[str, ...] = ()
    after: Standing | None = None
    """From fresh seeds, which had no part in the choice. None until the search is over."""
    games: int = 0
    plans: int = 0
    """How many were tried."""
    written: Path | None = None

    @property
    def even(self) -> bool:
        """On the fresh seeds, each team's share was `within` so much of an even one."""
        return bool(self.after and self.after.decided and self.after.gap <= self.within + 1e-9)

    def summary(self) -> dict[str, Any]:
        """What `sixgun balance --json` prints."""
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
    """Play at most so many games: up to four fifths to search, and a fifth to try the result afresh.

    If any change is proposed, the scenario that it makes is written to `output`.
    """
    rules, first = rules or Rules(), first_seed(seed, games, least=200)
    if not 0.01 <= within <= 0.25:
        raise InputError("expected 1 to 25 points", "--within")
    setup = load(scenario, rules)
    source = rules.library.scenario(scenario, rules.catalog).path
    cast = Cast(setup)
    if len(cast.teams) < 2:
        raise InputError("there are no two teams to even up: allies count as one", str(source), "sides")
    if output:
        check_output(Path(output), setup, force)
    result = Balance(setup, within, Standing(cast.teams, first))

    def lay_out(plan: Plan) -> Setup:
        changed = plan.applied(setup.scenario)
        return Setup(changed, Ruleset(rules.catalog, setup.ruleset.mix, changed), str(source))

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

    search = Search(cast, Trial(Plan(), setup, result.before), within, games - games // 5, lay_out, play)
    propose(search.run())
    result.after = Standing(cast.teams, first + games)
    play(result.setup, result.after, games // 5)
    if output and result.changes:
        text = scenario_text(result.setup.scenario, result.changes, rules, source, Path(output))
        write_file(Path(output), text, force=force)
        result.written = Path(output)
    return result
