"""`Tactician`, the default bot. It names no plugin, and adds up the plugins' `appraise` estimates."""

from math import inf

from sixgun.core import (
    BROKEN,
    Answer,
    Attack,
    Decision,
    Figure,
    Kind,
    Offer,
    Option,
    Point,
    Sight,
    Situation,
    Threat,
    View,
)

from . import Ground
from ._goal_progress import goal_progress, goals_to_serve
from ._positions import PositionScorer
from ._rng import DecisionRng
from ._shortlist import shortlist

_LOOK_AHEAD_ABOVE_WORTH = -1.0
"""An option that grants a turn gains that turn's worth only if the option's own worth is above this."""
_WORTH_TO_STAY_PUT = 0.35
"""If an option that needs no move is worth this many expected hits, aimless moves are not scored."""
_ATTACK_BONUS = 0.02
"""The worth, in expected hits, that is added to every attack, so that a poor shot beats passing."""
_DEFAULT_MOVE_WORTH = 0.1
"""The worth, in expected hits, of a move whose destination is not scored."""
_TIE_BREAK_NOISE = 0.004
"""The most random worth that is added to an option to break ties."""


class Tactician:
    """Takes the option that the plugins think best, and judges for itself where a move should end.

    `seed` is the game's seed, which fixes how the bot breaks ties.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._scorers: dict[str, PositionScorer] = {}

    def decide(self, view: View, decision: Decision) -> Answer:
        """Return the best-scoring answer to `decision`. `view` is the game as its side sees it."""
        options, scoring = shortlist(view, decision.options), _OptionScorer(view, self._scorers)
        weighed: list[tuple[int, float, Point | None]] = [
            (index, scoring.worth(option), None) for index, option in options if option.where is None
        ]
        if len(weighed) < len(options):
            has_good_option = any(worth >= _WORTH_TO_STAY_PUT for _, worth, _ in weighed)
            for index, option in options:
                if option.where and (placed := scoring.best_point(option, has_good_option)):
                    weighed.append((index, *placed))
        if not weighed and (figure := decision.options[0].figure):  # no spot is worth going to
            return Answer(0, figure.at)
        rng = DecisionRng(self._seed, decision)
        best, choice, place = -inf, 0, None
        for index, worth, point in weighed:
            # Break ties at random, but add nothing to the default option or to an option of no worth.
            if index and worth and worth + _TIE_BREAK_NOISE > best:
                worth += _TIE_BREAK_NOISE * rng.random()
            if worth > best:
                best, choice, place = worth, index, point
        return Answer(choice, place)


class _OptionScorer:
    """Scores the options of one decision, caching the work that is done for each figure."""

    def __init__(self, view: View, earlier: dict[str, PositionScorer]) -> None:
        self._view, self._earlier = view, earlier
        self._turns: dict[Figure, float] = {}
        self._scorers: dict[Figure, PositionScorer] = {}

    def worth(self, option: Option) -> float:
        """Return the worth of an option that needs no point."""
        view = self._view
        worth = view.worth(option)
        if option.grants_turn and option.figure and worth > _LOOK_AHEAD_ABOVE_WORTH:
            return worth + self._best_turn_worth(option.figure)
        if isinstance(option, Offer):
            if option.attack:
                if not worth and _is_hopeless_shot(view, option.attack):
                    return 0.0
                return (worth + _ATTACK_BONUS) * _target_weight(view, option.figure, option.attack.target)
            if not view.mapped and option.kind is Kind.MOVE:
                return worth + _DEFAULT_MOVE_WORTH
        return worth

    def best_point(self, option: Option, has_good_option: bool) -> tuple[float, Point] | None:
        """Return the worth and location of the best point for `option`, or None if there is none.

        If the bot `has_good_option` already, it skips moves that have no worth of their own and no goal.
        """
        view, figure = self._view, option.figure
        moves = option.where is not None and option.where.purpose == "move"
        no_worth = view.worth(option) <= 0
        if has_good_option and moves and no_worth and not (figure and view.goals(figure)):
            return None
        ground, best = Ground(view), None
        goals = goals_to_serve(ground, figure) if moves and figure else []
        for spot in ground.spots(option, few=no_worth):
            gain = 0.0
            if moves and figure and figure.at:
                gain = self._position_scorer(figure).gain(option, spot) + goal_progress(
                    goals, figure.at, spot
                )
            worth = view.worth(option, spot.point) + gain
            if best is None or worth > best[0]:
                best = (worth, spot.point)
        return best

    def _best_turn_worth(self, figure: Figure) -> float:
        """Return the worth of the best action that `figure` could take if given a turn."""
        if figure not in self._turns:
            offers = shortlist(self._view, self._view.offers(figure))
            worths = [_DEFAULT_MOVE_WORTH if offer.where else self.worth(offer) for _, offer in offers]
            self._turns[figure] = max(worths, default=0.0)
        return self._turns[figure]

    def _position_scorer(self, figure: Figure) -> PositionScorer:
        if figure not in self._scorers:
            scorer = PositionScorer(self._view, figure, self._earlier.get(figure.name))
            self._scorers[figure] = self._earlier[figure.name] = scorer
        return self._scorers[figure]


def _is_hopeless_shot(view: View, attack: Attack) -> bool:
    """Return whether an attack of no worth is a shot with no chance, and not one that nobody estimates."""
    if attack.kind is not Kind.SHOOT or attack.situation.sight is not Sight.CLEAR:
        return False
    class_, weapon = attack.attacker.class_, attack.weapon.name
    return view.worth(Threat(class_=class_, weapon=weapon, kind=Kind.SHOOT, situation=Situation(1.0))) > 0


def _target_weight(view: View, attacker: Figure, target: Figure) -> float:
    """Return a multiplier that favours wounded enemies, and discounts broken enemies and friends."""
    if not view.hostile(attacker, target):
        return 0.0
    return 0.05 if BROKEN in target.conditions else 1.0 + 0.1 * min(3, len(target.wounds))
