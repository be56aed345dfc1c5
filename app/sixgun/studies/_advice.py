"""Says what `balance` would need, when its answer is not both even and precise."""

import math

from sixgun.api._internal import counted

from ._balance_result import Balance
from ._search import Ending
from ._statistics import games_for_precision

_FINER = 2 / 3
"""The precision to suggest, as a share of one that let the search settle on an uneven plan."""


def advice(result: Balance, ending: Ending, on_worths: int) -> tuple[str | None, int | None]:
    """Return a sentence on what more it would need, and the number of games if that is what it needs.

    `on_worths` is the number of games that went on measuring worths.
    """
    after = result.after
    assert after
    if result.even and result.precise:
        return None, None
    if not after.decided:
        return "It needs games that somebody wins: look at the round limit and the objectives.", None
    if ending == "out of reach" and not result.even:
        return "It needs larger changes than it may make, or others: try places, points or objectives.", None
    finer = ending == "settled" and result.precise
    precision = max(0.001, round(_FINER * result.precision, 3)) if finer else result.precision
    check = games_for_precision(after.games, after.stopping_margin(), precision)
    checks = 2 + 2 * len(after.teams)  # a whole run seldom takes as many games as this many checks
    games = _rounded_up(max(on_worths + checks * check, 2 * result.games))
    if finer:
        return f"It needs a closer search: try --precision {100 * precision:g} --games {games}.", games
    goal = f"To know each share within {counted(100 * precision, 'point')}, it" if result.even else "It"
    return f"{goal} needs more games: try --games {games}.", games


def _rounded_up(games: int) -> int:
    """Round up to two significant figures, and to no more than `--games` allows."""
    step: int = 10 ** (len(str(games)) - 2)
    return min(10**9, step * math.ceil(games / step))
