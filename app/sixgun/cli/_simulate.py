"""The `sixgun simulate` command."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Exit, Option

from . import _flags as flags
from ._output import complain, note, say, say_json, stray_prints_aside

if TYPE_CHECKING:
    from sixgun.api import Played, Results, Rules

_HTML_SUFFIXES = (".html", ".htm")


@flags.takes_rules
def simulate(
    rules: "Rules",
    context: Context,
    scenario: flags.Scenario,
    games: Annotated[int, Option(metavar="N", help="How many to play.")] = 1000,
    seed: flags.Seed = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    bot: flags.Bots = None,
    styles: Annotated[
        bool, Option("--styles", help="Also play the games with bold bots, and with careful ones.")
    ] = False,
    seconds_a_turn: Annotated[
        float, Option(metavar="N", help="How long a figure's turn takes at your table.")
    ] = 30.0,
    output: Annotated[
        list[Path] | None,
        Option(metavar="FILE.html|FILE.csv", help="Write a page with charts, or a row for each game."),
    ] = None,
    force: flags.Force = False,
    json: flags.Json = False,
) -> None:
    """Have bots play many games: who wins, how long it takes, who falls and who waits."""
    from rich.console import Console
    from rich.progress import Progress

    from sixgun import api
    from sixgun.api._internal import command_line, counted
    from sixgun.files._internal import write_file
    from sixgun.studies._internal import StyleGames

    from ._games_csv import GamesCsv
    from ._simulation_summary import report
    from ._styles_table import print_styles

    if not 0 < seconds_a_turn <= 3600:
        raise api.InputError("expected more than 0, and 3,600 at most", "--seconds-a-turn")
    page, sheet = _check_outputs(output or [], force)
    setup = api.load(scenario, rules)
    book = api.rulebook(scenario, rules) if page else None
    note(setup.notes)
    console = Console(stderr=True)
    so_far: list[Results] = []
    in_styles = StyleGames(setup) if styles else None
    rows = GamesCsv(sheet, setup, seconds_a_turn, force) if sheet else None
    bots, stopped = flags.noted_bots_of(bot), False

    def each(played: "Played") -> None:
        if rows:
            rows.add(played)
        if in_styles:
            in_styles.add(played)

    try:
        with (
            Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
            stray_prints_aside(json),
        ):
            task = bar.add_task("Playing", total=games)

            def progress(results: "Results") -> None:
                so_far[:] = [results]
                bar.update(task, completed=results.games)

            api.simulate(
                setup,
                games,
                seed=seed,
                jobs=jobs,
                scheduler=scheduler,
                bots=bots,
                progress=progress,
                each=each,
            )
            if in_styles:
                bar.update(task, total=in_styles.games_in_all)
                in_styles.play_the_others(jobs, scheduler, lambda: bar.advance(task))
    except KeyboardInterrupt:
        stopped, done = True, so_far[0].games if so_far else 0
        stage = ", in the other styles" if styles and done == games else ""
        complain(f"Stopped after {done:,} of {counted(games, 'game')}{stage}.")
    if not so_far:
        raise Exit(130)
    results = so_far[0]
    study = results.summary(seconds_a_turn)
    for example in study["examples"]:
        words = ["sixgun", "play", scenario, *flags.as_typed(context), "--seed", str(example["seed"])]
        example["command"] = command_line(*words)
    for name in setup.ruleset.house_rules:
        if not results.rules[name]:
            played = counted(results.games, "game")
            complain(f"warning: the house rule {name!r} never took effect in {played}")
    if json:
        say_json(study | ({"styles": in_styles.result.summary()} if in_styles else {}))
    else:
        report(setup, results, study)
        if in_styles:
            print_styles(in_styles.result)
    if page:
        from sixgun.printing._internal import study_page

        with stray_prints_aside(json):
            write_file(page, study_page(setup, study, book), force=force)
    for path in filter(None, (page, sheet)):
        (complain if json else say)(f"Wrote {path}.")
    if stopped:
        raise Exit(130)


def _check_outputs(paths: list[Path], force: bool) -> tuple[Path | None, Path | None]:
    """Return the HTML and CSV paths, or None for each, after checking that they can be written."""
    from sixgun.core import InputError
    from sixgun.files._internal import refuse_to_overwrite

    found: dict[bool, Path] = {}
    for path in paths:
        suffix = path.suffix.lower()
        if suffix not in (*_HTML_SUFFIXES, ".csv"):
            raise InputError("name it FILE.html for a page, or FILE.csv for a row for each game", str(path))
        if (suffix in _HTML_SUFFIXES) in found:
            raise InputError("expected one page and one spreadsheet at most", "--output")
        refuse_to_overwrite(path, force)
        if os.path.isdir(path):
            raise InputError("cannot be written: it is a folder", str(path))
        if not (os.path.isdir(path.parent) and os.access(path.parent, os.W_OK)):
            raise InputError("cannot be written: its folder is missing, or is closed to you", str(path))
        found[suffix in _HTML_SUFFIXES] = path
    return found.get(True), found.get(False)
