"""Lets bystanders recover from a condition, or ready a gun, at the end of each round."""

from sixgun.core import Figure, Game, RoundEnded, on

from .numbers import bystanders
from .reactions import GUN_ACTIONS, take_first
from .state import TownsfolkState

_RECOVERY_ACTIONS = ("recover", "get-up", "shake-off", *GUN_ACTIONS)


def recover(game: Game, figure: Figure) -> None:
    take_first(game, figure, _RECOVERY_ACTIONS)


@on(RoundEnded)
def recover_at_round_end(game: Game, event: RoundEnded) -> None:
    """Let each calm bystander recover. A roused bystander recovers in its own turns instead."""
    for figure in bystanders(game):
        if game.start_turn(figure) and figure.name not in game.part(TownsfolkState).roused:
            recover(game, figure)
