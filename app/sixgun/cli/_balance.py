"""The `sixgun balance` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Exit, Option

from . import _flags as flags
from ._output import complain, note, say, say_columns, say_json, write
from ._play_command import play_command
from ._progress import run_with_progress
from ._styles_table import format_win_share, print_styles

if TYPE_CHECKING:
    from sixgun.api import Rules
    from sixgun.studies import Balance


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
    precision: Annotated[
        float | None,
        Option(
            metavar="POINTS", help="Stop once each share is known this closely. Default: half of --within."
        ),
    ] = None,
    worth: Annotated[
        list[str] | None, Option(metavar="NAME", help="Also measure what this class or weapon is worth here.")
    ] = None,
    seed: flags.Seed = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    bot: flags.Bots = None,
    json: flags.Json = False,
) -> None:
    """Find the smallest changes that give the sides about equal chances."""
    from sixgun import api, studies
    from sixgun.api._internal import counted

    note(api.load(scenario, rules).notes)

    def study(progress: Any) -> "Balance":
        return studies.balance(
            scenario,
            rules,
            games,
            within=within / 100,
            precision=None if precision is None else precision / 100,
            worth=worth or (),
            output=output,
            force=force,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            bots=flags.noted_bots_of(bot),
            progress=progress,
        )

    result, stopped = run_with_progress(
        study, games, json, lambda so_far: (_answer_so_far(so_far), max(so_far.games, so_far.games_expected))
    )
    if precision is not None and not (stopped or result.precise):
        wanted = counted(precision, "point")
        complain(f"warning: {result.games:,} games were too few for a precision of {wanted}")
    changed = result.written if result.changes else scenario
    commands = {"before": play_command(scenario, rules, bot or [], result.before.seed)}
    if result.after and changed:  # a file that was written holds what the flags said of the rules
        its_rules = api.Rules(plugins=rules.plugins, packs=rules.packs) if result.written else rules
        commands["after"] = play_command(changed, its_rules, bot or [], result.after.seed)
    if json:
        summary = result.summary()
        for stage in filter(summary.get, ("before", "after")):
            summary[stage]["command"] = commands.get(stage)
        say_json(summary)
    else:
        _print_report(result, stopped)
        if result.styles:
            print_styles(result.styles)
        _print_worths(result)
        say("\nTo see the first game (later games count up from its seed):")
        for command in list(commands.values())[0 if result.changes else -1 :]:
            write(f"  {command}\n")
    if output and not result.written:
        note([f"{output} was not written"])
    if stopped:
        raise Exit(130)


def _answer_so_far(result: "Balance") -> str:
    """Return the teams' shares under the best plan so far, with the widest of their margins."""
    if (after := result.after) and after.decided:
        ends = [(after.share(team), *after.interval(team)) for team in after.teams]
        stage, shares = "Checking", [(share, max(share - low, high - share)) for share, low, high in ends]
    elif result.forecast:
        stage, shares = "Best so far", list(result.forecast)
    else:
        return "Playing"
    count = len(result.changes)
    plan = f"with {count} change{'s' * (count > 1)}" if count else "as written"
    split = "/".join(f"{100 * share:.0f}" for share, _ in shares)
    return f"{stage}: {split} +/- {100 * max(margin for _, margin in shares):.1f} {plan}"


def _print_worths(result: "Balance") -> None:
    if not result.worths:
        return
    say("\nWhat each is worth to its team as written, in points of its share, with a 95% interval:")
    rows = []
    for worth in result.worths:
        shown = "not measured"
        if worth.gain is not None and worth.interval:
            low, high = worth.interval
            shown = f"{100 * worth.gain:>+z5.1f} ({100 * low:+z.1f} to {100 * high:+z.1f})"
        rows.append(["", worth.what, shown, worth.change])
    say_columns(rows)


def _print_report(result: "Balance", stopped: bool) -> None:
    from sixgun.api._internal import counted
    from sixgun.studies._internal import balance_verdict, is_even

    setup, before, after = result.setup, result.before, result.after
    spent = f"{counted(result.games, 'game')} from seed {before.seed}"
    spent += f", and {counted(result.plans, 'plan')} tried" if result.plans else ""
    say(f"{setup.scenario.name}, under {setup.ruleset.mix.name}: {spent}.\n")
    say(balance_verdict(result, stopped))
    for change in result.changes:
        say(f"  {change}")
    columns = {f"as written ({counted(before.games, 'game')})": before}
    if after and after.games:
        fresh = f"{'changed' if result.changes else 'as written'} ({after.games:,} fresh games)"
        columns = {**columns, fresh: after} if result.changes else {fresh: after}
    rows = [["", *columns]]
    rows += [
        [" and ".join(team), *(format_win_share(s, team) for s in columns.values())] for team in before.teams
    ]
    rows.append(["Drawn", *(f"{1 - s.decided / s.games:>6.1%} of all games" for s in columns.values())])
    say()
    say_columns(rows)
    say("\nShares are of the games that somebody won, less luck, each with its 95% interval.")
    if result.advice:
        say(result.advice)
    elif after and not stopped and is_even(after, result.within) is None:
        say("An interval reaches across the bounds of even; a smaller --precision would narrow it.")
    if result.written:
        say(f"Wrote {result.written}.")
