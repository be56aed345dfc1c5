"""The `sixgun compare` command."""

import contextlib
import tomllib
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from . import _flags as flags
from ._balance import balance
from ._output import complain, note, say, say_columns, say_json, write
from ._play_command import play_command
from ._progress import run_with_progress

if TYPE_CHECKING:
    from sixgun.api import Rules
    from sixgun.studies import Comparison


@flags.takes_rules
def compare(
    rules: "Rules",
    scenario: flags.Scenario,
    variants: Annotated[
        list[str] | None, Argument(metavar="[VARIANT]...", help="Each is set against the first.")
    ] = None,
    against: Annotated[list[str] | None, Option(metavar="SCENARIO", help="Another scenario.")] = None,
    vary: Annotated[
        list[str] | None,
        Option(metavar="WHAT", help="A house rule or add-on, off and on; or PLUGIN.OPTION=A,B,C."),
    ] = None,
    games: Annotated[
        int | None, Option(metavar="N", help="How many of each. Default: 1000, or as --precision needs.")
    ] = None,
    precision: Annotated[
        float | None, Option(metavar="POINTS", help="Stop once each change in wins is known this closely.")
    ] = None,
    seed: flags.Seed = None,
    different_seeds: Annotated[bool, Option("--different-seeds", help="Give each its own seeds.")] = False,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    bot: flags.Bots = None,
    json: flags.Json = False,
) -> None:
    """Say what a change of rules or scenario does, and what is only luck."""
    from sixgun import studies
    from sixgun.api._internal import counted
    from sixgun.studies._internal import arms_with_sources, most_games, refuse_repeats

    parts = [each.partition("=") for each in vary or ()]
    options = {path: _parse_values(text) for path, equals, text in parts if equals and "." in path}
    refuse_repeats([path for path, _, _ in parts if path in options])
    switch = ["".join(part) for part in parts if part[0] not in options]
    found = arms_with_sources(scenario, variants or (), rules, against or (), switch, options)
    arms = {label: arm.setup for label, arm in found.items()}
    note(dict.fromkeys(text for setup in arms.values() for text in setup.notes))

    share = None if precision is None else precision / 100

    def study(progress: Any) -> "Comparison":
        return studies.compare(
            arms,
            games,
            precision=share,
            seed=seed,
            different_seeds=different_seeds,
            jobs=jobs,
            scheduler=scheduler,
            bots=flags.noted_bots_of(bot),
            progress=progress,
        )

    most = most_games(games, share)
    result, stopped = run_with_progress(
        study, most, json, lambda so_far: (_answer_so_far(so_far), so_far.games_expected(most))
    )
    for arm in arms:
        for name in result.idle_rules(arm):
            played = counted(result.games, "game")
            complain(f"warning: {arm}: the house rule {name!r} never took effect in {played}")
    if precision is not None and not result.precise:
        wanted = counted(precision, "point")
        complain(f"warning: {result.games:,} games were too few for a precision of {wanted}")
    commands = {
        arm: play_command(found[arm].scenario, found[arm].rules, bot or [], seed)
        for arm, seed in result.seeds.items()
    }
    if json:
        summary = result.summary()
        say_json(summary | {"arms": [arm | {"command": commands[arm["name"]]} for arm in summary["arms"]]})
    else:
        _print_report(result)
        say("\nTo see the first game of each (later games count up from its seed):")
        for command in commands.values():
            write(f"  {command}\n")
    if stopped:
        raise Exit(130)


COMMANDS = (compare, balance)


def _parse_values(text: str) -> list[Any]:
    """Parse the items of a TOML list, also accepting words without quotes."""

    def read(text: str) -> Any:
        with contextlib.suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {text}")["value"]
        return text

    whole = read(f"[{text}]")
    return whole if isinstance(whole, list) else [read(each.strip()) for each in text.split(",")]


def _answer_so_far(result: "Comparison") -> str:
    """Return the largest change in a side's wins so far, with its margin."""
    if (largest := result.largest_change_in_wins()) is None or largest[3] >= 1:
        return "Playing"
    arm, measure, change, margin = largest
    return f"{100 * change:+z.1f} +/- {100 * margin:.1f} points {measure}: {arm}"


def _print_report(result: "Comparison") -> None:
    from sixgun.api._internal import counted
    from sixgun.studies._internal import (
        comparison_remarks,
        comparison_verdict,
        format_change,
        format_interval,
        format_mean,
    )

    (first, *others), seeds = result.arms, list(dict.fromkeys(result.seeds.values()))
    differences, means = result.differences(), result.means()
    names = " and ".join(dict.fromkeys(setup.scenario.name for setup in result.arms.values()))
    which = "the same seeds" if len(seeds) == 1 else "different seeds"
    say(f"{names}: {counted(result.games, 'game')} of each, on {which}, from {seeds[0]}.")
    for arm in others:
        own = [each for each in differences if each.arm == arm]
        say(f"\nFrom {first} to {arm}:")
        for sentence in (*comparison_verdict(result, arm, own), *comparison_remarks(result, arm)):
            say_columns([["", sentence]])
        rows = [["", "", "before", " after", " luck", "change", "interval", ""]]
        for measure in dict.fromkeys([*means[first], *means[arm]]):
            if each := next((each for each in own if each.measure == measure), None):
                shown = [format_mean(value, each.share) for value in (each.before, each.after)]
                change = f"{format_change(each.change, each, '+'):>6}"
                luck = f"{format_change(each.luck, each, '+'):>5}" if each.luck else ""
                rows.append(["", measure, *shown, luck, change, format_interval(each), "clear" * each.clear])
            else:
                shown = [
                    format_mean(m[measure], True) if measure in m else "     -"
                    for m in (means[first], means[arm])
                ]
                rows.append(["", measure, *shown, "", "", "", "only one has this side"])
        say()
        say_columns(sorted(rows, key=lambda row: not (row is rows[0] or row[1].startswith("won by "))))
    say("\nChanges in shares are in points, less luck: the part that is put down to better dice and cards.")
    say("All the intervals hold together, 95 times in 100.")
