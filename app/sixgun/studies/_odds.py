"""Calculates the odds of an offered attack by running it: exactly within a budget, otherwise by sampling."""

import contextlib
import itertools
import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from attrs import Factory, define, evolve, frozen

from sixgun.api._internal import Seeded
from sixgun.core import (
    DEAD,
    Answer,
    Decision,
    Event,
    Figure,
    FuseEnded,
    Game,
    GunState,
    Harm,
    Hit,
    Modifier,
    Offer,
    Rolled,
    Severity,
    hookspecs,
)
from sixgun.core._internal import Volley

from ._enumerator import Enumerator, NotExact
from ._snapshots import ObjectGraph, Snapshot, saved_objects
from ._supposing import supposing

BUDGET = 40_000
"""The most outcomes that are enumerated for exact odds, by default."""
SAMPLES = 10_000
"""The number of random trials for odds that are sampled, by default."""

_SEVERITIES_MILDEST_FIRST = list(Severity)
_TRIES_FOR_MODIFIERS = 6
"""How many seeded attacks are compared to find the modifiers that do not depend on chance."""
_MOST_RULE_USES_PER_RUN = 50
"""If rules take effect more often than this in an average run of an attack, it is run fewer times."""
_FEWEST_SAMPLES = 10
"""Sampling is not cut short before this many trials."""

Chances = Mapping[Any, Fraction]
"""The probability of each result."""


@frozen
class Odds:
    """The chances of each result of one way to attack."""

    action: str
    """The name of the offer."""
    label: str
    modifiers: tuple[Modifier, ...]
    """The modifiers to the attacker's roll that do not depend on chance."""
    hits: Mapping[int, Fraction]
    """The chance of each number of hits on the target, as scored by the attack provider."""
    harm: Mapping[Severity, Fraction]
    """The chance that each severity is the worst that the target suffers."""
    gun: Mapping[GunState, Fraction]
    """The chance of each state of the attacker's weapon after the attack."""
    down: Fraction
    """The chance that the target is dead or knocked out."""
    samples: int = 0
    """The number of random trials behind the chances, or 0 if the chances are exact."""

    @property
    def exact(self) -> bool:
        """Whether the chances come from every possible outcome, and not from random trials."""
        return not self.samples

    @property
    def error(self) -> float:
        """The 95% margin of error of each chance, or 0 if the chances are exact."""
        return 0.98 / math.sqrt(self.samples) if self.samples else 0.0

    @property
    def to_hit(self) -> Fraction:
        """The chance of at least one hit."""
        return 1 - self.hits.get(0, Fraction())

    def at_least(self, severity: Severity) -> Fraction:
        """Return the chance that the target suffers harm of `severity` or worse."""
        return sum(
            (
                self.harm[each]
                for each in _SEVERITIES_MILDEST_FIRST[_SEVERITIES_MILDEST_FIRST.index(severity) :]
            ),
            Fraction(),
        )

    def summary(self) -> dict[str, Any]:
        """Return one of the `attacks` of `sixgun odds --json`."""

        def written(chances: Chances) -> dict[str, str]:
            return {str(k): str(p) if self.exact else f"{float(p):.4f}" for k, p in chances.items()}

        return {
            "action": self.action,
            "label": self.label,
            "exact": self.exact,
            **({} if self.exact else {"samples": self.samples, "error": round(self.error, 4)}),
            "modifiers": [{"label": m.label, "modifier": m.steps, "rule": m.rule} for m in self.modifiers],
            **{name: written(getattr(self, name)) for name in ("hits", "harm", "gun")},
            **written({"down": self.down}),
        }


def odds_of(game: Game, offer: Offer, *, budget: int = BUDGET, samples: int = SAMPLES) -> Odds:
    """Return the odds of an offered attack, using only what the attacker's side knows.

    The odds assume that nobody reacts, and that every decision takes its default.

    Args:
        game: The game in its current state, which is left unchanged.
        offer: An offer that has an `attack`.
        budget: The most outcomes to enumerate for exact odds. Beyond that, the odds are sampled.
        samples: The number of random trials to use if the odds are sampled. Very long trials are fewer.
    """
    if offer.attack is None:
        raise ValueError(f"{offer.label!r} is no attack")
    return calculate_odds(game, offer, offer.attack.target, offer.figure.side, budget, samples)


