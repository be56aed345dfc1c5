"""The stages of `balance`, and how its games are shared among them: worths, the search, the final check."""

import math
from collections.abc import Callable, Sequence

from sixgun.api import Setup
from sixgun.core import InputError

from ._across_styles import BOT_BY_STYLE, USUAL, AcrossStyles
from ._advice import advice
from ._arguments import Bots
from ._balance_result import Balance
from ._plan_generator import PlanGenerator
from ._plans import Plan
from ._search import Search
from ._statistics import games_for_precision
from ._team_games import LEAST_BATCH, TeamGames
from ._trials import Trial, Trials
from ._win_shares import Standing
from ._worth import measured, worths_asked

_SHARE_FOR_A_STYLE = 1 / 7
"""The games in each other style, as a share of those of the check."""
_WITH_STYLES = 1 + len(BOT_BY_STYLE) * _SHARE_FOR_A_STYLE


class Balancing:
    """One run of `balance`, of at most `games` games. It keeps `result` up to date."""

    def __init__(
        self,
        result: Balance,
        generator: PlanGenerator,
        make_setup: Callable[[Plan], Setup],
        player: TeamGames,
        games: int,
    ) -> None:
        self._result, self._generator, self._player, self._games = result, generator, player, games
        self._trials = Trials(generator, Trial(Plan(), result.setup, result.before), games, make_setup)
        self._search = Search(generator, self._trials, result.within, result.precision)
        self._worth_trials: list[Trial] = []
        self._best = self._trials.start
        result.games_expected = games

    def run(self, worth: Sequence[str], bots: Bots) -> None:
        """Measure the classes and weapons named in `worth`, search, and check what the search chose."""
        result = self._result

        def play(trial: Trial, games: int) -> None:
            self._player.play(trial.setup, trial.standing, bots, games)
            self._refit()

        self._measure_worths(worth, bots)
        on_worths = result.games
        choice, ending = self._search.run(play, lambda: self._games - result.games - self._kept_for_check())
        self._propose(choice)
        left = self._games - result.games if choice.standing.decided else self._games // 5
        most = math.ceil(left / _WITH_STYLES)
        result.games_expected = result.games + int(
            _WITH_STYLES * min(most, self._games_for_a_check(choice.standing))
        )
        result.after = Standing(result.before.teams, result.before.seed + self._games)
        self._player.play(result.setup, result.after, bots, most, result.precision)
        if result.after.decided:
            self._check_styles(result.after)
        if found := advice(result, ending, on_worths):
            result.advice, result.need, result.games_needed = str(found), f"{found.need}.", found.games

    def _check_styles(self, after: Standing) -> None:
        """Play the first seeds of the check again in each other style, to see if the answer hangs on that."""
        result = self._result
        result.styles = AcrossStyles({USUAL: after})
        for style, bot in BOT_BY_STYLE.items():
            result.styles.standings[style] = standing = Standing(after.teams, after.seed)
            games = min(self._games - result.games, math.ceil(_SHARE_FOR_A_STYLE * after.games))
            self._player.play(result.setup, standing, bot, games)

    def _measure_worths(self, names: Sequence[str], bots: Bots) -> None:
        """Play the scenario as written and with each thing asked about, in up to two fifths of the games."""
        if not (asked := list(worths_asked(names, self._generator))):
            return
        try:
            self._worth_trials = [self._trials.of(plan) for _, plan in asked]
        except InputError as error:
            raise error.under(source="--worth") from None
        for _, plan in asked:  # so that no first guess biases a worth
            self._trials.set_apart(plan)
        trials = [self._trials.start, *self._worth_trials]
        if self._games < (least := 5 * LEAST_BATCH * len(trials) // 2):
            raise InputError(f"expected {least:,} or more, to measure what --worth asks", "--games")
        self._result.worths = tuple(worth for worth, _ in asked)
        most = 2 * self._games // (5 * len(trials))
        for trial in trials:  # the difference of two such shares is known to twice the precision
            self._player.play(trial.setup, trial.standing, bots, min(most, 2 * LEAST_BATCH))
            left = most - trial.standing.games
            self._player.play(trial.setup, trial.standing, bots, left, math.sqrt(2) * self._result.precision)
            self._refit()

    def _refit(self) -> None:
        self._trials.fit()
        pairs = zip(self._result.worths, self._worth_trials, strict=True)
        self._result.worths = tuple(measured(worth, trial, self._trials) for worth, trial in pairs)
        self._propose(self._search.nearest())

    def _propose(self, trial: Trial) -> None:
        result, forecast = self._result, self._trials.forecast([trial.plan])
        self._best, result.plan = trial, trial.plan
        result.setup, result.changes = trial.setup, tuple(change.text for change in trial.plan.changes)
        result.plans = sum(bool(key and each.standing.games) for key, each in self._trials.by_key.items())
        if trial.standing.decided:
            margins = 1.96 * forecast.share_errors[0]
            result.forecast = tuple(zip(forecast.shares[0].tolist(), margins.tolist(), strict=True))

    def _kept_for_check(self) -> int:
        """Return the games that the search must leave: what the check needs, from a fifth to a third."""
        needed = math.ceil(_WITH_STYLES * self._games_for_a_check(self._best.standing))
        return max(self._games // 5, min(self._games // 3, needed))

    def _games_for_a_check(self, like: Standing) -> int:
        return games_for_precision(like.games, like.stopping_margin(), self._result.precision)
