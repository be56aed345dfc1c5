"""`TeamGames`: plays the keyed games of `balance`, and counts each team's wins less luck."""

import contextlib
import math
from collections.abc import Callable, Sequence

from sixgun.api import Played, Setup, play_many
from sixgun.api._internal import ctrl_c_deferred

from ._arguments import Bots
from ._luck import LuckModel, luck_for_and_against
from ._plans import Team
from ._statistics import games_for_precision
from ._win_shares import Standing

LEAST_BATCH = 24
"""The fewest games that are worth sending to other processes."""


class TeamGames:
    """Plays one study's games. What luck is worth is learnt from all the earlier ones, of any plan."""

    def __init__(
        self, teams: Sequence[Team], jobs: int | None, scheduler: str | None, counted: Callable[[], object]
    ) -> None:
        modelled = teams[:1] if len(teams) == 2 else teams  # of two teams, one's luck is the other's reversed
        self._models = {team: LuckModel(most_kinds=64, prior_results=80) for team in modelled}
        self._jobs, self._scheduler, self._counted = jobs, scheduler, counted

    def play(self, setup: Setup, standing: Standing, bots: Bots, games: int, precision: float = 0.0) -> None:
        """Add `games` games to `standing`, or fewer if its shares are known to within `precision` sooner."""
        end = standing.games + games
        while (left := end - standing.games) and standing.stopping_margin() > precision:
            if precision:
                wanted = games_for_precision(standing.games, standing.stopping_margin(), precision)
                left = min(left, max(LEAST_BATCH, min(standing.games, wanted - standing.games)))
            first = standing.seed + standing.games
            seeds = range(first, first + left)
            many = play_many(setup, seeds, jobs=self._jobs, scheduler=self._scheduler, bots=bots, keyed=True)
            with contextlib.closing(many):
                for game in many:
                    with ctrl_c_deferred():  # so that no game is half counted
                        self._count(game, setup, standing)
                    self._counted()
                    if precision and standing.stopping_margin() <= precision:
                        return

    def _count(self, game: Played, setup: Setup, standing: Standing) -> None:
        """Count a game. All that scales its luck is settled before it, so the luck has a mean of zero."""
        winners, even, luck = standing.winners(game), 1 / len(standing.teams), {}
        for team, model in self._models.items():
            usual = (standing.wins(team) + 4 * even) / (standing.decided + 4)
            surprise = (team in winners) / len(winners) - usual if winners else 0.0
            stakes = math.sqrt(usual * (1 - usual) / (even * (1 - even)))  # luck decides less of a rout
            amounts = luck_for_and_against(team[0], game, setup)
            luck[team] = model.explain(surprise, {kind: stakes * each for kind, each in amounts.items()})
        if len(luck) == 1:
            luck[standing.teams[1]] = -luck[standing.teams[0]]
        mean = even * math.fsum(luck.values())  # so that the shares still add up to 1
        standing.count_less_luck(winners, {team: amount - mean for team, amount in luck.items()})
