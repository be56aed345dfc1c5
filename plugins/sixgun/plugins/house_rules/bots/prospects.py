"""`Prospects`: what the points and wins of house rules are worth to a bot, where a sure hit is 1."""

import contextlib
import functools
import math
from collections.abc import Iterator, Sequence

from attrs import evolve

from sixgun.core import (
    Acted,
    Attack,
    Attacked,
    AttackEnded,
    Downed,
    Figure,
    Harmed,
    Hit,
    InputError,
    Kind,
    Marker,
    Moment,
    Moved,
    Offer,
    RoundEnded,
    RoundStarted,
    Severity,
    TurnEnded,
    TurnStarted,
    View,
    normalise,
)

from ..parsing.house_rule import HouseRule
from ..play import moments
from ..play.actions import can_take
from ..play.execution import applies
from .known_game import KnownGame, Unknown, known_game
from .stakes import PREPARING, Chance, Stakes, chances, stakes_of

_WIN_WORTH = 2.0
_BEST_AWARD_WORTH = 0.8
"""The worth of the largest award of points. A smaller one's falls as the square root, so it still counts."""
_REPEATS = (1, 2, 4, 8, 16, 32)
"""How many times an effect is supposed to happen, in looking for the count at which it pays."""
_ROUTINE_EVENTS = tuple(e.type for e in (RoundStarted, RoundEnded, TurnStarted, TurnEnded, Moved, Acted))
"""The events that come round whatever a figure does."""
_ATTACK_EVENTS = tuple(e.type for e in (Attacked, AttackEnded, Downed, Harmed))
_CHANCE_BY_SEVERITY = {Severity.GRAZE: 0.1, Severity.LIGHT: 0.15, Severity.SERIOUS: 0.1, Severity.DEAD: 0.05}
"""Roughly how often an attack does each kind of harm."""
_CHANCE_OF_A_HIT, _CHANCE_OF_FELLING, _CHANCE_OF_A_CARD = 0.4, 0.25, 0.5


