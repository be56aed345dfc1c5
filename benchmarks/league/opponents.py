"""The league's opponents. Each is the release's tactician with one habit, so none improves with time."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve

from sixgun.bots import Ground, distance
from sixgun.core import BROKEN, Answer, Decision, Kind, Offer, Option, Player, View
from sixgun.testing._release_bot import ReleaseTactician as Tactician

_POINT_BLANK_INCHES = 3.0
"""A charging figure stops to fight when an enemy is this near."""


def _is_move(option: Option) -> bool:
    return isinstance(option, Offer) and option.kind is Kind.MOVE


class _Restricted:
    """Chooses as the release's tactician does, among the options that `allowed` leaves, if it leaves any."""

    def __init__(self, seed: int) -> None:
        self._tactician = Tactician(seed)

    def allowed(self, view: View, decision: Decision) -> list[Option]:
        return list(decision.options)

    def decide(self, view: View, decision: Decision) -> Answer:
        options = self.allowed(view, decision) or decision.options
        answer = self._tactician.decide(view, evolve(decision, options=options))
        return answer._replace(option=decision.options.index(options[answer.option]))


class NeverMoves(_Restricted):
    """Takes no move that it can refuse."""

    def allowed(self, view: View, decision: Decision) -> list[Option]:
        return [option for option in decision.options if not _is_move(option)]


class StandsToShoot(_Restricted):
    """Does not move a figure that is offered a shot with any chance of a hit."""

    def allowed(self, view: View, decision: Decision) -> list[Option]:
        shots = [o for o in decision.options if isinstance(o, Offer) and o.kind is Kind.SHOOT and o.attack]
        standing = [shot.figure for shot in shots if view.worth(shot) > 0]
        return [option for option in decision.options if not (_is_move(option) and option.figure in standing)]


class Charges(_Restricted):
    """Takes the longest move toward the nearest enemy whenever it can, until that enemy is at point blank."""

    def decide(self, view: View, decision: Decision) -> Answer:
        ground, longest, charge = Ground(view), 0.0, None
        for index, option in enumerate(decision.options):
            figure = option.figure
            if not (_is_move(option) and option.where and figure and figure.at):
                continue
            enemies = [e for e in view.enemies(figure) if BROKEN not in e.conditions]
            inches, name = min(
                ((distance(figure.at, e.at), e.name) for e in enemies if e.at), default=(0, "")
            )
            for spot in ground.spots(option, few=True) if inches > _POINT_BLANK_INCHES else ():
                if spot.closing and spot.about == name and spot.inches > longest:
                    longest, charge = spot.inches, Answer(index, spot.point)
        return charge or super().decide(view, decision)


class Opponent(NamedTuple):
    make: Callable[[int], Player]
    target: float
    """The share of games that the default bot should win against it."""


OPPONENTS = {
    "release": Opponent(Tactician, 0.60),
    "stands": Opponent(StandsToShoot, 0.60),
    "never-moves": Opponent(NeverMoves, 0.75),
    "charges": Opponent(Charges, 0.75),
}
