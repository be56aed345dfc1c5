"""The deck, and what is left of an activation."""

from collections import Counter
from typing import Any, Self

from attrs import Factory, define, evolve, field, frozen, validators

from sixgun.core import Deck, Game, Part, Tone

RULE = "UN-20"

_MOST_POINTS, _MOST_OF_A_CARD = 20, 200
_COST = [validators.ge(1), validators.le(_MOST_POINTS)]


def _a_deck(_: object, key: Any, counts: tuple[int, ...]) -> None:
    if len(counts) > _MOST_POINTS:
        raise ValueError(f"cards give at most {_MOST_POINTS} points, so list no more counts than that")
    if not all(0 <= count <= _MOST_OF_A_CARD for count in counts):
        raise ValueError(f"each count of cards must be from 0 to {_MOST_OF_A_CARD}")
    if sum(count > 0 for count in counts) < 2:
        raise ValueError("the deck needs cards of two values at least, or no side could win the draw")


@frozen
class Options:
    cards: tuple[int, ...] = field(validator=_a_deck)
    repeat_cost: int = field(validator=_COST)

    @property
    def pack(self) -> list[str]:
        return [str(points) for points, count in enumerate(self.cards, 1) for _ in range(count)]


@define
class Activation:
    figure: str = ""
    card: int = 0
    points: int = 0
    """Those that it has still to spend."""
    done: list[str] = Factory(list)
    """What it would cost more to do again."""
    choosing: bool = False
    """It is between actions. Whatever happens during one, such as a reaction, is not charged for."""


@define
class Cards(Part):
    """A card goes face up on the discards as it is drawn, so nothing here is secret."""

    deck: Deck = Factory(Deck)
    order: list[str] = Factory(list)
    """Internal. The sides, from the one whose turn is next. It is empty until the round's draw is made."""
    under_way: list[Activation] = Factory(list)
    """Internal. One activation can interrupt another, and is then the last."""

    def seen_by(self, side: str) -> Self:
        return evolve(self)

    def describe(self) -> list[str]:
        left = Counter(map(int, self.to_come()))
        counts = ", ".join(f"{left[points]} worth {points}" for points in sorted(left))
        return [f"Left in the action deck: {counts}."] if left else []

    def faults(self, game: Game) -> list[str]:
        whole = Counter(self.deck.cards + self.deck.discards) == Counter(game.options(Options).pack)
        return [] if whole or not game.state.round else ["the action deck has gained or lost a card"]

    def to_come(self) -> list[str]:
        """The cards from which the next will be drawn."""
        return self.deck.cards or self.deck.discards


def draw_card(game: Game, why: str) -> int:
    """Turn up an action card, and give its points."""
    deck = game.part(Cards).deck
    if not deck.cards:
        game.say("The action deck is shuffled.", rule=RULE, tone=Tone.DETAIL)
    card = deck.draw(game, why)
    deck.discards.append(card)
    return int(card)


def in_points(points: int) -> str:
    return f"{points} point{'s' * (points != 1)}"
