"""How dangerous a figure is, as the attack provider tells it."""

import weakref

from sixgun.core import Aspect, Cover, Figure, GunState, Kind, Ruleset, Situation, Threat, View

_PAST_HARD_COVER = 0.7  # the attack provider may leave such cover to stop hits later

_known: "weakref.WeakKeyDictionary[Ruleset, dict[tuple[object, ...], Arms]]" = weakref.WeakKeyDictionary()


class Arms:
    """The likely hits of any figure with this class and these weapons, remembered once asked for."""

    def __init__(self, class_: str, guns: list[str], weapons: list[str]) -> None:
        self._class, self._guns, self._weapons = class_, guns, ["fists", *weapons]
        self._shots: dict[tuple[int, Cover, Aspect], float] = {}
        self._blows: dict[Aspect, float] = {}

    @staticmethod
    def of(view: View, figure: Figure) -> "Arms":
        weapons = [weapon.name for weapon in figure.weapons if weapon.state is not GunState.RUINED]
        known, hands = _known.setdefault(view.rules, {}), len(figure.arms)
        key = (figure.class_, hands, *weapons)
        if key not in known:
            kinds = view.rules.weapons
            guns = [name for name in weapons if kinds[name].shoots and hands > kinds[name].long]
            known[key] = Arms(figure.class_, guns, weapons)
        return known[key]

    def shot(
        self, view: View, inches: int, cover: Cover = Cover.NONE, quarter: Aspect = Aspect.FRONT
    ) -> float:
        key = (inches, cover, quarter)
        hits = self._shots.get(key)
        if hits is None:
            guns = [gun for gun in self._guns if inches > 1 or view.rules.weapons[gun].is_a("pistol")]
            best = self._best(view, Kind.SHOOT, guns, Situation(inches, cover=cover, aspect=quarter))
            hits = self._shots[key] = best * (_PAST_HARD_COVER if cover.hard else 1.0)
        return hits

    def blow(self, view: View, quarter: Aspect = Aspect.FRONT) -> float:
        if quarter not in self._blows:
            situation = Situation(1, aspect=quarter, contact=True)
            self._blows[quarter] = self._best(view, Kind.FIGHT, self._weapons, situation)
        return self._blows[quarter]

    def _best(self, view: View, kind: Kind, weapons: list[str], situation: Situation) -> float:
        threats = (
            Threat(class_=self._class, weapon=name, kind=kind, situation=situation) for name in weapons
        )
        return max(map(view.worth, threats), default=0.0)
