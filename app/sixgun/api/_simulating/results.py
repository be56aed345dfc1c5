"""`Results`: the totals of many games, kept in memory that does not grow with the number of games."""

import math
from collections import Counter
from typing import Any

from attrs import Factory, define, field

from .bot_game import DOWN, Fate, Played
from .notable_games import NotableGames
from .statistics import Histogram, share, wilson

SECONDS_A_TURN = 30.0
"""How long one figure's turn takes at a real table, unless the user says otherwise."""
_HISTOGRAM_FIELDS = ("rounds", "turns", "actions", "dead", "wounds", "first_shot")
"""The fields of `Played` for which a histogram is kept."""


@define
class _FigureTotals:
    """The totals for one figure over all games."""

    ends: Counter[str] = Factory(Counter)
    """The number of games for each `Fate.end`."""
    down_before_acting: int = 0
    wounds: int = 0

    def add(self, fate: Fate) -> None:
        self.ends[fate.end] += 1
        self.down_before_acting += fate.down and not fate.acted
        self.wounds += fate.wounds

    def summary(self) -> dict[str, Any]:
        games = self.ends.total()
        return {
            "games": games,
            "survives": share(games - self.ends["dead"], games),
            "down": share(sum(self.ends[end] for end in DOWN), games),
            "down_before_acting": share(self.down_before_acting, games),
            "wounds": self.wounds,
            "ends": dict(self.ends.most_common()),
        }


@define
class Results:
    """The totals of a simulation. `play` with the seed `seed + n` repeats game `n`, counted from 0."""

    seed: int
    wins: dict[str, int]
    """The number of games that each side won."""
    games: int = 0
    draws: int = 0
    """The number of games that nobody won, including unfinished games."""
    unfinished: int = 0
    """The number of games that were stopped at the round limit."""
    rounds: int = 0
    actions: int = 0
    dead: int = 0
    """The number of figures that died. Like `rounds` and `actions`, this is a total over all games."""
    rules: Counter[str] = Factory(Counter)
    """How many times each rule took effect, over all games."""
    endings: Counter[str] = Factory(Counter)
    """How many games ended for each reason."""

    _games_by_winners_and_reason: Counter[tuple[tuple[str, ...], str]] = field(
        factory=Counter, init=False, repr=False
    )
    _games_by_rule: Counter[str] = field(factory=Counter, init=False, repr=False)
    _histograms: dict[str, Histogram] = field(factory=dict, init=False, repr=False)
    _waits: dict[str, tuple[Histogram, Histogram]] = field(factory=dict, init=False, repr=False)
    """For each player or side: a histogram of every wait, and one of each game's longest wait, in turns."""
    _figures: dict[tuple[str, str], _FigureTotals] = field(factory=dict, init=False, repr=False)
    _falls_by_side_and_square: Counter[tuple[str, int, int]] = field(factory=Counter, init=False, repr=False)
    _notable_games: NotableGames = field(factory=NotableGames, init=False, repr=False)

    def add(self, played: Played) -> None:
        """Internal. Count one more game."""
        for side in played.winners:
            self.wins[side] = self.wins.get(side, 0) + 1
        self.games += 1
        self.draws += not played.winners
        self.unfinished += played.unfinished
        self.rounds += played.rounds
        self.actions += played.actions
        self.dead += played.dead
        self.rules.update(played.rules)
        self.endings[played.why] += 1
        self._games_by_winners_and_reason[played.winners, played.why] += 1
        self._games_by_rule.update(played.rules.keys())
        self._notable_games.add(played)
        for name in _HISTOGRAM_FIELDS:
            if (value := getattr(played, name)) is not None:
                self._histograms.setdefault(name, Histogram()).add(value)
        for player, waits in played.waits.items():
            every, longest = self._waits.setdefault(player, (Histogram(), Histogram()))
            every.counts.update(waits)
            longest.add(max(waits))
        for fate in played.fates:
            self._figures.setdefault((fate.side, fate.name), _FigureTotals()).add(fate)
            if fate.fell_at:
                self._falls_by_side_and_square[
                    fate.side, math.floor(fate.fell_at[0]), math.floor(fate.fell_at[1])
                ] += 1

    def interval(self, count: int) -> tuple[float, float]:
        """Return the 95% Wilson interval for the share `count / games`, such as a side's wins."""
        return wilson(count, self.games)

    def summary(self, seconds_a_turn: float = SECONDS_A_TURN) -> dict[str, Any]:
        """Return the object that `sixgun simulate --json` prints.

        `seconds_a_turn` is how long a turn takes at a real table, and converts turns to minutes.
        """
        minutes = seconds_a_turn / 60
        spreads = {name: self._histograms.get(name, Histogram()) for name in _HISTOGRAM_FIELDS}
        sides = list(dict.fromkeys([*self.wins, *(side for side, _ in self._figures)]))
        return {
            "seed": self.seed,
            "games": self.games,
            "wins": self.wins,
            "intervals": {side: [round(end, 4) for end in self.interval(n)] for side, n in self.wins.items()},
            **{name: getattr(self, name) for name in ("draws", "unfinished", "rounds", "actions", "dead")},
            "endings": dict(sorted(self.endings.items())),
            "rules": dict(sorted(self.rules.items())),
            "seconds_a_turn": seconds_a_turn,
            "outcomes": [
                {"winners": list(winners), "why": why, **share(count, self.games)}
                for (winners, why), count in self._games_by_winners_and_reason.most_common()
            ],
            "spreads": {
                **{name: spread.summary() for name, spread in spreads.items()},
                "minutes": spreads["turns"].summary(minutes),
                "first_shot_minutes": spreads["first_shot"].summary(minutes),
            },
            "waits": {
                player: {
                    "turns": every.summary(independent=False),
                    "minutes": every.summary(minutes, independent=False),
                    "longest_turns": longest.summary(),
                    "longest_minutes": longest.summary(minutes),
                }
                for player, (every, longest) in sorted(self._waits.items())
            },
            "figures": [
                {"name": name, "side": side, **self._figures[side, name].summary()}
                for side, name in sorted(self._figures, key=lambda figure: sides.index(figure[0]))
            ],
            "rule_games": {rule: share(self._games_by_rule[rule], self.games) for rule in sorted(self.rules)},
            "falls": {
                side: sorted(
                    [x, y, count]
                    for (whose, x, y), count in self._falls_by_side_and_square.items()
                    if whose == side
                )
                for side in sides
            },
            "examples": self._notable_games.summary(),
        }