class Prospects:
    """What the house rules in `stakes` promise the side that has `view`.

    With `later`, they are tried on that game, in which a change is supposed, and no further change is.
    """

    def __init__(self, view: View, stakes: Stakes, later: KnownGame | None = None) -> None:
        self._view, self._stakes, self._later = view, stakes, later
        self._gains: dict[str, list[tuple[Marker, float]]] = {}
        self._any_action: dict[str, float] = {}
        """What each figure scores by acting, whatever the action."""
        self._offers: dict[Offer, float] = {}

    @functools.cached_property
    def game(self) -> KnownGame:
        """The game on which the rules are tried."""
        return self._later or known_game(self._view)

    def depend_on(self, event: str | None) -> bool:
        """Return whether an event of this `type` can score; or with None, whether standing anywhere can."""
        stakes = self._stakes
        if event:
            return event in stakes.rules
        return bool(stakes.actions or stakes.cards) or not stakes.rules.keys().isdisjoint(_ROUTINE_EVENTS)

    def at_best(self, figure: Figure) -> float:
        """Return what `figure` stands to score, if it goes to the best place for that."""
        outside, inside = self._by_place(figure)
        return max([outside, *(worth for _, worth in inside)])

    def of_event(self, event: str, figure: Figure) -> float:
        """Return the worth of an event whose `type` is `event` happening to `figure`."""
        return self._of_moment([event], Moment(self.game, self.game.figures[figure.name]))

    def of_areas(self, figure: Figure) -> list[tuple[Marker, float]]:
        """Return each marked area, with what the figure gains or loses by being there."""
        if figure.name not in self._gains:
            outside, inside = self._by_place(figure) if self._view.markers else (0.0, [])
            gains = [(area, worth - outside) for area, worth in inside]
            self._gains[figure.name] = [(area, gain) for area, gain in gains if abs(gain) > 1e-9]
        return self._gains[figure.name]

    def of_offer(self, offer: Offer) -> float:
        """Return the worth of an action's own effects, and of the rules that it sets off."""
        events = (Acted.type, *_ATTACK_EVENTS) if offer.attack else (Acted.type,)
        if offer.name not in self._stakes.actions and self._stakes.rules.keys().isdisjoint(events):
            return 0.0
        if offer not in self._offers:
            self._offers[offer] = self._weigh(offer)
        return self._offers[offer]

    def _weigh(self, offer: Offer) -> float:
        game = self.game
        figure, attack = game.figures[offer.figure.name], offer.attack
        if attack:
            attack = evolve(attack, attacker=figure, target=game.figures[attack.target.name])
        value = game.figures[offer.value.name] if isinstance(offer.value, Figure) else offer.value
        known = Offer(
            offer.name, "", figure=figure, value=value, kind=offer.kind, attack=attack, tags=offer.tags
        )
        acting = moments.of_offer(game, known)
        if figure.name not in self._any_action:
            self._any_action[figure.name] = self._of_moment([Acted.type], Moment(game, figure))
        worth = self._of_moment([Acted.type], acting) - self._any_action[figure.name]
        if action := self._stakes.actions.get(offer.name):
            with contextlib.suppress(Unknown):
                worth += self._of_effects(action, acting)
        if attack and not self._stakes.rules.keys().isdisjoint(_ATTACK_EVENTS):
            worth += self._of_attack(attack)
        return worth

    def _of_attack(self, attack: Attack) -> float:
        game, attacker, target = self.game, attack.attacker, attack.target
        hit = Hit(
            target, source=attacker, attack=attack, kind="blow" if attack.kind is Kind.FIGHT else "shot"
        )
        outcomes = [
            (1.0, Attacked.type, Moment.of(game, None, attack)),
            (_CHANCE_OF_A_HIT, AttackEnded.type, Moment.of(game, None, attack, hits=1)),
            (1 - _CHANCE_OF_A_HIT, AttackEnded.type, Moment.of(game, None, attack, hits=0)),
            (_CHANCE_OF_FELLING, Downed.type, Moment(game, target, attacker, target, attack, hit)),
            *(
                (likely, Harmed.type, Moment.of(game, None, hit=hit, severity=severity))
                for severity, likely in _CHANCE_BY_SEVERITY.items()
            ),
        ]
        return math.fsum(likely * self._of_moment([event], moment) for likely, event, moment in outcomes)

    def _by_place(self, figure: Figure) -> tuple[float, list[tuple[Marker, float]]]:
        """Return what the figure stands to score outside all areas, and in each one if places matter."""
        if not self.depend_on(None):
            return 0.0, []
        view, measured = self._view, self.game.measurements
        outside = self._standing_in(figure, None)
        if self.game.measurements == measured:
            return outside, []
        areas = [m for m in view.markers if not view.mapped or (m.at and (m.radius or m.size))]
        return outside, [(area, self._standing_in(figure, area)) for area in areas]

    def _standing_in(self, figure: Figure, area: Marker | None) -> float:
        """Return what routine events, cards and the figure's best action would score, with it in `area`."""
        figure = self.game.figures[figure.name]
        moment = Moment(self.game, figure)
        actions = [
            each
            for each in self._stakes.actions.values()
            if not (each.target or each.reacts) and can_take(self.game, each, figure)
        ]
        with self.game.placing(figure, area):
            best = max([0.0, *(self._of_rule(each, moment) for each in actions)])
            cards = math.fsum(self._of_rule(card, moment) for card in self._stakes.cards)
            return best + _CHANCE_OF_A_CARD * cards + self._of_moment(_ROUTINE_EVENTS, moment)

    def _of_moment(self, events: Sequence[str], moment: Moment) -> float:
        set_off = {rule.name: rule for event in events for rule in self._stakes.rules.get(event, ())}
        return math.fsum(self._of_rule(rule, moment) for rule in set_off.values())

    def _of_rule(self, rule: HouseRule, moment: Moment) -> float:
        """Return the worth of a rule's effects, or 0 unless the side knows that the rule would apply."""
        try:
            own = moment if "figure" in rule.scope.roles else evolve(moment, figure=None)
            return self._of_effects(rule, own, moment.figure) if applies(rule, own) else 0.0
        except Unknown:
            return 0.0

    def _of_effects(self, rule: HouseRule, moment: Moment, figure: Figure | None = None) -> float:
        """Return what a rule scores at once, and what it brings nearer for the figure that is weighed."""
        possible = list(chances(rule.steps, moment))
        worth = math.fsum(each.likely * self._of_scoring(each) for each in possible)
        preparing = [each for each in possible if each.change.name in PREPARING]
        ours = (f for f in (moment.attacker, moment.figure, figure) if f and f.side == self._view.side)
        if preparing and not self._later and (weighed := next(ours, None)):
            worth += math.fsum(each.likely * self._of_preparing(each, weighed) for each in preparing)
        return worth

    def _of_scoring(self, chance: Chance) -> float:
        name, value, sides = chance.change.name, chance.change.value, self._view.sides
        if name == "points":
            net: int = value * sum(self._interest_in(figure.side) for figure in chance.figures)
            return math.copysign(_BEST_AWARD_WORTH * math.sqrt(abs(net) / self._stakes.most_points), net)
        if name == "win":
            winners = [self._interest_in(side) for side in sides if normalise(side) in value]
            return _WIN_WORTH * max(winners, default=0)
        if name == "end":
            lead = sum(self._interest_in(side) * points for side, points in self._view.points.items())
            return math.copysign(_WIN_WORTH, lead) if lead else 0.0
        return 0.0

    def _interest_in(self, side: str) -> int:
        """Return 1 for this side or an ally, -1 for an enemy, and 0 for any other."""
        own = self._view.sides[self._view.side]
        if side == own.name or side in own.allies:
            return 1
        return -(side in self._view.sides and own.opposes(self._view.sides[side]))

    def _of_preparing(self, chance: Chance, figure: Figure) -> float:
        """Return how a change alters the figure's prospects, less the more often it must be made first."""
        later = Prospects(self._view, self._stakes, self.game.copy())
        before = later.at_best(figure)
        with contextlib.suppress(Unknown, InputError):
            for times, _ in enumerate(_made_again_and_again(chance, later.game), 1):
                if times in _REPEATS and abs(gain := later.at_best(figure) - before) > 1e-9:
                    return gain / math.sqrt(times)
        return 0.0


@functools.lru_cache(maxsize=1)
def prospects_of(view: View) -> Prospects | None:
    """Return the prospects of the side that has `view`, or None if no house rule can score."""
    stakes = stakes_of(view.rules, view.side)
    if not stakes or (stakes.only_ends and not any(view.points.values())):
        return None
    return Prospects(view, stakes)


def _made_again_and_again(chance: Chance, game: KnownGame) -> Iterator[None]:
    """Make a change in `game`, and yield, for as long as making it again could do more."""
    change, figures = chance.change, [game.figures[figure.name] for figure in chance.figures]
    for _ in range(_REPEATS[-1] if change.name == "add" else 1):
        for group in [[figure] for figure in figures] if change.each else [figures]:
            change.check(Moment(game, quiet=True), group)()
        yield
