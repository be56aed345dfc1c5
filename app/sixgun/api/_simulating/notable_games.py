"""Picks the typical and the extreme games of a simulation, so that a user can replay them."""

from collections import Counter
from typing import Any, NamedTuple

from attrs import Factory, define

from sixgun.core import listing

from .bot_game import Played
from .statistics import Histogram


class _GameSummary(NamedTuple):
    seed: int
    winners: tuple[str, ...]
    rounds: int
    turns: int
    dead: int


@define
class NotableGames:
    """Tracks typical games, and extreme ones such as the longest. Of equal examples, the first is kept."""

    _turns_by_winners: dict[tuple[str, ...], Histogram] = Factory(dict)
    _first_by_winners_and_turns: dict[tuple[tuple[str, ...], int], _GameSummary] = Factory(dict)
    _extremes: dict[str, tuple[int, _GameSummary]] = Factory(dict)

    def add(self, played: Played) -> None:
        game = _GameSummary(played.seed, played.winners, played.rounds, played.turns, played.dead)
        self._turns_by_winners.setdefault(game.winners, Histogram()).add(game.turns)
        self._first_by_winners_and_turns.setdefault((game.winners, game.turns), game)
        scores = {
            "The shortest": -game.turns,
            "The longest": game.turns,
            "The most dead": game.dead or None,
            "The longest wait": played.longest_wait or None,
            "The latest first shot": played.first_shot,
            "One that reached the round limit": played.unfinished or None,
        }
        for what, score in scores.items():
            if score is not None and (what not in self._extremes or score > self._extremes[what][0]):
                self._extremes[what] = (score, game)

    def summary(self) -> list[dict[str, Any]]:
        """List a game of median length for each result, commonest first, and then the extreme games."""
        found = {}
        results = Counter(
            {winners: turns.counts.total() for winners, turns in self._turns_by_winners.items()}
        )
        for winners, _ in results.most_common():
            what = f"A typical win for {listing(winners)}" if winners else "A typical draw"
            found[what] = self._first_by_winners_and_turns[
                winners, self._turns_by_winners[winners].percentile(50)
            ]
        found |= {what: game for what, (_, game) in self._extremes.items()}
        return [{"what": what, **g._asdict(), "winners": list(g.winners)} for what, g in found.items()]
