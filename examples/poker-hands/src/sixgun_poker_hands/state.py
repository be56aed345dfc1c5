"""The plugin's options, and the saved state of the poker deck and the sides' hands."""

from collections.abc import Iterable
from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Deck, Game, Part, Severity

from .cards import PACK, rank, shown

_ZERO_TO_TEN = validators.and_(validators.ge(0), validators.le(10))
_SEVERITY = validators.instance_of(Severity)


@frozen
class Options:
    deal: int = field(validator=_ZERO_TO_TEN)
    hand_limit: int = field(validator=_ZERO_TO_TEN)
    only_pass_or_fail: bool
    earns: dict[Severity, int] = field(validator=validators.deep_mapping(_SEVERITY, _ZERO_TO_TEN))


@define
class Poker(Part):
    """The poker `deck`, and the cards in each side's hand, keyed in `hands` by the side's name."""

    deck: Deck = Factory(Deck)
    hands: dict[str, list[str]] = Factory(dict)

    def discard(self, side: str, cards: Iterable[str]) -> None:
        """Move `cards` from the hand of the named `side` to the discards."""
        for card in cards:
            self.hands[side].remove(card)
            self.deck.discards.append(card)

    def seen_by(self, side: str) -> Self:
        """Return only the hand of `side`. The deck is left out, since it would reveal the other hands."""
        return type(self)(hands={side: list(self.hands.get(side, ()))})

    def describe(self) -> list[str]:
        return [f"Poker hand: {shown(sorted(hand, key=rank))}." for hand in self.hands.values() if hand]

    def secrets(self, side: str) -> list[str]:
        theirs = [card for holder, hand in self.hands.items() if holder != side for card in hand]
        return [*theirs, *(shown([card]) for card in theirs)]

    def faults(self, game: Game) -> list[str]:
        found = [*self.deck.cards, *self.deck.discards, *(c for hand in self.hands.values() for c in hand)]
        return [] if sorted(found) == sorted(PACK) else ["the poker pack has gained or lost a card"]
