"""The saved state of a game's riders and horses, and functions that find a rider or a passenger."""

from collections.abc import Iterable
from typing import Self

from attrs import Factory, define

from sixgun.core import Figure, Game, Part

MOUNTED = "mounted"
"""The condition of a figure that is riding. Test for it; only this plugin imposes and clears it."""
BOLTING = "bolting"
"""The condition of a rider whose horse is running out of control."""
HORSE_MARKER = "horse"
"""The `kind` of the marker that stands for a loose horse."""


@define
class Horses(Part):
    """The plugin's saved state. Figures and horses are held by name."""

    ridden: dict[str, str] = Factory(dict)
    """For each rider, the name that his horse's marker has when the horse is loose."""
    unseen: dict[str, str] = Factory(dict)
    """For each loose horse that is hidden, the concealed figure that the horse would give away."""
    dice: dict[str, int] = Factory(dict)
    """How many dice each rider rolled in his last ride."""
    under_way: list[str] = Factory(list)
    """The riders who are in the middle of a ride. A rider who loses control is removed."""
    unsettled: dict[str, str] = Factory(dict)
    """Riders who will roll for control when the attack under way is over, each with the cause."""
    passing: list[str] = Factory(list)
    """The names of the rider and the target, while a passing blow is being struck."""
    attacked: dict[str, dict[str, int]] = Factory(dict)
    """For each side, the round of each rider's last attack. Bots dismount a rider who stops attacking."""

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

    def end_ride(self, rider: Figure) -> None:
        self.under_way = [name for name in self.under_way if name != rider.name]

    def note_attack(self, game: Game, rider: Figure) -> None:
        """Record that the rider has attacked in this round."""
        self.attacked.setdefault(rider.side, {})[rider.name] = game.state.round


def rider_of(game: Game, figure: Figure) -> Figure | None:
    """Return the figure if it is mounted, its rider if it is a passenger, or None if it is on foot."""
    rider = game.figures.get(figure.carried_by, figure) if figure.carried_by else figure
    return rider if MOUNTED in rider.conditions else None


def passenger_of(rider: Figure, figures: Iterable[Figure]) -> Figure | None:
    return next((figure for figure in figures if figure.carried_by == rider.name), None)
