"""The tables that `sixgun simulate` prints in the terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from sixgun.api import Results, Setup
from sixgun.api._internal import counted
from sixgun.core import listing

from ._output import say, say_columns

_MOST_OUTCOMES_LISTED = 6
_MOST_FIGURES_LISTED = 16
_LABEL_BY_MEASURE = {
    "rounds": "Rounds",
    "turns": "Turns",
    "minutes": "Minutes, at {:g} s a turn",
    "first_shot": "Turns to the first shot",
    "dead": "Dead",
}

Data = Mapping[str, Any]
"""The result of `Results.summary`, or an object inside that result."""


def report(setup: Setup, results: Results, study: Data) -> None:
    """Print all of a simulation's tables. `study` is the result of `results.summary`."""
    games = counted(results.games, "game")
    say(f"{setup.scenario.name}, under {setup.ruleset.mix.name}: {games} from seed {results.seed}.")
    _print_wins(results, study["outcomes"])
    if results.unfinished:
        say(f"{results.unfinished:,} reached the limit of {counted(setup.scenario.max_rounds, 'round')}.")
    _print_game_measures(study)
    _print_waits(study["waits"])
    _print_figures(study["figures"])
    _print_rule_counts(list(setup.ruleset.house_rules), study)


def _print_wins(results: Results, outcomes: Sequence[Data]) -> None:
    rows = []
    for name, count in (*((f"Won by {s}", n) for s, n in results.wins.items()), ("Drawn", results.draws)):
        low, high = results.interval(count)
        rows.append([name, f"{count:>5,}", f"{count / results.games:>6.1%}", f"{low:.1%} to {high:.1%}"])
    _print_table(["", "games", " share", "95% interval"], rows)
    rows = [
        [listing(each["winners"]) or "Drawn", f"{each['share']:>6.1%}", each["why"]]
        for each in outcomes[:_MOST_OUTCOMES_LISTED]
    ]
    if rest := sum(each["count"] for each in outcomes[_MOST_OUTCOMES_LISTED:]):
        rows.append(["Others", f"{rest / results.games:>6.1%}", "--json and --output list them"])
    _print_table(["How it ended", " share", "because"], rows)


def _print_game_measures(study: Data) -> None:
    rows = [
        [
            label.format(study["seconds_a_turn"]),
            _format_mean(s),
            f"{s['median']:g}",
            _format_middle_80_percent(s),
            f"{s['most']:g}",
        ]
        for name, label in _LABEL_BY_MEASURE.items()
        if (s := study["spreads"][name])
    ]
    _print_table(["In a game", "mean (95% interval)", "median", "8 in 10", "most"], rows)
    if quiet := study["games"] - (study["spreads"]["first_shot"] or {"count": 0})["count"]:
        say(f"{quiet:,} had no shot or blow at all.")


def _print_waits(waits: Data) -> None:
    rows = [
        [
            player,
            f"{wait['turns']['mean']:.1f}",
            _format_middle_80_percent(wait["turns"]),
            f"{_format_mean(wait['longest_turns'])}, or {wait['longest_minutes']['mean']:.1f} min",
            f"{wait['turns']['most']:g}",
        ]
        for player, wait in waits.items()
    ]
    _print_table(["Turns of waiting", "mean", "8 in 10", "a game's longest", "most"], rows)


def _print_figures(figures: Sequence[Data]) -> None:
    shown = figures
    if len(figures) > _MOST_FIGURES_LISTED:
        shown = sorted(figures, key=lambda figure: -figure["down"]["share"])[:_MOST_FIGURES_LISTED]
    rows = [
        [f["name"], *(_format_share(f[key]) for key in ("survives", "down", "down_before_acting"))]
        for f in shown
    ]
    _print_table(["Figure", "survives", "ends down", "down before acting"], rows)
    if rest := len(figures) - len(shown):
        say(f"{rest:,} more go down less often: --json and --output list them.")


def _print_rule_counts(house_rules: Sequence[str], study: Data) -> None:
    times = study["rules"]
    rows = [[name, f"{times[name]:,}", _format_share(study["rule_games"][name])] for name in house_rules]
    _print_table(["House rule", "times it took effect", "in games"], rows)
    used = sum(map(bool, times.values()))
    say(f"\n{used} of the {len(times)} rules in play took effect: --json and --output count each.")


def _print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if rows:
        say()
        say_columns([headings, *rows])


def _format_mean(spread: Data) -> str:
    ends = " ({:.1f} to {:.1f})".format(*spread["interval"]) if spread["interval"] else ""
    return f"{spread['mean']:.1f}{ends}"


def _format_middle_80_percent(spread: Data) -> str:
    return f"{spread['p10']:g} to {spread['p90']:g}"


def _format_share(share: Data) -> str:
    low, high = share["interval"]
    return f"{share['share']:>4.0%} ({100 * low:.0f} to {100 * high:.0f})"
