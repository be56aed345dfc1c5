"""`Comparing`: the games of `sixgun compare`, as a job."""

import math
from collections.abc import Callable, Mapping

from attrs import define, field

from sixgun.api import Setup
from sixgun.studies import Comparison, Difference, compare
from sixgun.studies._internal import (
    comparison_remarks,
    comparison_verdict,
    format_change,
    format_interval,
    format_mean,
)

from .._map.payloads import Json
from .simulation import check_games


@define
class Comparing:
    arms: Mapping[str, Setup]
    """Two setups, by what the page calls them."""
    games: int
    """The number of games under each."""
    seed: int
    _result: Comparison | None = field(init=False, default=None)

    def __attrs_post_init__(self) -> None:
        check_games(self.games)

    def run(self, progress: Callable[[], None]) -> None:
        def keep(result: Comparison) -> None:
            self._result = result
            progress()

        compare(self.arms, self.games, seed=self.seed, progress=keep)

    def answer(self, finished: bool) -> Json | None:
        if not (result := self._result):
            return None
        (first, second), differences = self.arms, result.differences()
        return {
            "played": result.games,
            "expected": self.games,
            "arms": [first, second],
            "verdict": comparison_verdict(result, second, differences),
            "remarks": comparison_remarks(result, second),
            "differences": list(map(_row, differences)),
        }


def _row(each: Difference) -> Json:
    return {
        "measure": each.measure,
        "before": format_mean(each.before, each.share).strip(),
        "after": format_mean(each.after, each.share).strip(),
        "change": format_change(each.change, each, "+"),
        "interval": format_interval(each),
        "clear": each.clear,
        "share": each.share,
        "span": [each.low, each.change, each.high] if math.isfinite(each.high) else None,
    }
