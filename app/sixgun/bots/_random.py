"""The bot that tries everything."""

from sixgun.core import Answer, Decision, View
from sixgun.table._internal import reach_of, spots

from ._stream import Stream


class RandomBot:
    """Takes any option, and any point within reach, with equal chance."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def decide(self, view: View, decision: Decision) -> Answer:
        stream = Stream(self._seed, decision)
        index = stream.below(len(decision.options))
        option = decision.options[index]
        if option.where is None:
            return Answer(index)
        at = option.figure.at if option.figure else None
        if at and not option.where.points:
            span = 2 * reach_of(option)
            east, north = (stream.random() - 0.5) * span, (stream.random() - 0.5) * span
            point = (round(at[0] + east, 2), round(at[1] + north, 2))
            if option.where.allows is None or option.where.allows(point):
                return Answer(index, point)
        found = spots(view, option)
        return Answer(index, found[stream.below(len(found))].point) if found else Answer()
