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

from .playing_cards import CARDS, Options, spoken

FACE_DOWN = "face down"
"""Stands in a side's view for each card of another side's hand."""
_CARDS_KEPT_IN_DECK = 8
"""How many cards always stay in the deck after a deal, to be drawn from the top during the round."""


def _check_card_names(cards: Sequence[str]) -> None:
    for card in cards:
        if card not in CARDS and card != FACE_DOWN:
            raise ValueError(f"there is no card {card!r}")


@frozen
class Payment:
    """The card that paid for a figure's action. `depth` is how deeply that action is nested in others."""

    figure: str
    card: str
    depth: int


@define
class Hands(Part):
    """The saved state of Liberty's cards: the deck with its discards, and each side's hand."""

    deck: Deck = field(factory=Deck)
    hands: dict[str, list[str]] = field(factory=dict)
    """The cards of each side that was dealt a hand. In a side's view, other sides' cards are face down."""
    payments: list[Payment] = Factory(list)
    """Internal. The cards that have paid for the actions that are under way."""
    unseen: dict[str, int] = Factory(dict)
    """Internal. The size of each hand that `forget` has returned to the deck, until `hand_of` deals it again.
    """

    @deck.validator
    def _check_deck(self, _: "Attribute[Deck]", deck: Deck) -> None:
        _check_card_names(deck.cards + deck.discards)

    @hands.validator
    def _check_hands(self, _: "Attribute[dict[str, list[str]]]", hands: dict[str, list[str]]) -> None:
        for hand in hands.values():
            _check_card_names(hand)

    def seen_by(self, side: str) -> Self:
        hands = {
            name: list(hand) if name == side else [FACE_DOWN] * len(hand) for name, hand in self.hands.items()
        }
        return type(self)(Deck(discards=list(self.deck.discards)), hands)

    def secrets(self, side: str) -> list[str]:
        known = [*self.hands.get(side, ()), *self.deck.discards]  # two Jokers can have the same name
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
        return [f"Held by {side}: {_describe_hand(hand)}." for side, hand in self.hands.items()]


def _describe_hand(hand: Sequence[str]) -> str:
    if not hand or FACE_DOWN in hand:
        return "1 card" if len(hand) == 1 else f"{len(hand) or 'no'} cards"
    return listing([spoken(card, hand) for card in hand])


@on(GameStarted)
def build_deck(game: Game, event: GameStarted) -> None:
    cards = game.part(Hands).deck.cards = list(game.options(Options).pack)
    game.say("Two decks make a pack of {count} cards.", rule="LI-1", tone=Tone.DETAIL, count=len(cards))


@on(RoundStarted, RoundEnded)
def return_cards_to_deck(game: Game, event: RoundStarted | RoundEnded) -> None:
    part = game.part(Hands)
    part.deck.cards, part.deck.discards = list(game.options(Options).pack), []
    part.payments.clear()
    for hand in part.hands.values():
        hand.clear()


@on(RoundStarted)
def deal_hands(game: Game, event: RoundStarted) -> None:
    part = game.part(Hands)
    expected = [figure.side for figure in game.figures.values() if WAITING in figure.conditions]
    sides = [side for side in game.sides if side in expected or game.actors(side)]
    size = min(
        game.options(Options).hand_size, (len(part.deck.cards) - _CARDS_KEPT_IN_DECK) // max(1, len(sides))
    )
    part.hands = {side: [] for side in sides}
    for side in sides:
        deal_cards(game, side, size)


def deal_cards(game: Game, side: str, count: int) -> list[str]:
    """Deal `count` more cards to the hand of `side`, tell only that side which, and return them.

    It gets fewer if the pack is nearly all in hands, and none if it was dealt no hand this round.
    """
    part = game.part(Hands)
    if side not in part.hands:
        return []
    spare = len(part.deck.cards) + len(part.deck.discards) - _CARDS_KEPT_IN_DECK
    count = min(count, spare)
    dealt = [part.deck.draw(game, f"the hand of {side}", (n + 1, count)) for n in range(count)]
    part.hands[side] += dealt
    for cards in (dealt, part.hands[side]):
        cards.sort(key=lambda card: (CARDS[card].suit, -CARDS[card].rank))
    words = _describe_hand(dealt) if game.narrated else ""
    game.say("Dealt to {side}: {cards}.", rule="LI-4", seen_by=(side,), side=side, cards=words)
    return dealt


@hookimpl
def forget(game: Game, side: str | None) -> None:
    part = game.part(Hands)
    for other, hand in part.hands.items():
        if hand and other != side:
            part.unseen[other] = len(hand)
            part.deck.cards += hand
            hand.clear()
    part.deck.cards.sort()


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Deal again the hands that `forget` has returned to the deck."""
    for other in list(game.part(Hands).unseen):
        hand_of(game, other)


def hand_of(game: Game, side: str, sort: Callable[[str], Hashable] | None = None) -> Sequence[str]:
    """Return the cards that `side` holds.

    `sort` matters only while odds are being worked out, when an unknown hand is dealt on demand. It maps a
    card to all that the caller cares about, so that equivalent hands are counted together and the odds are
    exact.
    """
    part = game.part(Hands)
    if side in part.unseen:
        part.hands[side] += _deal_forgotten_hand(game, part, side, sort)
    return part.hands.get(side, ())


def _deal_forgotten_hand(
    game: Game, part: Hands, side: str, sort: Callable[[str], Hashable] | None
) -> list[str]:
    why, count = f"the hand of {side}", part.unseen.pop(side)
    if sort is None:
        return [part.deck.draw(game, why, (n + 1, count)) for n in range(count)]
    hand = game.deal(why, part.deck.cards, count, sort)
    for card in hand:
        part.deck.cards.remove(card)
    return hand


def spend(game: Game, side: str, card: str) -> None:
    """Move `card` from the hand of `side` to the discards. Raise `ValueError` if it is not there."""
    part = game.part(Hands)
    if card not in part.hands.get(side, ()):
        raise ValueError(f"{side} does not hold {card!r}")
    part.hands[side].remove(card)
    part.deck.discards.append(card)


def top_card(game: Game, why: str) -> str:
    """Move the deck's top card to the discards, and return it. `why` labels the draw in the log."""
    deck = game.part(Hands).deck
    if not deck.cards:
        game.say("The deck is remade from the discards.", rule="LI-4", tone=Tone.DETAIL)
    deck.discards.append(card := deck.draw(game, why))
    return card


def beats(game: Game, card: str, other: str) -> bool:
    """Return whether `card` ranks above `other` (LI-3). Identical Jokers each draw a card to decide."""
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
    """Record that `card` paid for the action that `figure` is beginning, for `take_payment` to return."""
    take_payment(game, figure)
    game.part(Hands).payments.append(Payment(figure.name, card, game.depth))


def take_payment(game: Game, figure: Figure) -> str | None:
    """Return and forget the card that paid for the current action of `figure`, or None if no card did."""
    payments = game.part(Hands).payments
    for payment in payments:
        if payment.figure == figure.name and payment.depth == game.depth:
            payments.remove(payment)
            return payment.card
    return None


@on(Acted)
def forget_payments(game: Game, event: Acted) -> None:
    """Drop the payments of an action that has ended, so that an unused card cannot serve a later attack."""
    part = game.part(Hands)
    if part.payments:
        part.payments = [payment for payment in part.payments if payment.depth < game.depth]
