"""The `sixgun balance` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Exit, Option

from . import _flags as flags
from ._output import note, say, say_columns, say_json
from ._progress import run_with_progress

if TYPE_CHECKING:
    from sixgun.api import Rules
    from sixgun.studies import Balance, Standing


@flags.takes_rules
def balance(
    rules: "Rules",
    scenario: flags.Scenario,
    output: Annotated[Path | None, Option(metavar="FILE", help="Write the changed scenario here.")] = None,
    force: flags.Force = False,
    games: Annotated[int, Option(metavar="N", help="The most games to play in all.")] = 8000,
    within: Annotated[
        float,
        Option(
            metavar="POINTS", help="How far from even a side's share of wins may be, in percentage points."
        ),
    ] = 5,
    seed: flags.Seed = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    bot: flags.Bots = None,
    json: flags.Json = False,
) -> None:
    """Find the smallest changes that give the sides about equal chances."""
    from sixgun import api, studies

    note(api.load(scenario, rules).notes)

    def study(progress: Any) -> "Balance":
        return studies.balance(
            scenario,
            rules,
            games,
            within=within / 100,
            output=output,
            force=force,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            bots=flags.noted_bots_of(bot),
            progress=progress,
        )

    result, stopped = run_with_progress(study, games, json)
    say_json(result.summary()) if json else _print_report(result, stopped)
    if output and not result.written:
        note([f"{output} was not written"])
    if stopped:
        raise Exit(130)


def _print_report(result: "Balance", stopped: bool) -> None:
    setup, before, after = result.setup, result.before, result.after
    spent = f"{result.games:,} games from seed {before.seed}"
    spent += f", and {result.plans:,} plan{'s' * (result.plans > 1)} tried" if result.plans else ""
    say(f"{setup.scenario.name}, under {setup.ruleset.mix.name}: {spent}.\n")
    say(_verdict_sentence(result, stopped))
    for change in result.changes:
        say(f"  {change}")
    columns = {f"as written ({before.games:,} games)": before}
    if after and after.games:
        fresh = f"{'changed' if result.changes else 'as written'} ({after.games:,} fresh games)"
        columns = {**columns, fresh: after} if result.changes else {fresh: after}
    rows = [["", *columns]]
    rows += [
        [" and ".join(team), *(_format_win_share(s, team) for s in columns.values())] for team in before.teams
    ]
    rows.append(["Drawn", *(f"{1 - s.decided / s.games:>6.1%} of all games" for s in columns.values())])
    say()
    say_columns(rows)
    say("\nShares are of the games that somebody won, each with its 95% interval.")
    if not (stopped or result.even):
        say("More --games may find more. Places, points and objectives are not tried: change those by hand.")
    elif after and not stopped and _is_inconclusive(after, result.within):
        say("An interval reaches across the bounds of even; more --games would narrow it.")
    if result.written:
        say(f"Wrote {result.written}.")


def _verdict_sentence(result: "Balance", stopped: bool) -> str:
    even = 1 / len(result.before.teams)
    bounds = f"{max(0, even - result.within):.0%} to {even + result.within:.0%} each"
    if stopped:
        return "The best so far, not confirmed:" if result.changes else "No change has been found so far."
    if result.even and result.changes:
        return f"This brings the sides near even ({bounds}):"
    if result.even:
        return f"It is even already ({bounds}). Change nothing."
    if result.after and not result.after.decided:
        return "Nobody won any of the fresh games, so there is nothing to go by."
    if not result.changes and _is_inconclusive(result.after or result.before, result.within):
        return f"These are too few games to tell whether it is even ({bounds})."
    failure = f"Nothing was found that makes it even ({bounds})."
    return f"{failure} The nearest was:" if result.changes else failure


def _format_win_share(standing: "Standing", team: tuple[str, ...]) -> str:
    low, high = standing.interval(team)
    return f"{standing.share(team):>6.1%} ({low:.1%} to {high:.1%})" if standing.decided else "     -"


def _is_inconclusive(standing: "Standing", within: float) -> bool:
    """Return whether any team's confidence interval spans a bound of what counts as even."""
    even, intervals = 1 / len(standing.teams), map(standing.interval, standing.teams)
    return any(low < even + bound < high for low, high in intervals for bound in (-within, within))
