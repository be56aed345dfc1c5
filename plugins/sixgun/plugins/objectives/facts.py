"""The facts about zones, tokens and locks that a house rule's `when` can test."""

from sixgun.core import Figure, Game, normalise

from .definitions import Definitions
from .state import ObjectivesState
from .zones import is_in

Names = tuple[str, ...]


def zone(game: Game, figure: Figure, value: Names) -> bool:
    """Of a figure: an open zone that it is in."""
    return any(
        normalise(name) in value and is_in(game, figure, name) for name in game.options(Definitions).zones
    )


def token(game: Game, figure: Figure) -> list[str]:
    """Of a figure: a token that it carries."""
    return [
        game.options(Definitions).tokens[name].sort
        for name in game.part(ObjectivesState).carried_by(figure.name)
    ]


def tokens_left(game: Game) -> int:
    """How many tokens have yet to be delivered or carried off."""
    state = game.part(ObjectivesState)
    gone = sum(game.figures[bearer].gone for bearer in state.bearers.values())
    return len(game.options(Definitions).tokens) - len(state.delivered) - gone


def lock(game: Game) -> list[str]:
    """A lock that is still shut."""
    return list(game.part(ObjectivesState).locked)


ALL = (zone, token, tokens_left, lock)
"""Every fact of this module, for the manifest."""
