"""The one source of chance, and decks."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from attrs import Factory, define

if TYPE_CHECKING:
    from ._combat import Modifier
    from ._game import Game


class Throw(NamedTuple):
    """A request for dice. `serial` counts the dice and cards that came before it in the game."""

    why: str
    dice: int
    sides: int
    serial: int
    modifiers: Sequence[Modifier] = ()
    """The working, to show a person before he rolls."""


class Draw(NamedTuple):
    """A request for one of `cards`, each as likely as the next."""

    why: str
    cards: Sequence[str]
    serial: int
    printed: bool = False
    """They are cards or chits that a club could have on its table, and not only a way to choose."""


class Chance(Protocol):
    def throw(self, request: Throw, /) -> tuple[int, ...]: ...

    def draw(self, request: Draw, /) -> str: ...


class Seeded:
    """The same seed gives the same game everywhere: `random()` is all that Python keeps stable."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._random = random.Random(seed).random
        self._used = 0

    def _seek(self, serial: int, needed: int) -> None:
        """An undone or resumed game picks the stream up where it left it."""
        if serial != self._used:
            if serial < self._used:
                self._random, self._used = random.Random(self._seed).random, 0
            for _ in range(serial - self._used):
                self._random()
        self._used = serial + needed

    def throw(self, request: Throw) -> tuple[int, ...]:
        self._seek(request.serial, request.dice)
        return tuple([int(self._random() * request.sides) + 1 for _ in range(request.dice)])

    def draw(self, request: Draw) -> str:
        self._seek(request.serial, 1)
        return request.cards[int(self._random() * len(request.cards))]


@define
class Deck:
    """A bag of cards. It has no order, so there is none to keep secret or to save."""

    cards: list[str] = Factory(list)
    discards: list[str] = Factory(list)

    def draw(self, game: Game, why: str) -> str:
        """Take a card, remaking an empty deck first. The caller holds it until it is discarded."""
        if not self.cards:
            self.reshuffle()
        card = game.pick(why, self.cards, printed=True)
        self.cards.remove(card)
        return card

    def reshuffle(self) -> None:
        self.cards += self.discards
        self.discards.clear()
