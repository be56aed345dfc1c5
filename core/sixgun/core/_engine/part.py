"""The base class of a plugin's saved state."""

from typing import TYPE_CHECKING, Self, TypeVar

if TYPE_CHECKING:
    from .game import Game


class Part:
    """The base of a plugin's own state: an attrs class whose fields all have defaults."""

    __slots__ = ()

    def seen_by(self, side: str) -> Self:
        """A new value that holds only what this side may know. By default, nothing."""
        return type(self)()

    def describe(self) -> list[str]:
        """Lines for a player to read. It is called on what `seen_by` gave; for a game master, on all."""
        return []

    def secrets(self, side: str) -> list[str]:
        """For the test kit: text that must appear nowhere in what this side is shown."""
        return []

    def faults(self, game: "Game") -> list[str]:
        """For the test kit, after every action: what is wrong with it, such as a card that is lost."""
        return []


PartT = TypeVar("PartT", bound=Part)
