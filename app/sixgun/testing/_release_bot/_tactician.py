"""The bot that plays to win. It knows no plugin: it adds up what they say in `appraise`."""

from math import inf

from sixgun.core import BROKEN, Answer, Decision, Figure, Kind, Offer, Option, Point, View
from sixgun.table._internal import spots

from ._errand import progress
from ._ground import Ground
from ._stream import Stream

_NOT_WORTH_A_THOUGHT = -1.0
_TOO_GOOD_TO_WALK_FROM = 0.35
_ANY_ATTACK = 0.02
_SOME_MOVE = 0.1
_WHIM = 0.004
_BID = "Which card do you bid for the initiative?"


class Tactician:
    """Takes the option that the plugins think best, and judges for itself where a move should end."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._grounds: dict[str, Ground] = {}

    def decide(self, view: View, decision: Decision) -> Answer:
        if decision.prompt == _BID:  # the release had no estimate for a bid, beyond the order of the cards
            return Answer()
        options, thought = decision.options, _Thought(view, self._grounds)
        weighed: list[tuple[int, float, Point | None]] = [
            (index, thought.worth(option), None)
            for index, option in enumerate(options)
            if option.where is None
        ]
        if len(weighed) < len(options):
            settled = any(worth >= _TOO_GOOD_TO_WALK_FROM for _, worth, _ in weighed)
            for index, option in enumerate(options):
                if option.where and (placed := thought.best_point(option, settled)):
                    weighed.append((index, *placed))
        stream = Stream(self._seed, decision)
        best, choice, place = -inf, 0, None
        for index, worth, point in weighed:
            if index and worth and worth + _WHIM > best:  # a whim settles ties, but not against doing nothing
                worth += _WHIM * stream.random()
            if worth > best:
                best, choice, place = worth, index, point
        return Answer(choice, place)


class _Thought:
    """The weighing of one decision, which looks at each figure's turn and ground only once."""

    def __init__(self, view: View, earlier: dict[str, Ground]) -> None:
        self._view, self._earlier = view, earlier
        self._turns: dict[Figure, float] = {}
        self._grounds: dict[Figure, Ground] = {}

    def worth(self, option: Option) -> float:
        """Of an option that needs no point."""
        view = self._view
        worth = view.worth(option)
        if option.grants_turn and option.figure and worth > _NOT_WORTH_A_THOUGHT:
            return worth + self._turn(option.figure)
        if isinstance(option, Offer):
            if option.attack:
                return (worth + _ANY_ATTACK) * _prize(view, option.figure, option.attack.target)
            if not view.mapped and option.kind is Kind.MOVE:
                return worth + _SOME_MOVE
        return worth

    def best_point(self, option: Option, settled: bool) -> tuple[float, Point] | None:
        """A bot that has `settled` on something good looks at no move that lacks a reason."""
        view, figure = self._view, option.figure
        moves = option.where is not None and option.where.purpose == "move"
        dull = view.worth(option) <= 0
        if settled and moves and dull and not (figure and view.goals(figure)):
            return None
        best = None
        for spot in spots(view, option, few=dull):
            gain = 0.0
            if moves and figure and figure.at:
                gain = self._ground(figure).gain(option, spot) + progress(view, figure, spot)
            worth = view.worth(option, spot.point) + gain
            if best is None or worth > best[0]:
                best = (worth, spot.point)
        return best

    def _turn(self, figure: Figure) -> float:
        if figure not in self._turns:
            worths = [_SOME_MOVE if o.where else self.worth(o) for o in self._view.offers(figure)]
            self._turns[figure] = max(worths, default=0.0)
        return self._turns[figure]

    def _ground(self, figure: Figure) -> Ground:
        if figure not in self._grounds:
            ground = Ground(self._view, figure, self._earlier.get(figure.name))
            self._grounds[figure] = self._earlier[figure.name] = ground
        return self._grounds[figure]


def _prize(view: View, attacker: Figure, target: Figure) -> float:
    """Finish off the hurt, and waste little on those who have given up."""
    if not view.hostile(attacker, target):
        return 0.0
    return 0.05 if BROKEN in target.conditions else 1.0 + 0.1 * min(3, len(target.wounds))
