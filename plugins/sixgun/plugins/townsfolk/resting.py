"""The end of a round, when a bystander picks itself up or sees to its gun."""

from sixgun.core import Figure, Game, RoundEnded, on

from .deeds import GUN_CARE, take_first
from .numbers import bystanders
from .state import Town

_CURES = ("recover", "get-up", "shake-off", *GUN_CARE)


def rest(game: Game, figure: Figure) -> None:
    take_first(game, figure, _CURES)


@on(RoundEnded)
def catch_their_breath(game: Game, event: RoundEnded) -> None:
    """One that is roused has turns to do it in."""
    for figure in bystanders(game):
        if game.start_turn(figure) and figure.name not in game.part(Town).roused:
            rest(game, figure)
