"""Picks the typical and the extreme games of a simulation, so that a user can replay them."""

from collections import Counter
from typing import Any, NamedTuple

from attrs import Factory, define

from sixgun.core import listing

from .bot_game import Played
from .statistics import Histogram


class _Game(NamedTuple):
    seed: int
    winners: tuple[str, ...]
    rounds: int
    turns: int
    dead: int


@define
class NotableGames:
    """Tracks typical and record-holding games. Of equally good examples, the first is kept."""

    _lengths: dict[tuple[str, ...], Histogram] = Factory(dict)
    _firsts: dict[tuple[tuple[str, ...], int], _Game] = Factory(dict)
    _records: dict[str, tuple[int, _Game]] = Factory(dict)

    def add(self, played: Played) -> None:
        game = _Game(played.seed, played.winners, played.rounds, played.turns, played.dead)
        self._lengths.setdefault(game.winners, Histogram()).add(game.turns)
        self._firsts.setdefault((game.winners, game.turns), game)
        scores = {
            "The shortest": -game.turns,
            "The longest": game.turns,
            "The most dead": game.dead or None,
            "The longest wait": played.longest_wait or None,
            "The latest first shot": played.first_shot,
            "One that reached the round limit": played.unfinished or None,
        }
        for what, score in scores.items():
            if score is not None and (what not in self._records or score > self._records[what][0]):
                self._records[what] = (score, game)

    def summary(self) -> list[dict[str, Any]]:
        """List a game of median length for each result, commonest first, and then the record holders."""
        found = {}
        results = Counter({winners: turns.counts.total() for winners, turns in self._lengths.items()})
        for winners, _ in results.most_common():
            what = f"A typical win for {listing(winners)}" if winners else "A typical draw"
            found[what] = self._firsts[winners, self._lengths[winners].percentile(50)]
        found |= {what: game for what, (_, game) in self._records.items()}
        return [{"what": what, **g._asdict(), "winners": list(g.winners)} for what, g in found.items()]
