"""Says what `balance` would need, when its answer is not both even and precise."""

import math
from typing import NamedTuple

from sixgun.api._internal import counted

from ._balance_result import Balance
from ._search import Ending
from ._statistics import games_for_precision

_FINER = 2 / 3
"""The precision to suggest, as a share of one that let the search settle on an uneven plan."""


class Advice(NamedTuple):
    """A `need`, with the `flags` to try and the number of `games`, if more games would meet it."""

    need: str
    flags: str = ""
    games: int | None = None

    def __str__(self) -> str:
        return f"{self.need}: try {self.flags}." if self.flags else f"{self.need}."


def advice(result: Balance, ending: Ending, on_worths: int) -> Advice | None:
    """Return what more it would need, if anything.

    `on_worths` is the number of games that went on measuring worths.
    """
    after = result.after
    assert after
    if result.even and result.precise:
        return None
    if not after.decided:
        return Advice("It needs games that somebody wins: look at the round limit and the objectives")
    if ending == "out of reach" and not result.even:
        return Advice("It needs larger changes than it may make, or others: try places, points or objectives")
    finer = ending == "settled" and result.precise
    precision = max(0.001, round(_FINER * result.precision, 3)) if finer else result.precision
    check = games_for_precision(after.games, after.stopping_margin(), precision)
    checks = 2 + 2 * len(after.teams)  # a whole run seldom takes as many games as this many checks
    games = _rounded_up(max(on_worths + checks * check, 2 * result.games))
    if finer:
        return Advice("It needs a closer search", f"--precision {100 * precision:g} --games {games}", games)
    goal = f"To know each share within {counted(100 * precision, 'point')}, it" if result.even else "It"
    return Advice(f"{goal} needs more games", f"--games {games}", games)


def _rounded_up(games: int) -> int:
    """Round up to two significant figures, and to no more than `--games` allows."""
    step: int = 10 ** (len(str(games)) - 2)
    return min(10**9, step * math.ceil(games / step))