def calculate_odds(
    game: Game, offer: Offer, target: Figure, side: str | None, budget: int, samples: int
) -> Odds:
    """Return the odds of `offer` against `target`, after the `forget` hook has been called for `side`."""
    runner = _AttackRunner(game, offer, target)
    with runner.running(side):
        modifiers = runner.modifiers()
        try:
            tally, samples = runner.enumerate(budget), 0
        except NotExact:
            tally, samples = runner.sample(samples)
    return Odds(
        offer.name,
        offer.label,
        modifiers,
        {count: tally.hits[count] for count in range(max(tally.hits) + 1)},
        {severity: tally.harm[severity] for severity in Severity},
        {state: tally.gun[state] for state in GunState if state is not GunState.RUINED or tally.gun[state]},
        tally.down,
        samples,
    )


@define
class _Tally:
    """The running totals of probability for each result of an attack. The fields are as in `Odds`."""

    hits: dict[int, Fraction] = Factory(lambda: defaultdict(Fraction))
    harm: dict[Severity, Fraction] = Factory(lambda: defaultdict(Fraction))
    gun: dict[GunState, Fraction] = Factory(lambda: defaultdict(Fraction))
    down: Fraction = Fraction()

    def divide(self, trials: int) -> None:
        """Turn counts of `trials` into probabilities."""
        totals: list[dict[Any, Fraction]] = [self.hits, self.harm, self.gun]
        for total in totals:
            total.update({result: count / trials for result, count in total.items()})
        self.down /= trials


def default_answer(game: Game, decision: Decision) -> Answer:
    """Answer a decision with its first option, and with that option's first point if it needs a point."""
    where = decision.options[0].where if decision.options else None
    figure = decision.options[0].figure if where else None
    return Answer(0, where.points[0] if where and where.points else figure.at if figure else None, 0.0)


