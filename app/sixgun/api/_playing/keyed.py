"""`Keyed`, a source of chance in which two games with one seed keep the same luck after they part."""

import itertools
import math
import re
from collections.abc import Callable, Sequence
from hashlib import blake2b

from attrs import evolve

from sixgun.core import Answer, Decision, Draw, Figure, Game, Throw

Decide = Callable[[Game, Decision], Answer]

_MEAN_WAIT = 2**30
"""The mean time between two arrivals of one card. Times are whole numbers, so that they are saved exactly."""
_SPAN = 8 * _MEAN_WAIT
"""Arrivals are made one span at a time, so that a late one is found without making all the earlier ones."""
_ROUND = 128 * _SPAN
"""How far apart in a stream two rounds begin. A round that needs more runs on, and is still fair."""


def figure_named_in(words: str, game: Game) -> Figure | None:
    """Return the figure that a purpose or a card names, or the one with the longest name if several."""
    named = [n for n in game.figures if n in words and re.search(rf"(?<!\w){re.escape(n)}(?!\w)", words)]
    return game.figures[max(named, key=len)] if named else None


class Keyed:
    """Gives each purpose, such as `shoot (Red)`, its own stream of chance, which no other roll disturbs.

    The game's place in each stream is in `State.streams`, so it is saved and undone with the game.

    Each copy of a card arrives at random times (a Poisson process), and a draw takes the card on offer that
    arrives next. So cards keep their order whichever others are in the deck. Such arrivals have no memory,
    so every card on offer is equally likely, even one that has just been added or put back.
    """

    def __init__(self, game: Game, seed: int) -> None:
        self._game, self._seed = game, seed
        self._arrivals: dict[str, tuple[int, dict[tuple[str, int], int]]] = {}
        """By purpose: the time of its last draw, and when each copy of a card was then next due."""

    def throw(self, request: Throw) -> tuple[int, ...]:
        """Return the purpose's next roll. A roll of more dice begins with the same faces."""
        streams = self._game.state.streams
        place = streams[request.why] = streams.get(request.why, 0) + 1
        key, sides = f"die {place} {request.why}", request.sides
        return tuple([int(self._random(f"{die} {key}") * sides) + 1 for die in range(request.dice)])

    def draw(self, request: Draw) -> str:
        """Return the next card in the round's order or, if the purpose names a figure, in the game's."""
        why, state = request.why, self._game.state
        now = state.streams.get(why, 0)
        if not figure_named_in(why, self._game):
            now = max(now, state.round * _ROUND)
        now, card = self._first_arrival(why, request.cards, now)
        state.streams[why] = now
        return card

    def renumbering(self, decide: Decide) -> Decide:
        """Return `decide`, but with each decision's `serial` keyed by its figure and its place in the round.

        Bots break ties by the serial, so one more decision for one figure then changes no other's ties.
        """

        def renumbered(game: Game, decision: Decision) -> Answer:
            figure = next((option.figure for option in decision.options if option.figure), "")
            key = f"{decision.side} {'reacts' if decision.window else 'decides'} ({figure})"
            streams = game.state.streams
            place = streams[key] = max(streams.get(key, 0), game.state.round * _ROUND) + 1
            return decide(game, evolve(decision, serial=int(self._random(f"tie {place} {key}") * 2**31)))

        return renumbered

    def _first_arrival(self, why: str, cards: Sequence[str], now: int) -> tuple[int, str]:
        """Return the time of the first arrival after `now` of any of `cards`, and the card."""
        then, due = self._arrivals.get(why, (0, {}))
        if now < then:  # the game has gone back
            due = {}
        self._arrivals[why] = now, due
        copies: dict[str, int] = {}
        arrivals = []
        for card in cards:
            copy = copies[card] = copies.get(card, 0) + 1
            time = due.get((card, copy), now)
            if time <= now:
                time = due[card, copy] = self._next_arrival(f"{copy} {len(card)} {card} {why}", now)
            arrivals.append((time, card))
        return min(arrivals)

    def _next_arrival(self, key: str, now: int) -> int:
        """Return when the card that `key` stands for first arrives after `now`."""
        span = now // _SPAN
        while True:
            time = span * _SPAN
            for count in itertools.count():
                time += 1 + int(-_MEAN_WAIT * math.log1p(-self._random(f"card {span} {count} {key}")))
                if time > (span + 1) * _SPAN:
                    break
                if time > now:
                    return time
            span += 1

    def _random(self, key: str) -> float:
        """Return the number, from 0 up to but not including 1, that the seed gives to `key`."""
        digest = blake2b(f"{self._seed} {key}".encode(errors="surrogatepass"), digest_size=8).digest()
        return (int.from_bytes(digest) >> 11) / 2**53


class KeyedForSession:
    """Keyed chance for a `Session`, which does not ask its source for dice and cards that are in its log.

    The streams must move on for those too, so every request is first put to `prepare`.
    """

    def __init__(self, keyed: Keyed) -> None:
        self._keyed = keyed
        self._faces: tuple[int, ...] = ()
        self._card = ""

    def prepare(self, request: Throw | Draw) -> None:
        if isinstance(request, Throw):
            self._faces = self._keyed.throw(request)
        else:
            self._card = self._keyed.draw(request)

    def throw(self, request: Throw) -> tuple[int, ...]:
        return self._faces

    def draw(self, request: Draw) -> str:
        return self._card
