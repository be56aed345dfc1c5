"""`AcrossStyles`: whether a scenario's fairness depends on the style in which the bots play it."""

import itertools
import math
from collections.abc import Callable
from contextlib import closing
from statistics import NormalDist
from typing import Any, NamedTuple

from attrs import define

from sixgun.api import InputError, Played, Setup, play_many
from sixgun.api._internal import STYLES, counted
from sixgun.core._internal import STANDARD

from ._plans import Team
from ._statistics import RISK
from ._teams import teams_of
from ._win_shares import Standing

USUAL = "as played"
"""The name for the games of the bots that the user chose."""
BOT_BY_STYLE = {style: STANDARD + style for style in STYLES}
_SLIGHT_SWING = 0.05
"""A difference in a share of wins that is too small to call for a warning, however sure it is."""


class _Swing(NamedTuple):
    """How much more often `team` wins in the style `better` than in `worse`, and the margin of that."""

    team: Team
    better: str
    worse: str
    size: float
    margin: float


@define
class AcrossStyles:
    """The results of one scenario in several styles, each played by every side."""

    standings: dict[str, Standing]
    """By the style's name, with the bots that the user chose first."""

    @property
    def depends(self) -> bool:
        """Whether some team clearly wins more in one style than in another, by more than 5 points."""
        return any(swing.size > max(swing.margin, _SLIGHT_SWING) for swing in self._swings())

    def verdict(self) -> str:
        """Return a sentence that says whether fairness depends on the style, or what could be missed."""
        swings = self._swings()
        if not self.depends:
            if sum(bool(standing.decided) for standing in self.standings.values()) <= len(BOT_BY_STYLE):
                return "Too few games were won to tell whether its fairness depends on how it is played."
            most = min(1.0, max(swing.size + swing.margin for swing in swings))
            return (
                "There is no sign that its fairness depends on how it is played, though a swing of up to "
                f"{counted(round(100 * most), 'point')} could have been missed."
            )
        clear = [swing for swing in swings if swing.size > swing.margin]
        team, better, worse, _, _ = max(clear, key=lambda swing: round(swing.size, 9))
        shares = [f"{self.standings[style].share(team):.0%} {_when(style)}" for style in (better, worse)]
        figures = f"The share for {' and '.join(team)} is {', and '.join(shares)}."
        return f"Its fairness depends on how it is played. {figures}"

    def summary(self) -> dict[str, Any]:
        """Return the `styles` object of `--json`."""
        standings = {style: standing.summary() for style, standing in self.standings.items()}
        return {"depends": self.depends, "verdict": self.verdict(), "standings": standings}

    def _swings(self) -> list[_Swing]:
        """Return each team's swing between each two styles. All the margins hold 95 times in 100."""
        played = {style: standing for style, standing in self.standings.items() if standing.decided}
        if len(played) < 2:
            return []
        teams, pairs = next(iter(played.values())).teams, list(itertools.combinations(played, 2))
        tests = len(pairs) * (
            1 if len(teams) == 2 else len(teams)
        )  # of two teams, one's gain is the other's loss
        widening = NormalDist().inv_cdf(1 - RISK / 2 / tests) / NormalDist().inv_cdf(1 - RISK / 2)
        swings = []
        for team, pair in itertools.product(teams, pairs):
            worse, better = sorted(pair, key=lambda style: played[style].share(team))
            high, low = played[better], played[worse]
            inward = high.share(team) - high.interval(team)[0], low.interval(team)[1] - low.share(team)
            size = high.share(team) - low.share(team)
            swings.append(_Swing(team, better, worse, size, widening * math.hypot(*inward)))
        return swings


class StyleGames:
    """Counts the games of a simulation, and then plays their seeds again in each other style."""

    def __init__(self, setup: Setup) -> None:
        setup.require_map()
        self._setup, self._usual = setup, Standing(teams_of(setup), 0)
        if len(self._usual.teams) < 2:
            raise InputError("fairness needs two teams, and allies count as one", "--styles")
        self.result = AcrossStyles({USUAL: self._usual})

    @property
    def games_in_all(self) -> int:
        return self._usual.games * (1 + len(BOT_BY_STYLE))

    def add(self, game: Played) -> None:
        """Count one of the simulation's own games. They must come in the order of their seeds."""
        self._usual.seed = game.seed - self._usual.games
        self._usual.count(game)

    def play_the_others(self, jobs: int | None, scheduler: str | None, counted: Callable[[], object]) -> None:
        usual = self._usual
        seeds = range(usual.seed, usual.seed + usual.games)
        for style, bot in BOT_BY_STYLE.items():
            self.result.standings[style] = standing = Standing(usual.teams, usual.seed)
            with closing(play_many(self._setup, seeds, jobs=jobs, scheduler=scheduler, bots=bot)) as games:
                for game in games:
                    standing.count(game)
                    counted()


def _when(style: str) -> str:
    return style if style == USUAL else f"if all are {style}"
