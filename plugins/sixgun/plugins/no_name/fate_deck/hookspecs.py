"""The hook that the Fate Deck adds."""

from collections.abc import Iterable

from sixgun.core import Game, hookspec


@hookspec
def add_action_cards(game: Game) -> Iterable[str] | None:
    """Return a class for each action card to add to the Fate Deck. It is called once, as the game starts.

    The cards are claimed, played and printed as the deck's own are. With `@hookimpl(optionalhook=True)` an
    add-on does not need the Fate Deck, and is simply not asked under another activation provider.
    """
