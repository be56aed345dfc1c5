"""`RandomBot`, which chooses at random and so exercises every rule."""

from sixgun.core import Answer, Decision, View

from . import Ground
from ._rng import DecisionRng


class RandomBot:
    """Takes any option, and any point within reach, with equal chance.

    `seed` is the game's seed, which fixes the bot's choices.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def decide(self, view: View, decision: Decision) -> Answer:
        """Return a random answer to `decision`. `view` is the game as the deciding side sees it."""
        rng = DecisionRng(self._seed, decision)
        index = rng.below(len(decision.options))
        option = decision.options[index]
        if option.where is None:
            return Answer(index)
        ground, at = Ground(view), option.figure.at if option.figure else None
        if at and not option.where.points:
            span = 2 * ground.reach(option)
            east, north = (rng.random() - 0.5) * span, (rng.random() - 0.5) * span
            point = (round(at[0] + east, 2), round(at[1] + north, 2))
            if option.where.allows is None or option.where.allows(point):
                return Answer(index, point)
        found = ground.spots(option)
        return Answer(index, found[rng.below(len(found))].point) if found else Answer()
