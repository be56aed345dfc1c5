"""The action deck's options and saved state: the cards, and the activations in progress."""

from collections import Counter
from typing import Any, Self

from attrs import Factory, define, evolve, field, frozen, validators

from sixgun.core import Deck, Game, Part, Tone

RULE = "UN-20"

_MAX_POINTS, _MAX_COPIES_OF_A_CARD = 20, 200
_COST_VALIDATORS = [validators.ge(1), validators.le(_MAX_POINTS)]


def _check_card_counts(_: object, key: Any, counts: tuple[int, ...]) -> None:
    if len(counts) > _MAX_POINTS:
        raise ValueError(f"cards give at most {_MAX_POINTS} points, so list no more counts than that")
    if not all(0 <= count <= _MAX_COPIES_OF_A_CARD for count in counts):
        raise ValueError(f"each count of cards must be from 0 to {_MAX_COPIES_OF_A_CARD}")
    if sum(count > 0 for count in counts) < 2:
        raise ValueError("the deck needs cards of two values at least, or no side could win the draw")


@frozen
class Options:
    """The `[options]` of action_deck.toml."""

    cards: tuple[int, ...] = field(validator=_check_card_counts)
    """How many cards give 1 point, how many give 2 points, and so on."""
    repeat_cost: int = field(validator=_COST_VALIDATORS)
    """The points that an action costs if the figure has already taken that sort of action."""

    @property
    def pack(self) -> list[str]:
        """Every card of a full deck. A card is its number of points, as a string."""
        return [str(points) for points, count in enumerate(self.cards, 1) for _ in range(count)]


@define
class Activation:
    """A figure's turn in progress. `figure` is its name, and `card` the points on the card that it drew."""

    figure: str = ""
    card: int = 0
    points: int = 0
    """The action points that the figure has left to spend."""
    done: list[str] = Factory(list)
    """The sorts of action that the figure has taken, which cost more to repeat."""
    choosing: bool = False
    """True between actions. What happens during an action, such as a reaction, costs no points."""


@define
class Cards(Part):
    """The saved state of the action deck. Cards are drawn face up, so nothing here is secret."""

    deck: Deck = Factory(Deck)
    order: list[str] = Factory(list)
    """Internal. The sides in order of play, the next side first. It is empty until the initiative is drawn.
    """
    under_way: list[Activation] = Factory(list)
    """Internal. The activations in progress. An activation that interrupts another comes after it."""

    def seen_by(self, side: str) -> Self:
        return evolve(self)

    def without(self, concealed: list[str]) -> Self:
        return evolve(self, under_way=[each for each in self.under_way if each.figure not in concealed])

    def describe(self) -> list[str]:
        left = Counter(map(int, self.to_come()))
        counts = ", ".join(f"{left[points]} worth {points}" for points in sorted(left))
        return [f"Left in the action deck: {counts}."] if left else []

    def faults(self, game: Game) -> list[str]:
        whole = Counter(self.deck.cards + self.deck.discards) == Counter(game.options(Options).pack)
        return [] if whole or not game.state.round else ["the action deck has gained or lost a card"]

    def to_come(self) -> list[str]:
        """Return the cards from which the next card will be drawn."""
        return self.deck.cards or self.deck.discards


def draw_card(game: Game, why: str) -> int:
    """Draw and discard an action card, and return its points. `why` labels the draw in the log."""
    deck = game.part(Cards).deck
    if not deck.cards:
        game.say("The action deck is shuffled.", rule=RULE, tone=Tone.DETAIL)
    card = deck.draw(game, why)
    deck.discards.append(card)
    return int(card)


def format_points(points: int) -> str:
    """Return a number of points in words, such as `1 point` or `3 points`."""
    return f"{points} point{'s' * (points != 1)}"
