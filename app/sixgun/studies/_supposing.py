"""`supposing`, a context in which an attack can be tried for its odds without being narrated."""

import contextlib
from collections import Counter
from collections.abc import Iterator

from sixgun.core import Game


@contextlib.contextmanager
def supposing(game: Game) -> Iterator[None]:
    """Turn off narration, tallies and reactions for a `with` block, and set aside any volley under way.

    Afterwards the game's own attributes are restored, including `chance` and `decide`. The caller must
    undo any change that it makes inside the game's state.
    """
    before = dict(vars(game))
    game.supposed, game.listener, game.tally, game._fallen = True, None, Counter(), None
    try:
        yield
    finally:
        vars(game).update(before)
