"""`Standing`: each team's share of the wins in a run of games, less luck."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import Factory, define, field

from sixgun.api import Played
from sixgun.api._internal import wilson

from ._plans import Team
from ._statistics import margin_of_squares


@define
class Standing:
    """The wins of each team in a run of games. Shares leave out drawn games."""

    teams: Sequence[Team]
    """The teams, each a tuple of the names of sides that win together."""
    seed: int
    """The seed of the first game. Later games use the seeds that follow, in `balance` with keyed chance."""
    results: Counter[tuple[Team, ...]] = Factory(Counter)
    """The number of games for each tuple of winning teams. The empty tuple counts draws."""
    _luck: dict[Team, float] = field(init=False, factory=dict)
    """The wins of each team that are put down to luck. Empty if luck is not being subtracted."""
    _squares: dict[Team, float] = field(init=False, factory=dict)
    """The sum of the squares of each game's win, less luck and less an equal share."""

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def decided(self) -> int:
        """The number of games that were not drawn."""
        return self.games - self.results[()]

    def share(self, team: Team) -> float:
        """Return the share of decided games that `team` won, less luck. Joint winners split a game."""
        won = self.wins(team) - self._luck.get(team, 0.0)
        return min(1.0, max(0.0, won / self.decided)) if self.decided else 0.0

    def interval(self, team: Team) -> tuple[float, float]:
        """Return the 95% confidence interval for the share of `team`."""
        share = self.share(team)
        if not (self._luck and self.decided):
            return wilson(share * self.decided, self.decided)
        margin = self._margin(self.squares(team))
        return max(0.0, share - margin), min(1.0, share + margin)

    @property
    def gap(self) -> float:
        """The largest difference between any team's share and an equal share."""
        return max(abs(self.share(team) - 1 / len(self.teams)) for team in self.teams)

    @property
    def error(self) -> float:
        """The standard error of a share that is near even, in the games as played."""
        return math.sqrt((len(self.teams) - 1) / max(1, self.decided)) / len(self.teams)

    def count(self, game: Played) -> None:
        """Add the result of the finished `game`."""
        self.results[self.winners(game)] += 1

    def summary(self) -> dict[str, Any]:
        """Return the `before` or `after` object of `sixgun balance --json`."""
        teams = [
            {
                "sides": team,
                "share": self.share(team),
                "interval": self.interval(team),
                "luck": self.wins(team) / max(1, self.decided) - self.share(team),
            }
            for team in self.teams
        ]
        return {"seed": self.seed, "games": self.games, "draws": self.results[()], "teams": teams}

    def winners(self, game: Played) -> tuple[Team, ...]:
        """Internal. Return the teams that won `game`."""
        return tuple(team for team in self.teams if set(team) & set(game.winners))

    def wins(self, team: Team) -> float:
        """Internal. Return the games that `team` won as they were played."""
        return sum(games / len(winners) for winners, games in self.results.items() if team in winners)

    def count_less_luck(self, winners: tuple[Team, ...], luck: Mapping[Team, float]) -> None:
        """Internal. Add a game, given the part of a win that each team owed to luck."""
        self.results[winners] += 1
        for team in self.teams:
            excess = (team in winners) / len(winners) - 1 / len(self.teams) if winners else 0.0
            self._luck[team] = self._luck.get(team, 0.0) + luck[team]
            self._squares[team] = self._squares.get(team, 0.0) + (excess - luck[team]) ** 2

    def squares(self, team: Team) -> float:
        """Internal. Return the sum of squares of the team's results, less luck, about their mean."""
        excess = self.wins(team) - self._luck[team] - self.decided / len(self.teams)
        return max(0.0, self._squares[team] - excess**2 / self.games)

    def stopping_margin(self) -> float:
        """Internal. Return a bound on every interval's half-width, by which to decide whether to stop."""
        return self._margin(max(self._squares.values())) if self._squares and self.decided else math.inf

    def _margin(self, squares: float) -> float:
        return margin_of_squares(squares, self.games) * self.games / self.decided
