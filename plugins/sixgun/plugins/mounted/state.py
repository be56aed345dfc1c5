"""Who is on which horse."""

from collections.abc import Iterable
from typing import Self

from attrs import Factory, define

from sixgun.core import Figure, Game, Part

MOUNTED, BOLTING = "mounted", "bolting"
HORSE = "horse"
"""The kind of marker that a loose horse is."""


@define
class Horses(Part):
    ridden: dict[str, str] = Factory(dict)
    """Each rider's horse, by the name that its marker has when it is loose."""
    unseen: dict[str, str] = Factory(dict)
    """Loose horses that would give a concealed figure away, each with that figure."""
    dice: dict[str, int] = Factory(dict)
    """How many each rider's last ride rolled."""
    under_way: list[str] = Factory(list)
    """Those in the middle of a ride. Losing control takes a rider off it."""
    unsettled: dict[str, str] = Factory(dict)
    """Riders who will roll for control when the attack under way is over, each with the cause."""
    passing: list[str] = Factory(list)
    """A rider and his victim, for the moment of a passing blow."""
    attacked: dict[str, dict[str, int]] = Factory(dict)
    """For each side, the round in which each rider last attacked. Bots give up on a horse by it."""

    def seen_by(self, side: str) -> Self:
        return type(self)(attacked={side: dict(self.attacked.get(side, {}))})

    def faults(self, game: Game) -> list[str]:
        found = [
            f"{horse} is both ridden and loose"
            for horse in self.ridden.values()
            if horse in game.state.markers
        ]
        for figure in game.figures.values():
            mounted = MOUNTED in figure.conditions
            if mounted != (figure.name in self.ridden):
                found.append(f"{figure} is neither on a horse nor off it")
            if mounted and (figure.prone or not figure.large):
                found.append(f"{figure} is mounted, but is prone or has a small base")
            if figure.carried_by in self.ridden and figure.at != game.figures[figure.carried_by].at:
                found.append(f"{figure} has been left behind by {figure.carried_by}")
        return found

    def stop(self, rider: Figure) -> None:
        self.under_way = [name for name in self.under_way if name != rider.name]

    def note_attack(self, game: Game, rider: Figure) -> None:
        self.attacked.setdefault(rider.side, {})[rider.name] = game.state.round


def rider_of(game: Game, figure: Figure) -> Figure | None:
    """Whoever holds the reins of the horse that this figure is on."""
    rider = game.figures[figure.carried_by] if figure.carried_by else figure
    return rider if MOUNTED in rider.conditions else None


def passenger_of(rider: Figure, figures: Iterable[Figure]) -> Figure | None:
    return next((figure for figure in figures if figure.carried_by == rider.name), None)
