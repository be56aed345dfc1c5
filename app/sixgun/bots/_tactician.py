"""`Tactician`, the default bot. It names no plugin, and adds up the plugins' `appraise` estimates."""

from math import inf

from sixgun.core import (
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
from ._assessment import Assessment
from ._goal_progress import goal_progress, goals_to_serve
from ._moves import MoveScorer
from ._rng import DecisionRng
from ._shortlist import shortlist, target_of
from ._threat import SHORT_MOVE_INCHES
from ._weights import Weights, weights_for

_LOOK_AHEAD_ABOVE_WORTH = -0.7
"""An option that grants a turn gains that turn's worth only if the option's own worth is above this."""
_ATTACK_BONUS = 0.02
"""The worth, in expected hits, that is added to every attack, so that a poor shot beats passing."""
_REAL_TABLE_MOVE_WORTH = 0.1
"""The worth, in expected hits, of a move where there is no map to judge it by."""
_TIE_BREAK_NOISE = 0.004
"""The most random worth that is added to an option to break ties."""


class Tactician:
    """Takes the option that the plugins think best, and judges for itself where a move should end.

    `seed` is the game's seed, which fixes how the bot breaks ties.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def decide(self, view: View, decision: Decision) -> Answer:
        """Return the best-scoring answer to `decision`. `view` is the game as its side sees it."""
        weighed = _OptionScorer(view, self._weights_under(view), decision).weighed()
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

    def _weights_under(self, view: View) -> Weights:
        return weights_for(view)


class _OptionScorer:
    """Scores the options of one decision, caching the work that is done for each figure."""

    def __init__(self, view: View, weights: Weights, decision: Decision) -> None:
        self._view, self._weights, self._decision = view, weights, decision
        self._assessment = Assessment(view, weights)
        window = decision.window
        self._attacker = window.figure if window and window.attack else None
        """The figure whose attack is being reacted to."""
        self._turns: dict[Figure, float] = {}
        self._scorers: dict[Figure, MoveScorer] = {}

    def weighed(self) -> list[tuple[int, float, Point | None]]:
        """Return the index and worth of each option that is worth weighing, and its point if it needs one."""
        options, reacting = shortlist(self._view, self._decision.options), self._decision.window is not None
        weighed: list[tuple[int, float, Point | None]] = [
            (index, self._worth(option, reacting), None) for index, option in options if option.where is None
        ]
        if len(weighed) < len(options):
            best = max([worth for _, worth, _ in weighed], default=-inf)
            for index, option in sorted((each for each in options if each[1].where), key=self._precedence):
                if placed := self._best_point(option, best):
                    weighed.append((index, *placed))
                    best = max(best, placed[0])
        return weighed

    def _precedence(self, indexed: tuple[int, Option]) -> tuple[float, bool]:
        """Return a key that puts the likeliest moves first, since a good one spares weighing the rest."""
        option = indexed[1]
        return -self._assessment.strength(option.figure) if option.figure else 0.0, not _may_shoot(option)

    def _worth(self, option: Option, reacting: bool = False) -> float:
        """Return the worth of an option that needs no point."""
        view, weights = self._view, self._weights
        worth = view.worth(option)
        if option.grants_turn and option.figure:
            if reacting:
                worth += weights.spend_cards if self._attacker else -weights.hold_cards
            return worth + self._best_turn_worth(option.figure) if worth > _LOOK_AHEAD_ABOVE_WORTH else worth
        if not isinstance(option, Offer):
            return worth
        if attack := option.attack:
            if not worth and _is_hopeless_shot(view, attack):
                return 0.0
            if worth > 0:
                worth = self._attack_worth(option, attack, worth) - weights.hold_reaction * reacting
            return (worth + _ATTACK_BONUS) * self._target_weight(option.figure, attack.target)
        if worth > 0 and (name := target_of(option)) and (target := self._assessment.figure(name)):
            return worth * weights.aim * self._target_weight(option.figure, target)
        return worth + _REAL_TABLE_MOVE_WORTH if not view.mapped and option.kind is Kind.MOVE else worth

    def _attack_worth(self, offer: Offer, attack: Attack, hits: float) -> float:
        weights = self._weights
        if "blazing" in attack.tags:
            hits *= weights.rapid_fire
        if (attack.target is self._attacker or "forestalls" in offer.tags) and attack.target.able:
            hits *= 1 + weights.forestalling
        if attack.situation.cover.hard:
            hits *= weights.hard_cover
        return hits

    def _target_weight(self, attacker: Figure, target: Figure) -> float:
        return self._assessment.weight(target) if self._view.hostile(attacker, target) else 0.0

    def _best_point(self, option: Option, best: float) -> tuple[float, Point] | None:
        """Return the worth and location of the best point for `option`, or None if there is none.

        If the `best` worth so far is enough, a move that has no worth of its own and no goal is skipped.
        """
        view, figure = self._view, option.figure
        moves = option.where is not None and option.where.purpose == "move"
        no_worth = view.worth(option) <= 0
        if moves and no_worth and self._is_content(option, best) and not (figure and view.goals(figure)):
            return None
        ground = Ground(view)
        spots = ground.spots(option, few=no_worth)
        gains = [0.0] * len(spots)
        if moves and figure and figure.at:
            scorer, goals = self._move_scorer(figure), goals_to_serve(ground, figure)
            spots += scorer.own_spots(option)
            gains = [
                scorer.gain(option, spot) + self._weights.goals * goal_progress(goals, figure.at, spot)
                for spot in spots
            ]
        rated = [(view.worth(option, s.point) + gain, s.point) for s, gain in zip(spots, gains, strict=True)]
        walks = moves and figure and not figure.carried_by
        for worth, point in sorted(rated, key=lambda each: -each[0]):
            if not (walks and worth + _TIE_BREAK_NOISE > best and ground.is_barred(option, point)):
                return worth, point
        return None

    def _is_content(self, move: Option, best: float) -> bool:
        """Return whether an option worth `best` is so good that `move` is unlikely to be better."""
        if best >= self._weights.content:
            return True
        if best < self._weights.content / 2 or _may_shoot(move) or not (move.figure and move.figure.at):
            return False
        is_short = (reach := Ground(self._view).reach(move)) < SHORT_MOVE_INCHES / 2
        return is_short and self._move_scorer(move.figure).here.nearest > 2 * reach

    def _best_turn_worth(self, figure: Figure) -> float:
        """Return the worth of the best action that `figure` could take if given a turn."""
        if figure not in self._turns:
            offers = shortlist(self._view, self._view.offers(figure))
            worths = [self._weights.turn_move if offer.where else self._worth(offer) for _, offer in offers]
            self._turns[figure] = max(worths, default=0.0)
        return self._turns[figure]

    def _move_scorer(self, figure: Figure) -> MoveScorer:
        if figure not in self._scorers:
            self._scorers[figure] = MoveScorer(self._view, self._weights, figure, self._assessment)
        return self._scorers[figure]


def _may_shoot(move: Option) -> bool:
    """Return whether a shot could end the move, or follow it at once."""
    return isinstance(move, Offer) and ("then-shoot" in move.tags or "shot-to-spare" in move.tags)


def _is_hopeless_shot(view: View, attack: Attack) -> bool:
    """Return whether an attack of no worth is a shot with no chance, and not one that nobody estimates."""
    if attack.kind is not Kind.SHOOT or attack.situation.sight is not Sight.CLEAR:
        return False
    class_, weapon = attack.attacker.class_, attack.weapon.name
    return view.worth(Threat(class_=class_, weapon=weapon, kind=Kind.SHOOT, situation=Situation(1.0))) > 0
