"""Requests for dice and cards, and decks."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from attrs import Factory, define

from .combat import Modifier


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


class Picker(Protocol):
    """What a deck needs of a `Game`."""

    def pick(self, why: str, cards: Sequence[str], *, printed: bool = False) -> str: ...


@define
class Deck:
    """A bag of cards. It has no order, so there is none to keep secret or to save."""

    cards: list[str] = Factory(list)
    discards: list[str] = Factory(list)

    def draw(self, game: Picker, why: str) -> str:
        """Take a card, remaking an empty deck first. The caller holds it until it is discarded."""
        if not self.cards:
            self.reshuffle()
        card = game.pick(why, self.cards, printed=True)
        self.cards.remove(card)
        return card

    def reshuffle(self) -> None:
        self.cards += self.discards
        self.discards.clear()
