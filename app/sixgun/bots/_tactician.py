"""The bot that plays to win. It knows no plugin: it adds up what they say in `appraise`."""

from sixgun.core import BROKEN, Answer, Decision, Figure, Kind, Offer, Option, Point, View
from sixgun.table import Spot, spots

from ._ground import Ground
from ._stream import Stream

_NOT_WORTH_A_THOUGHT = -1.0
_ANY_ATTACK = 0.02
_SOME_MOVE = 0.1
_WHIM = 0.004


class Tactician:
    """Takes the option that the plugins think best, and judges for itself where a move should end."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def decide(self, view: View, decision: Decision) -> Answer:
        stream = Stream(self._seed, decision.serial)
        thought = _Thought(view)
        best, answer = float("-inf"), Answer()
        for index, option in enumerate(decision.options):
            worth, point = thought.weigh(option)
            if index and worth:  # a whim settles ties, but never upsets a default that is as good
                worth += _WHIM * stream.random()
            if worth > best:
                best, answer = worth, Answer(index, point)
        return answer


class _Thought:
    """One decision's worth of thinking."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._grounds: dict[Figure, Ground] = {}

    def weigh(self, option: Option) -> tuple[float, Point | None]:
        """What an option is worth, at the best of its points if it has any."""
        if option.where is None:
            return self._plain(option), None
        weighed = [(self._at(option, spot), spot.point) for spot in spots(self._view, option, bearings=False)]
        return max(weighed, key=lambda pair: pair[0], default=(float("-inf"), None))

    def _plain(self, option: Option) -> float:
        worth = self._view.worth(option)
        if isinstance(option, Offer) and option.attack:
            return (worth + _ANY_ATTACK) * self._prize(option.figure, option.attack.target)
        if option.grants_turn and option.figure and worth > _NOT_WORTH_A_THOUGHT:
            offered = self._view.offers(option.figure)
            return worth + max((_SOME_MOVE if o.where else self._plain(o) for o in offered), default=0.0)
        if isinstance(option, Offer) and option.kind is Kind.MOVE and not self._view.mapped:
            return worth + _SOME_MOVE
        return worth

    def _at(self, option: Option, spot: Spot) -> float:
        worth = self._view.worth(option, spot.point)
        figure = option.figure
        if figure and figure.at and option.where and option.where.purpose == "move":
            if figure not in self._grounds:
                self._grounds[figure] = Ground(self._view, figure)
            worth += self._grounds[figure].gain(option, spot)
        return worth

    def _prize(self, attacker: Figure, target: Figure) -> float:
        """Finish off the hurt, and waste little on those who have given up."""
        if not self._view.hostile(attacker, target):
            return -1.0
        return 0.05 if BROKEN in target.conditions else 1.0 + 0.1 * min(3, len(target.wounds))
