"""How even a scenario has proved."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from attrs import Factory, define

from sixgun.api import Played

from ._plans import Team
from ._statistics import wilson


@define
class Standing:
    """How the teams fared. A share is of the games that somebody won."""

    teams: Sequence[Team]
    seed: int
    """That of the first game."""
    results: Counter[tuple[Team, ...]] = Factory(Counter)
    """Games, by who won them. An alliance made in play shares its win."""

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def decided(self) -> int:
        return self.games - self.results[()]

    def share(self, team: Team) -> float:
        won = sum(games / len(winners) for winners, games in self.results.items() if team in winners)
        return won / self.decided if self.decided else 0.0

    def interval(self, team: Team) -> tuple[float, float]:
        return wilson(self.share(team) * self.decided, self.decided)

    @property
    def gap(self) -> float:
        """How far from an even share the farthest team is."""
        return max(abs(self.share(team) - 1 / len(self.teams)) for team in self.teams)

    @property
    def error(self) -> float:
        """The standard error of a share that is near even."""
        return math.sqrt((len(self.teams) - 1) / max(1, self.decided)) / len(self.teams)

    def count(self, game: Played) -> None:
        self.results[tuple(team for team in self.teams if set(team) & set(game.winners))] += 1

    def summary(self) -> dict[str, Any]:
        teams = [{"sides": t, "share": self.share(t), "interval": self.interval(t)} for t in self.teams]
        return {"seed": self.seed, "games": self.games, "draws": self.results[()], "teams": teams}
