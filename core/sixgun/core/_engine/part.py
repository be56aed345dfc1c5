"""The base class of a plugin's saved state."""

from typing import TYPE_CHECKING, Self, TypeVar

if TYPE_CHECKING:
    from .._model.figures import Figure
    from .game import Game


class Part:
    """The base class of a plugin's saved state. Subclass it as an attrs class whose fields all have defaults.

    Name the subclass as `state` in the plugin's manifest, and get a game's instance with `Game.part`.
    """

    __slots__ = ()

    def seen_by(self, side: str) -> Self:
        """Return a new instance that holds only what `side` may know. By default it has only the defaults."""
        return type(self)()

    def without(self, concealed: list[str]) -> Self:
        """Return this result of `seen_by` with no mention of the figures whose names are `concealed`.

        A side's view calls it while figures are concealed from that side. By default nothing is left out.
        """
        return self

    def describe(self) -> list[str]:
        """Return lines of text that show this state to a person, such as the cards in a hand.

        For a player it is called on the result of `seen_by`, and for a game master on the whole state.
        """
        return []

    def describe_figure(self, figure: "Figure") -> list[str]:
        """Return labels, such as `Ammo: 3`, to show beside `figure` and to print on its card as play starts.

        Like `describe`, it is called on the result of `seen_by`, or on the whole state for a game master.
        """
        return []

    def secrets(self, side: str) -> list[str]:
        """For the test kit: return strings that must appear nowhere in what `side` is shown."""
        return []

    def faults(self, game: "Game") -> list[str]:
        """For the test kit, after every action: list what is wrong with the state, such as a lost card."""
        return []


PartT = TypeVar("PartT", bound=Part)
