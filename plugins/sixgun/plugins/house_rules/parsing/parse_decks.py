"""Parses a file's `[decks.NAME]`, whose cards are held in hand, and writes its rulebook text."""

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen, validators

from sixgun.core import InputError, Ruleset, Side, listing, look_up, normalise, structure

from ..grammar.known_names import Words
from .parse_counters import shown_name

MOST_IN_HAND = 50


@frozen(kw_only=True)
class WrittenDeck:
    """One of a file's `[decks.NAME]`, as written."""

    deal: int = field(default=0, validator=[validators.ge(0), validators.le(MOST_IN_HAND)])
    most: int | None = field(
        default=None, validator=validators.optional([validators.ge(1), validators.le(MOST_IN_HAND)])
    )
    sides: tuple[str, ...] | None = None
    description: str = ""


@frozen(kw_only=True)
class CustomDeck:
    """A parsed deck. Its cards are the `[[cards]]` that name it."""

    key: str
    """The normalised name."""
    name: str
    """The name as players read it."""
    deal: int
    """How many cards each side is dealt as the game starts."""
    most: int | None
    """The most cards that a side may hold."""
    sides: tuple[str, ...] | None
    """The normalised names of the sides that use the deck. With None, all that are not neutral do."""
    words: str
    """The rulebook text."""

    @property
    def id(self) -> str:
        """The deck's name in the rulebook, which leaves its plain name free for a rule."""
        return f"{self.name} (deck)"

    def is_for(self, side: Side) -> bool:
        """Return whether `side` is dealt cards from the deck, and may draw them."""
        return normalise(side.name) in self.sides if self.sides else not side.neutral


def some_cards(count: int) -> str:
    """Return `1 card`, `2 cards` or `no cards`."""
    return "1 card" if count == 1 else f"{count or 'no'} cards"


def read_deck(name: str, data: Mapping[str, Any], words: Words) -> CustomDeck:
    written = structure(WrittenDeck, data)
    if written.most and written.deal > written.most:
        raise InputError(f"it is more than `most`, which is {written.most}", place="deal")
    sides = None
    if written.sides is not None:
        try:
            sides = words.several("side", written.sides)
        except InputError as error:
            raise error.under("sides") from None
    users = f"It is for {listing(written.sides or ['the sides that are not neutral'])}. "
    dealt = f"Deal {some_cards(written.deal)} to each. "
    limit = f"A side with more than {some_cards(written.most or 0)} discards the excess. "
    text = (
        f"{users}{dealt * bool(written.deal)}Hands are secret. {limit * bool(written.most)}"
        "A side draws once, however many of its figures a rule falls on. "
        "When the deck runs out, the discards are shuffled to make a new one."
    )
    return CustomDeck(
        key=normalise(name),
        name=shown_name(name),
        deal=written.deal,
        most=written.most,
        sides=sides,
        words=written.description.strip() or text,
    )


def find_deck(rules: Ruleset, name: str) -> str:
    """Check the name of a deck while the rules are still being read, and return it as players read it."""
    if not (names := [item.name for item in rules.items("decks")]):
        raise InputError(f"there is no deck {name!r}; a [decks.NAME] table makes one")
    return shown_name(look_up("deck", name, names))
