"""What the results of `compare` come to, in words."""

import math
from collections.abc import Sequence

from sixgun.api._internal import counted

from ._compare import Comparison, Difference


def comparison_verdict(result: Comparison, arm: str, own: Sequence[Difference]) -> list[str]:
    """Return sentences on which of an arm's `own` differences are clear, and on what could be missed."""
    said = [_describe_difference(each) for each in own if each.clear]
    if result.alike(arm) and _has_one_run_of_seeds(result):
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
            f"{format_change(max(max(-each.low, each.high) for each in group), group[0])} {what}"
            for group, what in ((wins, "points in a side's wins"), (turns, "turns in a game's length"))
            if group
        ]
        said[-1] += f" It could have missed a change of up to {', or '.join(missed)}."
    return said


def comparison_remarks(result: Comparison, arm: str) -> list[str]:
    """Return sentences on how often the varied rules took effect, and how often the games differed."""

    def games(count: int) -> str:
        return f"{count:,} of {counted(result.games, 'game')} ({count / result.games:.0%})"

    said = [f"{rule} took effect in {games(count)}." for rule, count in result.took_effect(arm).items()]
    if _has_one_run_of_seeds(result) and not result.alike(arm):
        said.append(f"The two came out differently in {games(result.differed(arm))}.")
    return said


def _has_one_run_of_seeds(result: Comparison) -> bool:
    return len(set(result.seeds.values())) == 1


def _describe_difference(each: Difference) -> str:
    before, after = (format_mean(value, each.share).strip() for value in (each.before, each.after))
    what = f"Games {each.measure}" if each.share else f"{each.measure.capitalize()}, in the mean game"
    size = f"{format_change(abs(each.change), each)}{' points' * each.share}"
    link = " without luck; as played," if each.luck else ","
    return f"{what}: {'up' if each.change > 0 else 'down'} {size}{link} from {before} to {after}."


def format_mean(value: float, share: bool) -> str:
    return f"{value:>6.1%}" if share else f"{value:>6.2f}"


def format_change(value: float, each: Difference, sign: str = "") -> str:
    return f"{100 * value:{sign}z.1f}" if each.share else f"{value:{sign}z.2f}"


def format_interval(each: Difference) -> str:
    low = format_change(each.low, each, "+")
    return f"{low} or more" if math.isinf(each.high) else f"{low} to {format_change(each.high, each, '+')}"
