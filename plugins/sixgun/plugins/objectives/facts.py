"""What house rules can ask about zones, tokens and locks."""

from sixgun.core import Figure, Game, normalise

from .plan import Plan
from .state import Stakes
from .zones import is_in

Names = tuple[str, ...]


def zone(game: Game, figure: Figure, value: Names) -> bool:
    """Of a figure: an open zone that it is in."""
    return any(normalise(name) in value and is_in(game, figure, name) for name in game.options(Plan).zones)


def token(game: Game, figure: Figure) -> list[str]:
    """Of a figure: a token that it carries."""
    return [game.options(Plan).tokens[name].sort for name in game.part(Stakes).carried_by(figure.name)]


def tokens_left(game: Game) -> int:
    """How many tokens have yet to be delivered or carried off."""
    stakes = game.part(Stakes)
    gone = sum(game.figures[bearer].gone for bearer in stakes.bearers.values())
    return len(game.options(Plan).tokens) - len(stakes.delivered) - gone


def lock(game: Game) -> list[str]:
    """A lock that is still shut."""
    return list(game.part(Stakes).locked)


ALL = (zone, token, tokens_left, lock)
