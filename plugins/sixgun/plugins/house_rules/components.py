"""Printable custom cards, and the numbered cards of the tables that use cards."""

from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl, normalise

from .cards import deck_name
from .definitions import Definitions


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """Yield the cards to print. Custom cards are left out if there is no turn deck to put them in."""
    defined = game.options(Definitions)
    for card in defined.cards.values() if game.state.turn_deck is not None else ():
        told = tuple(side for side in game.sides if normalise(side) == card.secret)
        yield Component(
            "card",
            card.name,
            card.words,
            copies=card.copies,
            group=f"Secret to {told[0]}" if told else "House rule",
            card=deck_name(card),
            emblem="horseshoe",
            seen_by=told if card.secret else None,
        )
    for table in defined.tables.values():
        for number in () if table.die else table.totals:
            result = table.row(number).words.partition(": ")[2]
            text = result[0].upper() + result[1:]
            yield Component("card", f"Card {number}", text, group=table.name, emblem=str(number))