class _AttackRunner:
    """Runs one attack many times. Each run scores the hits first, then applies them one step at a time."""

    def __init__(self, game: Game, offer: Offer, target: Figure) -> None:
        self._game, self._offer, self._target = game, offer, target
        self._wounds = len(target.wounds)
        self._volleys: list[Volley] = []
        self._hit_keys: dict[Hit, Hashable] = {}
        self._worst = [Severity.NONE]
        lists = [each for f in game.figures.values() for each in (f.wounds, f.conditions)]
        self._objects = ObjectGraph([*saved_objects(game), vars(game.space), offer, self._worst], lists)

    @contextlib.contextmanager
    def running(self, side: str | None) -> Iterator[None]:
        """Put the game in a hypothetical mode with no listener, and restore the whole game on exit."""
        game = self._game
        with supposing(game):
            game.decide = default_answer
            try:
                game.guard(lambda: game.hooks.each(hookspecs.forget, game, side))
                self._start, self._depth = self._objects.snapshot(), game.depth
                yield
            finally:
                self._objects.restore()

    def modifiers(self) -> tuple[Modifier, ...]:
        """Return the attack roll's modifiers, without any that vary with chance, such as a card's value."""
        found: list[list[Modifier]] = []

        def note_modifiers(event: Event) -> None:
            if isinstance(event, Rolled) and event.roll.name == self._offer.kind and len(found) <= seed:
                found.append(event.roll.modifiers)

        self._game.listener = note_modifiers
        for seed in range(_TRIES_FOR_MODIFIERS):
            self._game.chance = Seeded(seed)
            self._game.guard(self._score_attack)
        self._game.listener = None
        return tuple(each for each in (found[0] if found else ()) if all(each in other for other in found))

    def enumerate(self, budget: int) -> _Tally:
        """Tally every outcome exactly, merging equal states after each step to keep the work small."""
        chance = self._game.chance = Enumerator(budget)
        tally, most_uses = _Tally(), self._most_rule_uses(budget)
        levels: dict[tuple[int, int], dict[Hashable, list[Any]]] = defaultdict(dict)

        def queue_or_count(weight: Fraction) -> None:
            if self._game.tally.total() > most_uses:
                raise NotExact
            if self._volleys:
                snapshot, level = self._snapshot(), (len(self._volleys), self._volleys[0].steps_left)
                levels[level].setdefault(snapshot.key, [snapshot, self._volleys, 0])[2] += weight
            else:
                self._tally_harm(tally, weight)

        def explore() -> None:
            for (hits, gun), weight in chance.each_outcome(self._score_attack):
                tally.hits[hits] += weight
                tally.gun[gun] += weight
                queue_or_count(weight)
            while levels:
                for snapshot, volleys, so_far in levels.pop(max(levels)).values():
                    for _, weight in chance.each_outcome(lambda: self._apply_volley_step(snapshot, volleys)):  # noqa: B023
                        queue_or_count(so_far * weight)

        self._game.guard(explore)
        return tally

    def sample(self, samples: int) -> tuple[_Tally, int]:
        """Tally `samples` random trials of the attack, or fewer if they are long. Return their number too."""
        tally, share, most_uses = _Tally(), Fraction(1), self._most_rule_uses(samples)
        self._game.chance = Seeded(0)
        rolled = 0

        def once() -> None:
            nonlocal rolled
            hits, gun = self._score_attack(rolled)
            while self._volleys:
                self._apply_volley_step(None, self._volleys)
            rolled = self._game.state.rolled
            tally.hits[hits] += share
            tally.gun[gun] += share
            self._tally_harm(tally, share)

        trials = 0
        while trials < samples and (trials < _FEWEST_SAMPLES or self._game.tally.total() <= most_uses):
            self._game.guard(once)
            trials += 1
        tally.divide(trials)
        return tally, trials

    def _most_rule_uses(self, runs: int) -> int:
        """Return the total of `Game.tally` past which `runs` more runs of the attack are cut short."""
        return self._game.tally.total() + runs * _MOST_RULE_USES_PER_RUN

    def _score_attack(self, rolled: int = 0) -> tuple[int, GunState]:
        """Attack from the starting state without applying hits. Return the hit count and gun state."""
        game, offer = self._game, self._offer
        self._objects.restore(self._start)
        game.state.rolled, burning = rolled, len(game.state.fuses)
        held: list[Sequence[Hit]] = []
        game.depth, game.held_hits = self._depth, held
        game.perform(offer)
        while len(game.state.fuses) > burning:  # assume that nobody moves before the fuse ends
            game.emit(FuseEnded(game.state.fuses.pop().name))
        game.held_hits = None
        self._volleys = [Volley(hits) for hits in held if hits]
        hits = [hit for each in held for hit in each]
        for hit in hits:
            hit.called = "It"
        gun = GunState.READY
        if offer.attack:  # reset the gun so that more states merge; harm is assumed not to depend on it
            gun, offer.attack.weapon.state = offer.attack.weapon.state, gun
        return sum(hit.target is self._target for hit in hits), gun

    def _apply_volley_step(self, snapshot: Snapshot | None, volleys: list[Volley]) -> None:
        """Restore `snapshot`, if given, and apply one step of a copy of the first volley."""
        if snapshot:
            self._objects.restore(snapshot)
        was, hits = volleys[0], list(volleys[0].hits)
        hits[was.taken] = evolve(hits[was.taken])
        volley = Volley(hits, was.taken, was.got_through, was.harms[:], was.fallen[:])
        volley.step(self._game)
        if volley.harms and (harm := volley.harms[-1]).hit.target is self._target:
            self._worst[0] = max(self._worst[0], harm.severity, key=_SEVERITIES_MILDEST_FIRST.index)
        if volley.steps_left == 1:
            volley.step(self._game)
        self._volleys = [volley, *volleys[1:]] if volley.steps_left else volleys[1:]

    def _snapshot(self) -> Snapshot:
        """Snapshot the game, with a key that also covers pending hits and any plugin's `Harm` subclass."""
        state, (first, *rest) = self._game.state, self._volleys
        state.rolled = 0
        state.asked.clear()
        coming = [first.hits[first.taken :], *(volley.hits for volley in rest)]
        for hit in itertools.chain(*coming):
            if hit not in self._hit_keys:
                self._hit_keys[hit] = self._objects.key_of(hit)
        special = [self._objects.key_of(harm) for harm in first.harms if type(harm) is not Harm]
        contents, key = self._objects.snapshot()
        hits = [tuple([self._hit_keys[hit] for hit in each]) for each in coming]
        return Snapshot(contents, (key, *hits, *special, *first.fallen))

    def _tally_harm(self, tally: _Tally, weight: Fraction) -> None:
        """Add `weight` to the tally, under the worst harm that the target has suffered in this run."""
        target = self._target
        suffered = [*self._worst, *(wound.severity for wound in target.wounds[self._wounds :])]
        suffered += [Severity.DEAD] * (DEAD in target.conditions)
        tally.harm[max(suffered, key=_SEVERITIES_MILDEST_FIRST.index)] += weight
        if target.down:
            tally.down += weight
