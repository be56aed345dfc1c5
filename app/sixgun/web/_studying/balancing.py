"""`Balancing`: the search of `sixgun balance`, as a job."""

from collections.abc import Callable

from attrs import define, field

from sixgun.api import Setup
from sixgun.studies import Balance
from sixgun.studies._internal import LEAST_GAMES, Change, Plan, balance_setup, balance_verdict

from .._map.payloads import Json
from .shares import bar, bars
from .simulation import check_games

_MOST_GAMES = 20_000


@define
class Balancing:
    setup: Setup
    games: int
    """The most games to play in all."""
    seed: int
    within: float
    refused: tuple[Change, ...] = ()
    _result: Balance | None = field(init=False, default=None)

    def __attrs_post_init__(self) -> None:
        check_games(self.games, LEAST_GAMES, _MOST_GAMES)

    @property
    def plan(self) -> Plan:
        return self._result.plan if self._result else Plan()

    def run(self, progress: Callable[[], None]) -> None:
        def keep(result: Balance) -> None:
            self._result = result
            progress()

        balance_setup(self.setup, self.games, self.seed, self.within, refused=self.refused, progress=keep)

    def answer(self, finished: bool) -> Json | None:
        if not (result := self._result):
            return None
        forecast = [
            bar(team, share, max(0.0, share - margin), min(1.0, share + margin))
            for team, (share, margin) in zip(result.before.teams, result.forecast, strict=False)
        ]
        checked = bars(result.after)
        return {
            "played": result.games,
            "expected": max(result.games, result.games_expected),
            "verdict": balance_verdict(result, stopped=not finished),
            "even": result.even if finished else None,
            "within": result.within,
            "changes": list(result.changes),
            "before": bars(result.before),
            "after": checked if result.after else forecast,
            "checked": result.after.games if result.after else 0,
            "need": result.need,
            "games_needed": result.games_needed,
            "styles": result.styles.verdict() if result.styles and result.styles.depends else None,
        }
