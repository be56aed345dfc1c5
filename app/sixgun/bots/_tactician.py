"""The bot that plays to win. It knows no plugin: it adds up what they say in `appraise`."""

from sixgun.core import BROKEN, Answer, Decision, Figure, Kind, Offer, Option, Point, View
from sixgun.table import spots

from ._errand import progress
from ._ground import Ground
from ._stream import Stream

_NOT_WORTH_A_THOUGHT = -1.0
_TOO_GOOD_TO_WALK_FROM = 0.35
_ANY_ATTACK = 0.02
_SOME_MOVE = 0.1
_WHIM = 0.004


class Tactician:
    """Takes the option that the plugins think best, and judges for itself where a move should end."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._grounds: dict[str, Ground] = {}

    def decide(self, view: View, decision: Decision) -> Answer:
        options = decision.options
        weighed = {index: (_worth(view, o), None) for index, o in enumerate(options) if o.where is None}
        settled = any(worth >= _TOO_GOOD_TO_WALK_FROM for worth, _ in weighed.values())
        placed = {
            index: self._best_point(view, option)
            for index, option in enumerate(options)
            if option.where and not (settled and option.where.purpose == "move" and _aimless(view, option))
        }
        stream = Stream(self._seed, decision)
        best, answer = float("-inf"), Answer()
        for index, (worth, point) in (*weighed.items(), *placed.items()):
            if index and worth and worth + _WHIM > best:  # a whim settles ties, but not against doing nothing
                worth += _WHIM * stream.random()
            if worth > best:
                best, answer = worth, Answer(index, point)
        return answer

    def _best_point(self, view: View, option: Option) -> tuple[float, Point | None]:
        figure, ground = option.figure, None
        if figure and figure.at and option.where and option.where.purpose == "move":
            ground = self._grounds[figure.name] = Ground(view, figure, self._grounds.get(figure.name))
        weighed = []
        for spot in spots(view, option, few=view.worth(option) <= 0):
            gain = ground.gain(option, spot) + progress(view, figure, spot) if ground and figure else 0.0
            weighed.append((view.worth(option, spot.point) + gain, spot.point))
        return max(weighed, key=lambda pair: pair[0], default=(float("-inf"), None))


def _aimless(view: View, move: Option) -> bool:
    return view.worth(move) <= 0 and not (move.figure and view.goals(move.figure))


def _worth(view: View, option: Option) -> float:
    """Of an option that needs no point."""
    worth = view.worth(option)
    if option.grants_turn and option.figure and worth > _NOT_WORTH_A_THOUGHT:
        offered = view.offers(option.figure)
        return worth + max((_SOME_MOVE if o.where else _worth(view, o) for o in offered), default=0.0)
    if isinstance(option, Offer):
        if option.attack:
            return (worth + _ANY_ATTACK) * _prize(view, option.figure, option.attack.target)
        if option.kind is Kind.MOVE and not view.mapped:
            return worth + _SOME_MOVE
    return worth


def _prize(view: View, attacker: Figure, target: Figure) -> float:
    """Finish off the hurt, and waste little on those who have given up."""
    if not view.hostile(attacker, target):
        return 0.0
    return 0.05 if BROKEN in target.conditions else 1.0 + 0.1 * min(3, len(target.wounds))
