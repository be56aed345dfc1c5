"""What the cards are called, and where those that are out of the deck lie."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from attrs import Factory, define

from sixgun.core import Deck, Game, Part, listing, title

from .numbers import Options

JOKER = "the Joker"
_OWN = "'s card"


def figure_card(name: str) -> str:
    return name + _OWN


def action_card(class_: str) -> str:
    return f"the {title(class_)} action card"


def spoken(classes: Sequence[str]) -> str:
    """`the Gunman and Legend action cards`."""
    return f"the {listing(map(title, classes))} action card{'s' if len(classes) > 1 else ''}"


def the_deck(game: Game) -> Deck:
    if game.state.turn_deck is None:
        game.state.turn_deck = Deck()
    return game.state.turn_deck


@define
class Cards(Part):
    """An action card is known here by its class."""

    dealt: list[str] = Factory(list)
    """The figures that have cards in the deck or its discards."""
    face_up: list[str] = Factory(list)
    held: dict[str, list[str]] = Factory(dict)
    """Each side's action cards, the lowest first. A side that holds none is left out."""
    playing: list[str] = Factory(list)
    """The action cards whose turns are under way, the latest last."""
    jokers: int = 0
    """How many have come up this round."""
    deploying: bool = False
    """Play has yet to start."""
    unplaced: list[str] = Factory(list)

    def owner(self, card: str) -> str | None:
        """The figure whose card this is."""
        name = card.removesuffix(_OWN)
        return name if name != card and name in self.dealt else None

    def seen_by(self, side: str) -> Self:
        return type(self)(
            face_up=list(self.face_up),
            held={holder: list(classes) for holder, classes in self.held.items()},
            jokers=self.jokers,
            deploying=self.deploying,
            unplaced=list(self.unplaced),
        )

    def faults(self, game: Game) -> list[str]:
        options, deck = game.options(Options), the_deck(game)
        out = [*self.face_up, *(class_ for hand in self.held.values() for class_ in hand)]
        found = Counter([*deck.cards, *deck.discards, *map(action_card, out)])
        wanted = Counter([JOKER] * options.jokers)
        wanted.update([action_card(class_) for class_ in options.action_cards] * options.action_card_sets)
        wanted.update([figure_card(name) for name in self.dealt] * options.cards_per_figure)
        own = dict.fromkeys([*wanted, *(card for card in found if card.endswith(_OWN))])
        return [f"{found[c]} of {c}, not {wanted[c]}" for c in own if found[c] != wanted[c]]

    def describe(self) -> list[str]:
        lines = [f"Held by {side}: {spoken(classes)}." for side, classes in self.held.items()]
        if self.face_up:
            lines.append(f"Face up: {spoken(self.face_up)}.")
        if self.jokers:
            lines.append(f"Jokers so far this round: {self.jokers}.")
        if self.unplaced:
            lines.append(f"Still to be placed: {listing(self.unplaced)}.")
        return lines
