"""Trying something out in a game, with nobody watching."""

import contextlib
from collections import Counter
from collections.abc import Iterator

from .._engine.game import Game


@contextlib.contextmanager
def supposing(game: Game) -> Iterator[None]:
    """Within this, nothing is narrated or tallied, nobody reacts, and no volley of hits is under way.

    Afterwards the game's own attributes are as they were, `chance` and `decide` among them. The caller
    puts back whatever it changes inside the state.
    """
    before = dict(vars(game))
    game.supposed, game.listener, game.tally, game._fallen = True, None, Counter(), None
    try:
        yield
    finally:
        vars(game).update(before)
