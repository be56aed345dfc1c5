"""`simulate`."""

from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from . import _flags as flags
from ._output import complain, note, say, say_columns, say_json, stray_prints_aside

if TYPE_CHECKING:
    from sixgun.api import Results, Rules, Setup


@flags.takes_rules
def simulate(
    rules: "Rules",
    scenario: flags.Scenario,
    games: Annotated[int, Option(metavar="N", help="How many to play.")] = 1000,
    seed: flags.Seed = None,
    jobs: Annotated[int | None, Option(metavar="N", help="Processes. Default: one for each core.")] = None,
    bot: flags.Bots = None,
    json: flags.Json = False,
) -> None:
    """Have bots play many games, and say how often each side wins."""
    from rich.console import Console
    from rich.progress import Progress

    from sixgun import api

    setup = api.load(scenario, rules)
    note(setup.notes)
    console = Console(stderr=True)
    so_far: list[Results] = []
    try:
        with (
            Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
            stray_prints_aside(json),
        ):
            task = bar.add_task("Playing", total=games)

            def progress(results: "Results") -> None:
                so_far[:] = [results]
                bar.update(task, completed=results.games)

            api.simulate(setup, games, seed=seed, jobs=jobs, bots=flags.bots_of(bot), progress=progress)
    except KeyboardInterrupt:
        complain("Stopped.")
    for results in so_far:
        for name in setup.ruleset.house_rules:
            if not results.rules[name]:
                complain(f"warning: the house rule {name!r} never took effect in {results.games:,} games")
        if json:
            say_json(results.summary())
        else:
            _report(setup, results)
    if not so_far or so_far[0].games < games:
        raise Exit(130)


def _report(setup: "Setup", results: "Results") -> None:
    games = results.games
    say(f"{setup.scenario.name}, under {setup.ruleset.mix.name}: {games:,} games from seed {results.seed}.\n")
    rows = [["", "games", "share", "95% interval"]]
    for name, count in (*((f"Won by {s}", n) for s, n in results.wins.items()), ("Drawn", results.draws)):
        low, high = results.interval(count)
        rows.append([name, f"{count:>5,}", f"{count / games:>5.1%}", f"{low:.1%} to {high:.1%}"])
    say_columns(rows)
    say(f"\n{results.unfinished:,} reached the limit of {setup.scenario.max_rounds:,} rounds.")
    means = (total / games for total in (results.rounds, results.actions, results.dead))
    say("The mean game had {:.1f} rounds, {:.1f} actions and {:.1f} dead.".format(*means))
    if names := setup.ruleset.house_rules:
        say()
        say_columns([["House rule", "times it took effect"], *([n, f"{results.rules[n]:,}"] for n in names)])
