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
    """One playing card. `face` is `2` to `10`, `J`, `Q`, `K`, `A` or `Joker`, and `back` is a colour."""

    face: str
    suit: Suit
    back: str
    rank: int
    """The card's place in the order that breaks ties (LI-3). The higher card has the higher rank."""


_FACE_WORDS = {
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
_BACK_COLOURS = ("red", "blue")


def _build_cards() -> dict[str, Card]:
    plain = itertools.product(_FACE_WORDS, [suit for suit in Suit if suit is not Suit.JOKER], _BACK_COLOURS)
    named: list[tuple[str, str, Suit, str]]
    named = [(f"{face}{suit[0].upper()} {back}", face, suit, back) for face, suit, back in plain]
    named += [(f"Joker {back}", "Joker", Suit.JOKER, back) for back in _BACK_COLOURS]
    return {name: Card(face, suit, back, rank) for rank, (name, face, suit, back) in enumerate(named)}


CARDS = _build_cards()
"""Every card, by the name that is saved and that a person types: `KS blue`, `10H red`, `Joker blue`."""
_NON_JOKER_NAMES = tuple(name for name, card in CARDS.items() if card.suit is not Suit.JOKER)
_JOKER_NAMES = tuple(name for name, card in CARDS.items() if card.suit is Suit.JOKER)


def spoken(name: str, beside: Iterable[str] = ()) -> str:
    """Return the card called `name` in words, such as `the king of spades`.

    The colour of its back is added if a card in `beside` has the same face and suit.
    """
    card = CARDS[name]
    twin = any(other != name and CARDS[other][:2] == card[:2] for other in beside)
    back = f"{card.back}-backed " if twin else ""
    return (
        f"a {back}Joker" if card.suit is Suit.JOKER else f"the {back}{_FACE_WORDS[card.face]} of {card.suit}"
    )


@frozen
class CardValues:
    """The numbers that an ace, a court card (jack, queen or king) and a Joker count as."""

    ace: int = field(validator=[validators.ge(1), validators.le(100)])
    court: int = field(validator=[validators.ge(1), validators.le(100)])
    joker: int = field(validator=[validators.ge(1), validators.le(100)])


@frozen
class SuitsByUse:
    """The suits that can pay for a move, a shot, a blow and a save."""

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
    """How many Jokers are in each of the two decks, in the 2017 edition."""
    values: CardValues
    suits_2017: SuitsByUse
    suits_2013: SuitsByUse

    @property
    def suits(self) -> SuitsByUse:
        """The suits for each use, in the edition that is being played."""
        return self.suits_2017 if self.edition == 2017 else self.suits_2013

    @property
    def pack(self) -> tuple[str, ...]:
        """The names of all the cards in play."""
        return _NON_JOKER_NAMES + _JOKER_NAMES * self.jokers if self.edition == 2017 else _NON_JOKER_NAMES

    def value(self, card: str) -> int:
        """Return the number that the card named `card` counts as, in inches or in an attack."""
        face = CARDS[card].face
        if face.isdigit():
            return int(face)
        return self.values.ace if face == "A" else self.values.joker if face == "Joker" else self.values.court
