"""What the common rules remember: who is sent somewhere, who follows whom, and who runs whose figure."""

from typing import Self

from attrs import Factory, define, field, frozen

from sixgun.core import Figure, Game, Part, Point


@frozen
class Errand:
    """Where a figure is going: to the marker or figure called `goal`, or else to the point `at`."""

    goal: str = ""
    at: Point | None = None
    follows: bool = False
    """The errand does not end when the figure gets there."""
    known_to: tuple[str, ...] = field(default=(), eq=False)
    """The sides that were told of it."""

    def __str__(self) -> str:
        goal = f"[{self.at[0]:g}, {self.at[1]:g}]" if self.at else self.goal
        return f"follows {goal}" if self.follows else f"is sent to {goal}"


@define
class CommonState(Part):
    """The lasting results of the effects `send`, `follow` and `controller`, each by the figure's name."""

    errands: dict[str, Errand] = Factory(dict)
    controllers: dict[str, str] = Factory(dict)
    """The side that takes the figure's turns, if that is not its own."""
    lent: dict[str, str] = Factory(dict)
    """The figure's own side, while it is taking a turn for its controller."""

    def own_side(self, figure: Figure) -> str:
        """Return the side that a figure belongs to, even during a turn for its controller."""
        return self.lent.get(figure.name, figure.side)

    def seen_by(self, side: str) -> Self:
        errands = {name: errand for name, errand in self.errands.items() if side in errand.known_to}
        return type(self)(errands, dict(self.controllers))

    def without(self, concealed: list[str]) -> Self:
        errands = {name: e for name, e in self.errands.items() if {name, e.goal}.isdisjoint(concealed)}
        controllers = {name: side for name, side in self.controllers.items() if name not in concealed}
        return type(self)(errands, controllers)

    def describe(self) -> list[str]:
        going = [f"{name} {errand}." for name, errand in self.errands.items()]
        return [*going, *(f"{name} is run by {side}." for name, side in self.controllers.items())]


def state_of(game: Game) -> CommonState:
    """Return the game's `CommonState`, or an empty one if a ruling is made with this plugin out of play."""
    awake = any(plugin.manifest.state is CommonState for plugin in game.rules.awake)
    return game.part(CommonState) if awake else CommonState()
