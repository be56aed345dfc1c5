"""The `sixgun compare` command."""

import contextlib
import math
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
    from sixgun.studies import Comparison, Difference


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

    (first, *others), seeds = result.arms, list(dict.fromkeys(result.seeds.values()))
    differences, means = result.differences(), result.means()
    names = " and ".join(dict.fromkeys(setup.scenario.name for setup in result.arms.values()))
    which = "the same seeds" if len(seeds) == 1 else "different seeds"
    say(f"{names}: {counted(result.games, 'game')} of each, on {which}, from {seeds[0]}.")
    for arm in others:
        own = [each for each in differences if each.arm == arm]
        say(f"\nFrom {first} to {arm}:")
        for sentence in _verdict_sentences(own, result.alike(arm) and len(seeds) == 1):
            say_columns([["", sentence]])
        for rule, games in result.took_effect(arm).items():
            say_columns([["", f"{rule} took effect in {_games_of(games, result)}."]])
        if len(seeds) == 1 and not result.alike(arm):
            say_columns([["", f"The two came out differently in {_games_of(result.differed(arm), result)}."]])
        rows = [["", "", "before", " after", " luck", "change", "interval", ""]]
        for measure in dict.fromkeys([*means[first], *means[arm]]):
            if each := next((each for each in own if each.measure == measure), None):
                shown = [_format_mean(value, each.share) for value in (each.before, each.after)]
                change = f"{_format_change(each.change, each, '+'):>6}"
                luck = f"{_format_change(each.luck, each, '+'):>5}" if each.luck else ""
                rows.append(["", measure, *shown, luck, change, _format_interval(each), "clear" * each.clear])
            else:
                shown = [
                    _format_mean(m[measure], True) if measure in m else "     -"
                    for m in (means[first], means[arm])
                ]
                rows.append(["", measure, *shown, "", "", "", "only one has this side"])
        say()
        say_columns(sorted(rows, key=lambda row: not (row is rows[0] or row[1].startswith("won by "))))
    say("\nChanges in shares are in points, less luck: the part that is put down to better dice and cards.")
    say("All the intervals hold together, 95 times in 100.")


def _games_of(count: int, result: "Comparison") -> str:
    from sixgun.api._internal import counted

    return f"{count:,} of {counted(result.games, 'game')} ({count / result.games:.0%})"


def _verdict_sentences(own: "list[Difference]", alike: bool) -> list[str]:
    """Return sentences on one setup's significant differences, and on how large a missed change could be."""
    said = [_describe_difference(each) for each in own if each.clear]
    if alike:
        said.append("There is no clear difference: each seed's games came out alike on every measure.")
    elif len(said) < len(own):
        said.append(f"{'Otherwise there' if said else 'There'} is no clear difference.")
    unclear = [each for each in own if not each.clear]
    wins = [each for each in unclear if each.measure.startswith("won by ")]
    turns = [each for each in unclear if each.measure == "turns"]
    if turns and math.isinf(turns[0].high):
        said[-1] += " So few games could miss almost anything."
    elif wins or turns:
        missed = [
            f"{_format_change(max(max(-each.low, each.high) for each in group), group[0])} {what}"
            for group, what in ((wins, "points in a side's wins"), (turns, "turns in a game's length"))
            if group
        ]
        said[-1] += f" It could have missed a change of up to {', or '.join(missed)}."
    return said


def _describe_difference(each: "Difference") -> str:
    before, after = (_format_mean(value, each.share).strip() for value in (each.before, each.after))
    what = f"Games {each.measure}" if each.share else f"{each.measure.capitalize()}, in the mean game"
    size = f"{_format_change(abs(each.change), each)}{' points' * each.share}"
    link = " without luck; as played," if each.luck else ","
    return f"{what}: {'up' if each.change > 0 else 'down'} {size}{link} from {before} to {after}."


def _format_mean(value: float, share: bool) -> str:
    return f"{value:>6.1%}" if share else f"{value:>6.2f}"


def _format_change(value: float, each: "Difference", sign: str = "") -> str:
    return f"{100 * value:{sign}z.1f}" if each.share else f"{value:{sign}z.2f}"


def _format_interval(each: "Difference") -> str:
    low = _format_change(each.low, each, "+")
    return f"{low} or more" if math.isinf(each.high) else f"{low} to {_format_change(each.high, each, '+')}"
