"""Printable custom cards, the numbered cards of the tables that use cards, and counters' tracks."""

from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl, normalise

from .definitions import Definitions
from .parsing.parse_counters import Counter
from .play.cards import deck_name
from .play.counters import count_of

_MOST_BOXES = 20
_BOXES_WITH_NO_LIMIT = 10


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """Yield the cards and tracks to print. Cards for the turn deck are left out if there is none."""
    defined = game.options(Definitions)
    for card in defined.turn_cards if game.state.turn_deck is not None else ():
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
    for card in defined.cards.values():
        if card.deck:
            yield Component(
                "card", card.name, card.words, copies=card.copies, group=defined.decks[card.deck].name
            )
    for counter in defined.counters.values():
        yield from _tracks(game, counter)
    for table in defined.tables.values():
        for number in () if table.die or table.reading else table.totals:
            result = table.row(number).words.partition(": ")[2]
            text = result[0].upper() + result[1:]
            yield Component("card", f"Card {number}", text, group=table.name, emblem=str(number))


def _tracks(game: Game, counter: Counter) -> Iterator[Component]:
    """Yield a track on the sheets for each of a counter's counts, or a card for one that no side may know."""
    if counter.on == "game" and counter.secret:
        yield Component("card", counter.name, counter.words, group="Game master", emblem="lock", seen_by=())
        return
    figures = [f for f in game.figures.values() if f.human or f.name in counter.starts]
    sides = [name for name, side in game.sides.items() if not side.neutral or name in counter.starts]
    for figure, side in (
        [(f, f.side) for f in figures] if counter.on == "figure" else [(None, s) for s in sides]
    ):
        start = count_of(game, counter.key, figure or side)
        boxes = counter.limit or max(start, _BOXES_WITH_NO_LIMIT)
        notes = [
            f"starts at {start}",
            "shared by all sides" * (counter.on == "game"),
            "secret" * counter.secret,
        ]
        yield Component(
            "track",
            counter.name,
            ", ".join(filter(None, notes)),
            copies=min(max(boxes, 1), _MOST_BOXES),
            figure=figure,
            side=None if figure else side,
            seen_by=(side,) if counter.secret else None,
        )
