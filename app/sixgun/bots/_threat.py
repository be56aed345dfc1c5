"""Estimates the hits that a figure's weapons would score, by asking the `appraise` hook."""

import math
import weakref
from typing import NamedTuple

from sixgun.core import Aspect, Cover, Figure, GunState, Kind, Ruleset, Situation, Threat, View, Weapon

_TYPICAL_RANGES_INCHES = (1, 3, 6, 9, 12, 15, 18, 24)
_LONGEST_RANGE_INCHES = 36
"""A gun's ranges are studied this far out."""
SHORT_MOVE_INCHES, LONG_MOVE_INCHES = 5, 10
"""How far a figure is supposed to move before it attacks, whatever the rules."""
_USUAL_FIGURE = Figure("", "", weapons=[Weapon("pistol")])

_armaments_by_ruleset: "weakref.WeakKeyDictionary[Ruleset, dict[tuple[object, ...], Armament]]" = (
    weakref.WeakKeyDictionary()
)


class Prospects(NamedTuple):
    """The hits to expect from a shot at once, and from the best attack after a short move or a long one."""

    now: float
    after_short_move: float
    after_long_move: float


class Armament:
    """The expected hits of any figure with one class and set of weapons. Results are cached."""

    def __init__(self, view: View, class_: str, guns: list[str], weapons: list[str]) -> None:
        self._class, self._guns, self._weapons = class_, guns, ["fists", *weapons]
        self._shots: dict[tuple[int, Cover, Aspect], float] = {}
        self._blows: dict[Aspect, float] = {}
        self.long_gun = any(view.rules.weapons[gun].long for gun in guns)
        shots = [self.shot_hits(view, max(1, inches)) for inches in range(_LONGEST_RANGE_INCHES + 2)]
        attacks = [max(hits, self.blow_hits(view) * (inches <= 1)) for inches, hits in enumerate(shots)]
        self.strength = math.fsum(attacks[each] for each in _TYPICAL_RANGES_INCHES)
        """A measure of the figure's attacks over all ranges, for comparing one figure with another."""
        self.stand_offs = [n for n in range(3, _LONGEST_RANGE_INCHES + 1) if shots[n] > shots[n + 1]]
        """The far edge of each range band, in inches: a step back from there makes the shot worse."""
        self._in_the_open = [
            Prospects(
                hits,
                max(attacks[max(0, inches - SHORT_MOVE_INCHES) : inches + 1]),
                max(attacks[max(0, inches - LONG_MOVE_INCHES) : inches + 1]),
            )
            for inches, hits in enumerate(shots)
        ]

    def in_the_open(self, inches: int) -> Prospects:
        """Return the hits to expect on a target with no cover that is this far off."""
        return self._in_the_open[inches if inches <= _LONGEST_RANGE_INCHES else -1]

    @staticmethod
    def of(view: View, figure: Figure) -> "Armament":
        """Return the shared `Armament` for the figure's class, usable arms and unruined weapons."""
        weapons = [weapon.name for weapon in figure.weapons if weapon.state is not GunState.RUINED]
        cache, hands = _armaments_by_ruleset.setdefault(view.rules, {}), len(figure.arms)
        key = (figure.class_, hands, *weapons)
        if key not in cache:
            kinds = view.rules.weapons
            guns = [name for name in weapons if kinds[name].shoots and hands > kinds[name].long]
            cache[key] = Armament(view, figure.class_, guns, weapons)
        return cache[key]

    @staticmethod
    def usual(view: View) -> "Armament":
        """Return the `Armament` of a gunman with a pistol."""
        return Armament.of(view, _USUAL_FIGURE)

    def shot_hits(
        self, view: View, inches: int, cover: Cover = Cover.NONE, aspect: Aspect = Aspect.FRONT
    ) -> float:
        """Return the expected hits of the best gun, on a target at this range, cover and aspect."""
        key = (inches, cover, aspect)
        hits = self._shots.get(key)
        if hits is None:
            guns = [gun for gun in self._guns if inches > 1 or view.rules.weapons[gun].is_a("pistol")]
            situation = Situation(inches, cover=cover, aspect=aspect)
            hits = self._shots[key] = self._best_hits(view, Kind.SHOOT, guns, situation)
        return hits

    def blow_hits(self, view: View, aspect: Aspect = Aspect.FRONT) -> float:
        """Return the expected hits of the best hand-to-hand attack on this aspect of a target."""
        if aspect not in self._blows:
            situation = Situation(1, aspect=aspect, contact=True)
            self._blows[aspect] = self._best_hits(view, Kind.FIGHT, self._weapons, situation)
        return self._blows[aspect]

    def _best_hits(self, view: View, kind: Kind, weapons: list[str], situation: Situation) -> float:
        threats = (
            Threat(class_=self._class, weapon=name, kind=kind, situation=situation) for name in weapons
        )
        return max(map(view.worth, threats), default=0.0)
