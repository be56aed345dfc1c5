"""`balance`: finds small changes to a scenario that give its teams equal chances of winning."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from sixgun.api import Rules, Setup, load
from sixgun.api._internal import make_ruleset
from sixgun.core import InputError
from sixgun.files._internal import write_file

from ._arguments import Bots, check_precision, first_seed
from ._balance_result import Balance
from ._balanced_file import check_output, scenario_text
from ._plan_generator import PlanGenerator
from ._plans import Change, Plan
from ._team_games import TeamGames
from ._win_shares import Standing

LEAST_GAMES = 200


def balance(
    scenario: str | Path,
    rules: Rules | None = None,
    games: int = 8000,
    *,
    within: float = 0.05,
    precision: float | None = None,
    worth: str | Sequence[str] = (),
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
        games: The most games to play. At least a fifth are kept to check the result, in each style.
        within: The largest difference from an equal share that counts as even, from 0.01 to 0.25.
        precision: Stop once each share is known to within this, from 0.001 to `within`. By default,
            half of `within`.
        worth: The classes and weapons whose worth to each team is to be measured.
        output: Where to write the changed scenario. Nothing is written if no change is proposed.
        force: Whether to replace an existing `output` file.
        seed: The first game's seed. By default, a random one.
        jobs: The number of processes to play in, as in `sixgun.api.play_many`.
        scheduler: The address of a Dask scheduler to play on.
        bots: One bot's name for every side, or a bot's name by side.
        progress: Called with the result so far after each game.
    """
    rules, first = rules or Rules(), first_seed(seed, games, least=LEAST_GAMES)
    if not 0.01 <= within <= 0.25:
        raise InputError("expected 1 to 25 points", "--within")
    check_precision(precision)
    if precision and precision > within:
        raise InputError("expected no more than --within, or it could not tell what is even", "--precision")
    setup = load(scenario, rules)
    source = rules.library.scenario(scenario, rules.catalog).path
    if output:
        check_output(Path(output), setup, force)
    result = balance_setup(
        setup,
        games,
        first,
        within,
        precision,
        source=str(source),
        worth=[worth] if isinstance(worth, str) else worth,
        jobs=jobs,
        scheduler=scheduler,
        bots=bots,
        progress=progress,
    )
    if output and result.changes:
        text = scenario_text(result.setup.scenario, result.changes, rules, source, Path(output))
        write_file(Path(output), text, force=force)
        result.written = Path(output)
    return result


def balance_setup(
    setup: Setup,
    games: int,
    seed: int,
    within: float,
    precision: float | None = None,
    *,
    source: str = "",
    refused: Collection[Change] = (),
    worth: Sequence[str] = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    bots: Bots | None = None,
    progress: Callable[[Balance], object] | None = None,
) -> Balance:
    """Do the search of `balance`, given its checked arguments.

    `source` is what errors call the scenario. No change among the `refused` is proposed.
    """
    from ._balancing import Balancing  # it imports numpy, which the other studies should not wait for

    generator, rules = PlanGenerator(setup, refused), setup.ruleset
    if len(generator.teams) < 2:
        raise InputError("there are no two teams to even up: allies count as one", source, source and "sides")
    result = Balance(setup, within, Standing(generator.teams, seed), precision=precision or within / 2)

    def make_setup(plan: Plan) -> Setup:
        changed = plan.applied(setup.scenario)
        return Setup(changed, make_ruleset(rules.catalog, rules.mix, changed), source)

    def counted() -> None:
        result.games += 1
        if progress:
            progress(result)

    player = TeamGames(generator.teams, jobs, scheduler, counted)
    Balancing(result, generator, make_setup, player, games).run(worth, bots or {})
    return result
