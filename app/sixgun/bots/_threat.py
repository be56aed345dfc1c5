"""Estimates the hits that a figure's weapons would score, by asking the `appraise` hook."""

import weakref

from sixgun.core import Aspect, Cover, Figure, GunState, Kind, Ruleset, Situation, Threat, View

_HARD_COVER_FACTOR = 0.7
"""The share of hits assumed to get through hard cover, which may stop hits after they are scored."""

_armaments_by_ruleset: "weakref.WeakKeyDictionary[Ruleset, dict[tuple[object, ...], Armament]]" = (
    weakref.WeakKeyDictionary()
)


class Armament:
    """The expected hits of any figure with one class and set of weapons. Results are cached."""

    def __init__(self, class_: str, guns: list[str], weapons: list[str]) -> None:
        self._class, self._guns, self._weapons = class_, guns, ["fists", *weapons]
        self._shots: dict[tuple[int, Cover, Aspect], float] = {}
        self._blows: dict[Aspect, float] = {}

    @staticmethod
    def of(view: View, figure: Figure) -> "Armament":
        """Return the shared `Armament` for the figure's class, usable arms and unruined weapons."""
        weapons = [weapon.name for weapon in figure.weapons if weapon.state is not GunState.RUINED]
        cache, hands = _armaments_by_ruleset.setdefault(view.rules, {}), len(figure.arms)
        key = (figure.class_, hands, *weapons)
        if key not in cache:
            kinds = view.rules.weapons
            guns = [name for name in weapons if kinds[name].shoots and hands > kinds[name].long]
            cache[key] = Armament(figure.class_, guns, weapons)
        return cache[key]

    def shot_hits(
        self, view: View, inches: int, cover: Cover = Cover.NONE, aspect: Aspect = Aspect.FRONT
    ) -> float:
        """Return the expected hits of the best gun, on a target at this range, cover and aspect."""
        key = (inches, cover, aspect)
        hits = self._shots.get(key)
        if hits is None:
            guns = [gun for gun in self._guns if inches > 1 or view.rules.weapons[gun].is_a("pistol")]
            best = self._best_hits(view, Kind.SHOOT, guns, Situation(inches, cover=cover, aspect=aspect))
            hits = self._shots[key] = best * (_HARD_COVER_FACTOR if cover.hard else 1.0)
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
