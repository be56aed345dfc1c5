"""The playing cards: their names, values and ranks, and which suits pay for which actions."""

import itertools
from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple

from attrs import field, frozen, validators

from sixgun.core import Kind


class Suit(StrEnum):
    """The suits, from the lowest rank to the highest."""

    SPADES = "spades"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"
    HEARTS = "hearts"
    JOKER = "joker"


class Card(NamedTuple):
    face: str
    suit: Suit
    back: str
    rank: int
    """The card's place in the order of LI-3. The higher card has the higher rank."""


_FACES = {
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
}
_BACKS = ("red", "blue")


def _cards() -> dict[str, Card]:
    plain = itertools.product(_FACES, [suit for suit in Suit if suit is not Suit.JOKER], _BACKS)
    named: list[tuple[str, str, Suit, str]]
    named = [(f"{face}{suit[0].upper()} {back}", face, suit, back) for face, suit, back in plain]
    named += [(f"Joker {back}", "Joker", Suit.JOKER, back) for back in _BACKS]
    return {name: Card(face, suit, back, rank) for rank, (name, face, suit, back) in enumerate(named)}


CARDS = _cards()
"""Every card, by the name that is saved and that a person types: `KS blue`, `10H red`, `Joker blue`."""
_PLAIN = tuple(name for name, card in CARDS.items() if card.suit is not Suit.JOKER)
_JOKERS = tuple(name for name, card in CARDS.items() if card.suit is Suit.JOKER)


def spoken(name: str, beside: Iterable[str] = ()) -> str:
    """Return the card called `name` in words, such as `the king of spades`.

    The colour of its back is added if a card in `beside` has the same face and suit.
    """
    card = CARDS[name]
    twin = any(other != name and CARDS[other][:2] == card[:2] for other in beside)
    back = f"{card.back}-backed " if twin else ""
    return f"a {back}Joker" if card.suit is Suit.JOKER else f"the {back}{_FACES[card.face]} of {card.suit}"


@frozen
class Values:
    ace: int = field(validator=[validators.ge(1), validators.le(100)])
    court: int = field(validator=[validators.ge(1), validators.le(100)])
    joker: int = field(validator=[validators.ge(1), validators.le(100)])


@frozen
class Suits:
    move: tuple[Suit, ...] = field(validator=validators.min_len(1))
    shoot: tuple[Suit, ...] = field(validator=validators.min_len(1))
    fight: tuple[Suit, ...] = field(validator=validators.min_len(1))
    save: tuple[Suit, ...]

    def buying(self, kind: Kind) -> tuple[Suit, ...]:
        """Return the suits that can pay for an action of this kind."""
        if kind is Kind.OTHER:
            return _ALL_SUITS
        return self.move if kind is Kind.MOVE else self.shoot if kind is Kind.SHOOT else self.fight


_ALL_SUITS = tuple(Suit)


@frozen(cache_hash=True)
class Options:
    """The options of `liberty-deck`: the edition, the size of a hand, and the cards' values and uses."""

    edition: Literal[2017, 2013]
    hand_size: int = field(validator=[validators.ge(2), validators.le(25)])
    jokers: int = field(validator=[validators.ge(0), validators.le(2)])
    values: Values
    suits_2017: Suits
    suits_2013: Suits

    @property
    def suits(self) -> Suits:
        """The suits for each use, in the edition that is being played."""
        return self.suits_2017 if self.edition == 2017 else self.suits_2013

    @property
    def pack(self) -> tuple[str, ...]:
        """The names of all the cards in play."""
        return _PLAIN + _JOKERS * self.jokers if self.edition == 2017 else _PLAIN

    def value(self, card: str) -> int:
        """Return the number that the card named `card` counts as, in inches or in an attack."""
        face = CARDS[card].face
        if face.isdigit():
            return int(face)
        return self.values.ace if face == "A" else self.values.joker if face == "Joker" else self.values.court
