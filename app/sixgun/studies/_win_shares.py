"""`Standing`: each team's share of the wins in a run of games."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from attrs import Factory, define

from sixgun.api import Played
from sixgun.api._internal import wilson

from ._plans import Team


@define
class Standing:
    """The wins of each team in a run of games. Shares leave out drawn games."""

    teams: Sequence[Team]
    """The teams, each a tuple of the names of sides that win together."""
    seed: int
    """The seed of the first game. Later games use the seeds that follow."""
    results: Counter[tuple[Team, ...]] = Factory(Counter)
    """The number of games for each tuple of winning teams. The empty tuple counts draws."""

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def decided(self) -> int:
        """The number of games that were not drawn."""
        return self.games - self.results[()]

    def share(self, team: Team) -> float:
        """Return the share of decided games that `team` won. Joint winners split a game equally."""
        won = sum(games / len(winners) for winners, games in self.results.items() if team in winners)
        return won / self.decided if self.decided else 0.0

    def interval(self, team: Team) -> tuple[float, float]:
        """Return the 95% confidence interval for the share of `team`."""
        return wilson(self.share(team) * self.decided, self.decided)

    @property
    def gap(self) -> float:
        """The largest difference between any team's share and an equal share."""
        return max(abs(self.share(team) - 1 / len(self.teams)) for team in self.teams)

    @property
    def error(self) -> float:
        """The standard error of a share that is near even."""
        return math.sqrt((len(self.teams) - 1) / max(1, self.decided)) / len(self.teams)

    def count(self, game: Played) -> None:
        """Add the result of the finished `game`."""
        self.results[tuple(team for team in self.teams if set(team) & set(game.winners))] += 1

    def summary(self) -> dict[str, Any]:
        """Return the `before` or `after` object of `sixgun balance --json`."""
        teams = [{"sides": t, "share": self.share(t), "interval": self.interval(t)} for t in self.teams]
        return {"seed": self.seed, "games": self.games, "draws": self.results[()], "teams": teams}
