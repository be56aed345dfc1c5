"""Dealing, playing and turning up cards.

A card goes to the discards the moment that it is played, so each is always in the deck, in a hand or
among the discards, however actions nest or come to nothing.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Self

from attrs import Attribute, Factory, define, field, frozen

from sixgun.core import (
    WAITING,
    Acted,
    Deck,
    Figure,
    Game,
    GameStarted,
    Part,
    RoundEnded,
    RoundStarted,
    Tone,
    hookimpl,
    listing,
    on,
)

from .pack import CARDS, Options, spoken

FACE_DOWN = "face down"
_NEVER_DEALT = 8
"""However many sides there are, enough cards are left to turn up and to cut."""


def _real(cards: Sequence[str]) -> None:
    for card in cards:
        if card not in CARDS and card != FACE_DOWN:
            raise ValueError(f"there is no card {card!r}")


@frozen
class Payment:
    """The card that bought a figure's action. `depth` tells it from those of reactions within it."""

    figure: str
    card: str
    depth: int


@define
class Hands(Part):
    deck: Deck = field(factory=Deck)
    hands: dict[str, list[str]] = field(factory=dict)
    """Only the sides that were dealt in are here. In a side's view, the others' cards are face down."""
    payments: list[Payment] = Factory(list)
    """Internal."""
    unseen: dict[str, int] = Factory(dict)
    """Internal. For odds: the size of each hand that has gone back in the deck, until a rule looks at it."""

    @deck.validator
    def _check_deck(self, _: "Attribute[Deck]", deck: Deck) -> None:
        _real(deck.cards + deck.discards)

    @hands.validator
    def _check_hands(self, _: "Attribute[dict[str, list[str]]]", hands: dict[str, list[str]]) -> None:
        for hand in hands.values():
            _real(hand)

    def seen_by(self, side: str) -> Self:
        hands = {
            name: list(hand) if name == side else [FACE_DOWN] * len(hand) for name, hand in self.hands.items()
        }
        return type(self)(Deck(discards=list(self.deck.discards)), hands)

    def secrets(self, side: str) -> list[str]:
        known = [*self.hands.get(side, ()), *self.deck.discards]  # a Joker has a twin
        return [card for hand in self.hands.values() for card in hand if card not in known]

    def faults(self, game: Game) -> list[str]:
        found = [
            *self.deck.cards,
            *self.deck.discards,
            *(card for hand in self.hands.values() for card in hand),
        ]
        whole = sorted(found) == sorted(game.options(Options).pack)
        return [] if whole else [f"{len(found)} cards, which are not the whole pack"]

    def describe(self) -> list[str]:
        return [f"Held by {side}: {_shown(hand)}." for side, hand in self.hands.items()]


def _shown(hand: Sequence[str]) -> str:
    if not hand or FACE_DOWN in hand:
        return "1 card" if len(hand) == 1 else f"{len(hand) or 'no'} cards"
    return listing([spoken(card, hand) for card in hand])


@on(GameStarted)
def shuffle(game: Game, event: GameStarted) -> None:
    cards = game.part(Hands).deck.cards = list(game.options(Options).pack)
    game.say("Two decks make a pack of {count} cards.", rule="LI-1", tone=Tone.DETAIL, count=len(cards))


@on(RoundStarted, RoundEnded)
def gather(game: Game, event: RoundStarted | RoundEnded) -> None:
    part = game.part(Hands)
    part.deck.cards, part.deck.discards = list(game.options(Options).pack), []
    part.payments.clear()
    for hand in part.hands.values():
        hand.clear()


@on(RoundStarted)
def deal(game: Game, event: RoundStarted) -> None:
    part = game.part(Hands)
    expected = [figure.side for figure in game.figures.values() if WAITING in figure.conditions]
    sides = [side for side in game.sides if side in expected or game.actors(side)]
    size = min(game.options(Options).hand_size, (len(part.deck.cards) - _NEVER_DEALT) // max(1, len(sides)))
    part.hands = {}
    for side in sides:
        hand = part.hands[side] = [part.deck.draw(game, f"the hand of {side}") for _ in range(size)]
        hand.sort(key=lambda card: (CARDS[card].suit, -CARDS[card].rank))
        cards = _shown(hand) if game.narrated else ""
        game.say("Dealt to {side}: {cards}.", rule="LI-4", seen_by=(side,), side=side, cards=cards)


@hookimpl
def forget(game: Game, side: str | None) -> None:
    part = game.part(Hands)
    for other, hand in part.hands.items():
        if hand and other != side:
            part.unseen[other] = len(hand)
            part.deck.cards += hand
            hand.clear()
    part.deck.cards.sort()


def hand_of(game: Game, side: str, sort: Callable[[str], Hashable] | None = None) -> Sequence[str]:
    """`sort` says all that the caller will care about in a card, which lets odds be exact."""
    part = game.part(Hands)
    if side in part.unseen:
        part.hands[side] += _unseen_hand(game, part, side, sort)
    return part.hands.get(side, ())


def _unseen_hand(game: Game, part: Hands, side: str, sort: Callable[[str], Hashable] | None) -> list[str]:
    why, count = f"the hand of {side}", part.unseen.pop(side)
    if sort is None:
        return [part.deck.draw(game, why) for _ in range(count)]
    hand = game.deal(why, part.deck.cards, count, sort)
    for card in hand:
        part.deck.cards.remove(card)
    return hand


def spend(game: Game, side: str, card: str) -> None:
    """Play a card from a side's hand."""
    part = game.part(Hands)
    part.hands[side].remove(card)
    part.deck.discards.append(card)


def top_card(game: Game, why: str) -> str:
    """Turn up the top card of the deck."""
    deck = game.part(Hands).deck
    if not deck.cards:
        game.say("The deck is remade from the discards.", rule="LI-4", tone=Tone.DETAIL)
    deck.discards.append(card := deck.draw(game, why))
    return card


def beats(game: Game, card: str, other: str) -> bool:
    """Whether `card` is the higher by LI-3. Two Jokers with the same back cut the deck for it."""
    while card == other:
        card, other = top_card(game, "the first cut"), top_card(game, "the second cut")
        game.say(
            "The Jokers are level, so the deck is cut: {one} against {two}.",
            rule="LI-3",
            one=spoken(card, [other]),
            two=spoken(other, [card]),
        )
    return CARDS[card].rank > CARDS[other].rank


def note_payment(game: Game, figure: Figure, card: str) -> None:
    """This card has bought the action that the figure is beginning."""
    take_payment(game, figure)
    game.part(Hands).payments.append(Payment(figure.name, card, game.depth))


def take_payment(game: Game, figure: Figure) -> str | None:
    """The card that bought the figure's action, if one did. It serves only once."""
    payments = game.part(Hands).payments
    for payment in payments:
        if payment.figure == figure.name and payment.depth == game.depth:
            payments.remove(payment)
            return payment.card
    return None


@on(Acted)
def forget_payments(game: Game, event: Acted) -> None:
    """A card whose attack was lost, or had no use for it, does not serve a later one."""
    part = game.part(Hands)
    if part.payments:
        part.payments = [payment for payment in part.payments if payment.depth < game.depth]
