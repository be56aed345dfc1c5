"""The exact chances of one attack, one hit or one morale test between two figures, for regression tests."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Literal

from attrs import field, frozen

from sixgun.api import Rules, Setup
from sixgun.api._internal import Seeded
from sixgun.core import Aspect, Cover, Figure, Game, GunState, Hit, Offer, Severity, Wound, between, hookspecs

from ._enumerator import Enumerator, NotExact
from ._odds import calculate_odds, default_answer
from ._shot_odds import Shot, attack_offers, shot_setup, start_shot
from ._snapshots import ObjectGraph, saved_objects
from ._supposing import supposing

FARTHEST_CASE_INCHES = 100
_HASTY_BUDGETS = 4
"""A hasty enumeration stops at a run whose forks would make so many times its budget of ways."""

Chances = dict[str, Fraction]
"""The chance of each thing that can follow, such as `hits` or `knocked-down`. Several may follow at once."""


@frozen(kw_only=True)
class Case:
    """Two figures, described in words as for `Shot`, and what is tried between them."""

    test: Literal["attack", "shot", "blow", "morale"] = "attack"
    """Each attack that is offered; one hit of that kind from the attacker; or the attacker's morale."""
    attacker: str = "gunman pistol"
    target: str = "gunman pistol"
    range: float = field(default=5.0, validator=between(0, FARTHEST_CASE_INCHES))
    cover: Cover = Cover.NONE
    aspect: Aspect = Aspect.FRONT
    moved: bool = False
    wound: Severity = Severity.NONE
    """A wound that the attacker has already."""
    condition: str = ""
    """A condition that the target has already."""
    power: int = 0
    """The power of the hit."""


@frozen
class Attempt:
    """One thing that can be tried in a case. It is valid until the next one is asked for."""

    name: str
    """The weapon and the action, for an attack; otherwise the case's `test`."""
    game: Game
    run: Callable[[], Iterable[str]]
    """Makes the attempt once, and names what followed."""
    offer: Offer | None = None

    def chances(self, budget: int, *, hasty: bool = False) -> Chances | None:
        """Return the exact chances, or None if there are more than `budget` ways for it to go.

        If `hasty`, give up as soon as one of the ways suggests that there are far more.
        """

        def every_way(once: Callable[[], set[str]]) -> Iterator[tuple[set[str], Fraction]]:
            enumerator = self.game.chance = Enumerator(budget)
            for outcome in enumerator.each_outcome(once):
                if hasty and enumerator.breadth > _HASTY_BUDGETS * budget:
                    raise NotExact
                yield outcome

        try:
            return self._add_up(every_way)
        except NotExact:
            return None

    def shares(self, trials: int) -> Chances:
        """Return the share of some seeded trials in which each thing follows. Each trial has its own seed."""

        def each_trial(once: Callable[[], set[str]]) -> Iterator[tuple[set[str], Fraction]]:
            for seed in range(trials):
                self.game.chance = Seeded(seed)
                yield once(), Fraction(1, trials)

        return self._add_up(each_trial)

    def _add_up(
        self, runs: Callable[[Callable[[], set[str]]], Iterable[tuple[set[str], Fraction]]]
    ) -> Chances:
        """Total the weights that `runs` yields, given a function that makes the attempt from its start."""
        game, chances = self.game, defaultdict[str, Fraction](Fraction)
        objects = ObjectGraph([*saved_objects(game), vars(game.space), self.offer])

        def make_the_runs() -> None:
            game.hooks.each(hookspecs.forget, game, None)
            start, game.decide = objects.snapshot(), default_answer

            def from_the_start() -> set[str]:
                objects.restore(start)
                return set(self.run())

            for results, weight in runs(from_the_start):
                for result in results:
                    chances[result] += weight

        with supposing(game):
            try:
                game.guard(make_the_runs)
            finally:
                objects.restore()
        return dict(sorted(chances.items()))

    def steps(self) -> int:
        """Return the total of the modifiers to an attack's roll that do not depend on chance."""
        if not (self.offer and self.offer.attack):
            return 0
        odds = calculate_odds(self.game, self.offer, self.offer.attack.target, None, 0, 1)
        return sum(modifier.steps for modifier in odds.modifiers)


class CaseRunner:
    """Sets up cases under some rules. Those with the same two figures share a setup, to save time."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.ruleset = rules.ruleset()
        self._setups: dict[tuple[str, str, Aspect], Setup] = {}

    def attempts(self, case: Case) -> Iterator[Attempt]:
        """Yield what can be tried in a case. Raise `InputError` if the rules lack a word that it uses."""
        shot = Shot(
            attacker=case.attacker, target=case.target, cover=case.cover, aspect=case.aspect, moved=case.moved
        )
        if (key := (case.attacker, case.target, case.aspect)) not in self._setups:
            self._setups[key] = shot_setup(shot, FARTHEST_CASE_INCHES, self._rules, self.ruleset)
        game, attacker, target = start_shot(self._setups[key], shot, case.range)
        return _attempts(case, game, attacker, target)


def _attempts(case: Case, game: Game, attacker: Figure, target: Figure) -> Iterator[Attempt]:
    attacker.wounds += [Wound(case.wound)] if case.wound.wounds else []
    target.conditions += [case.condition] if case.condition else []
    if case.test == "attack":
        for offer in attack_offers(game, attacker, target):
            if offer.attack:
                yield Attempt(f"{offer.attack.weapon}, {offer.name}", game, _attacking(game, offer), offer)
    elif case.test == "morale":
        yield Attempt(case.test, game, lambda: _test_morale(game, attacker))
    else:
        kind, weapon = case.test, attacker.weapons[0].name

        def hit() -> Iterator[str]:
            game.inflict([Hit(target, kind, attacker, weapon, case.power, cover=case.cover)])
            yield from target.conditions
            yield from (f"loses {lost}" for lost in target.cannot)
            for wound in target.wounds:
                yield f"{wound.severity} wound"
                yield from [f"wounded in the {wound.location}"] * bool(wound.location)
                yield from [f"{wound.points} damage"] * bool(wound.points)

        yield Attempt(case.test, game, hit)


def _attacking(game: Game, offer: Offer) -> Callable[[], Iterator[str]]:
    """Return a function that makes the attack without applying its hits, and names what came of it."""

    def attack() -> Iterator[str]:
        held: list[Sequence[Hit]] = []
        game.held_hits = held
        game.perform(offer)
        hits = [hit for volley in held for hit in volley if hit.target is not offer.figure]
        yield from ["hits"] * bool(hits)
        yield from (f"hits {count} times" for count in range(2, len(hits) + 1))
        yield from (f"hits with power {hit.power:+}" for hit in hits if hit.power)
        yield from (f"hits in {hit.cover} cover" for hit in hits if hit.cover is not Cover.NONE)
        yield from ("is hit" for volley in held for hit in volley if hit.target is offer.figure)
        yield from (f"gun {gun.state}" for gun in offer.figure.weapons if gun.state is not GunState.READY)

    return attack


def _test_morale(game: Game, figure: Figure) -> list[str]:
    """Ask the morale provider directly, since `Game.test_morale` passes everyone in a supposed game."""
    failed = game.hooks.first(hookspecs.test_morale, game, figure, "a test", figure) is False
    return ["fails"] * failed + figure.conditions
