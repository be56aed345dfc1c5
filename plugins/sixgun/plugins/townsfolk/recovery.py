"""Lets bystanders recover from a condition, or ready a gun, at the end of each round."""

from sixgun.core import Game, RoundEnded, on

from .numbers import bystanders
from .reactions import recover
from .state import TownsfolkState


@on(RoundEnded)
def recover_at_round_end(game: Game, event: RoundEnded) -> None:
    """Let each calm bystander recover. A roused bystander recovers in its own turns instead."""
    for figure in bystanders(game):
        if game.start_turn(figure) and figure.name not in game.part(TownsfolkState).roused:
            recover(game, figure)
