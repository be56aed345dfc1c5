"""The saved state of a game's wagons, and functions that find a wagon and those aboard it."""

from collections.abc import Iterable
from typing import Self

from attrs import Factory, define, evolve

from sixgun.core import BROKEN, DEAD, Figure, Game, Part, View, with_article

HITCHED, OVERTURNED = "hitched-wagon", "overturned-wagon"
"""The kinds of terrain that a wagon is, before and after it overturns."""
TEAM_INCHES = 2.5
"""How far the team reaches ahead of its wagon. At a real table, the players measure from the team."""


@define
class Wagon:
    """A wagon that is on its wheels. Its place is that of the prop with the same `name`."""

    name: str
    driver: str | None = None
    """The figure aboard that last took the reins."""
    moved_in: int = 0
    """The round in which it last moved."""
    rolling: bool = False
    """It has moved, and has not been stopped since."""
    runaway: bool = False

    def __str__(self) -> str:
        return with_article(self.name)

    def halt(self) -> None:
        self.rolling = self.runaway = False


@define
class Wagons(Part):
    """The plugin's saved state. Who is aboard a wagon is in each figure's `carried_by`."""

    upright: dict[str, Wagon] = Factory(dict)

    def seen_by(self, side: str) -> Self:
        return type(self)({name: evolve(wagon) for name, wagon in self.upright.items()})

    def describe(self) -> list[str]:
        return [
            f"{wagon.driver or 'Nobody'} has the reins of {wagon}{', a runaway' * wagon.runaway}."
            for wagon in self.upright.values()
        ]

    def faults(self, game: Game) -> list[str]:
        return [
            f"{figure} is aboard {figure.carried_by}, and also large or dead"
            for figure in game.figures.values()
            if figure.carried_by in self.upright and (figure.large or DEAD in figure.conditions)
        ]


def wagon_of(game: Game | View, figure: Figure) -> Wagon | None:
    """Return the wagon that the figure is aboard, if any."""
    return game.part(Wagons).upright.get(figure.carried_by) if figure.carried_by else None


def aboard(wagon: Wagon, figures: Iterable[Figure]) -> list[Figure]:
    return [figure for figure in figures if figure.carried_by == wagon.name and figure.present]


def fit_driver(wagon: Wagon, figures: Iterable[Figure]) -> Figure | None:
    """Return the figure that has the reins, if he is aboard and in a state to use them."""
    held = (figure for figure in aboard(wagon, figures) if figure.name == wagon.driver)
    return next((figure for figure in held if figure.able and BROKEN not in figure.conditions), None)
