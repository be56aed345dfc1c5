"""Made-up cards, and the numbered cards of a table, to print."""

from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl, normalise

from .book import Book
from .novelties import printed


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """With no turn deck, a die says whether a card comes up, and none is needed."""
    book = game.options(Book)
    for card in book.cards.values() if game.state.turn_deck is not None else ():
        told = tuple(side for side in game.sides if normalise(side) == card.secret)
        yield Component(
            "card",
            card.name,
            card.words,
            copies=card.copies,
            group=f"Secret to {told[0]}" if told else "House rule",
            card=printed(card),
            emblem="horseshoe",
            seen_by=told if card.secret else None,
        )
    for chart in book.charts.values():
        for number in () if chart.die else chart.totals:
            result = chart.row(number).words.partition(": ")[2]
            text = result[0].upper() + result[1:]
            yield Component("card", f"Card {number}", text, group=chart.name, emblem=str(number))
