"""The names of the cards, and the saved state of the cards that are outside the deck."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from attrs import Factory, define, evolve

from sixgun.core import Deck, Game, Part, listing, title

from .numbers import Options

JOKER = "the Joker"
_FIGURE_CARD_SUFFIX = "'s card"


def figure_card_name(name: str) -> str:
    """Return the card of the figure called `name`, as `CardTurned` and `State.turn_deck` have it."""
    return name + _FIGURE_CARD_SUFFIX


def action_card_name(class_: str) -> str:
    """Return the action card of `class_`, as `CardTurned` and `State.turn_deck` have it."""
    return f"the {title(class_)} action card"


def describe_action_cards(classes: Sequence[str]) -> str:
    """Return these classes' action cards in words, such as `the Gunman and Legend action cards`."""
    return f"the {listing(map(title, classes))} action card{'s' if len(classes) > 1 else ''}"


def turn_deck(game: Game) -> Deck:
    """Return the game's turn deck, after making an empty one if there is none."""
    if game.state.turn_deck is None:
        game.state.turn_deck = Deck()
    return game.state.turn_deck


@define
class Cards(Part):
    """The plugin's saved state. Each action card is stored as the name of its class."""

    dealt: list[str] = Factory(list)
    """The figures that have cards in the deck or its discards."""
    face_up: list[str] = Factory(list)
    """The action cards that have come up and are not yet claimed."""
    held: dict[str, list[str]] = Factory(dict)
    """Each side's action cards, the lowest first. A side that holds none is left out."""
    playing: list[str] = Factory(list)
    """The action cards whose turns are under way, the latest last."""
    interrupted: list[str | None] = Factory(list)
    """For each card in `playing`, the figure whose attack it has interrupted, if any."""
    jokers: int = 0
    """How many Jokers have come up this round."""
    deploying: bool = False
    """True during the round in which figures are placed, before play starts."""
    unplaced: list[str] = Factory(list)
    """The figures that are still to be placed on the table."""
    added: list[str] = Factory(list)
    """The action cards that add-ons have put in the deck."""
    seats: list[str] = Factory(list)
    """With a stack for each player: the players, in the order in which they draw this round."""
    drew_last: str | None = None
    """The player who drew the last card, "" for the common stack, or None at the start of a round."""
    booms: list[str] = Factory(list)
    """At a real table, the fuses whose BOOM cards the players have been told to shuffle in."""

    def owner(self, card: str) -> str | None:
        """Return the name of the figure whose card this is, or None for any other card."""
        name = card.removesuffix(_FIGURE_CARD_SUFFIX)
        return name if name != card and name in self.dealt else None

    def seen_by(self, side: str) -> Self:
        return type(self)(
            face_up=list(self.face_up),
            held={holder: list(classes) for holder, classes in self.held.items()},
            jokers=self.jokers,
            deploying=self.deploying,
            unplaced=list(self.unplaced),
            seats=list(self.seats),
        )

    def without(self, concealed: list[str]) -> Self:
        return evolve(self, unplaced=[name for name in self.unplaced if name not in concealed])

    def faults(self, game: Game) -> list[str]:
        options, deck = game.options(Options), turn_deck(game)
        out = [*self.face_up, *(class_ for hand in self.held.values() for class_ in hand)]
        found = Counter([*deck.cards, *deck.discards, *map(action_card_name, out)])
        wanted = Counter([JOKER] * options.jokers)
        wanted.update(
            [action_card_name(class_) for class_ in options.action_cards] * options.action_card_sets
        )
        wanted.update(map(action_card_name, self.added))
        wanted.update([figure_card_name(name) for name in self.dealt] * options.cards_per_figure)
        own = dict.fromkeys([*wanted, *(card for card in found if card.endswith(_FIGURE_CARD_SUFFIX))])
        return [f"{found[c]} of {c}, not {wanted[c]}" for c in own if found[c] != wanted[c]]

    def describe(self) -> list[str]:
        lines = [f"Held by {side}: {describe_action_cards(classes)}." for side, classes in self.held.items()]
        if self.face_up:
            lines.append(f"Face up: {describe_action_cards(self.face_up)}.")
        if self.jokers:
            lines.append(f"Jokers so far this round: {self.jokers}.")
        if self.seats:
            lines.append(f"Order of drawing: {', '.join(self.seats)}, then the common stack.")
        if self.unplaced:
            lines.append(f"Still to be placed: {listing(self.unplaced)}.")
        return lines
