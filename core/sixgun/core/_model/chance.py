"""Requests for dice and cards, and decks."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from attrs import Factory, define

from .combat import Modifier


class Throw(NamedTuple):
    """A request to the source of chance for `dice` dice of `sides` sides. `why` says what they are for.

    `serial` counts the dice and cards that came before this request in the game.
    """

    why: str
    dice: int
    sides: int
    serial: int
    modifiers: Sequence[Modifier] = ()
    """The roll's modifiers, to show to a person who is asked to roll."""
    hint: str = ""
    """What that person should know before he rolls."""


class Draw(NamedTuple):
    """A request to the source of chance for one of `cards`, all equally likely.

    `why` and `serial` are as in `Throw`.
    """

    why: str
    cards: Sequence[str]
    serial: int
    printed: bool = False
    """True if they are physical cards or chits, which a person at a real table could draw."""
    place: tuple[int, int] = (1, 1)
    """Which card this is, and of how many that are dealt together."""


class Picker(Protocol):
    """The one method of `Game` that a `Deck` calls, to pick a card at random."""

    def pick(self, why: str, cards: Sequence[str], *, printed: bool, place: tuple[int, int]) -> str: ...


@define
class Deck:
    """A deck and its discard pile. Each draw is random, so there is no order to keep secret or to save."""

    cards: list[str] = Factory(list)
    discards: list[str] = Factory(list)

    def draw(self, game: Picker, why: str, place: tuple[int, int] = (1, 1)) -> str:
        """Remove a random card and return it. An empty deck is reshuffled first.

        `why` and `place` are as in `Draw`. The caller keeps the card until it adds it to `discards`.
        """
        if not self.cards:
            self.reshuffle()
        card = game.pick(why, self.cards, printed=True, place=place)
        self.cards.remove(card)
        return card

    def reshuffle(self) -> None:
        """Put the discards back in the deck."""
        self.cards += self.discards
        self.discards.clear()
