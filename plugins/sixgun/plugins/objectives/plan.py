"""A scenario's zones, tokens, locks and objectives, checked and ready."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from attrs import frozen

from sixgun.core import Event, Figure, Game, Goal, Marker, Point, View
from sixgun.plugins.house_rules import Test, Words


@frozen
class Zone:
    name: str
    places: tuple[Marker, ...]
    """Where it starts, and then where each of its moves takes it."""
    moves: tuple[Test, ...]
    opens: Test | None
    exit: bool


@frozen
class Token:
    name: str
    sort: str
    """The name that it shares with others of its kind: `Gold`, for `Gold 2`."""
    at: Point | None
    carried_by: str | None


@frozen
class Lock:
    name: str
    at: Point | None
    holds: tuple[str, ...]
    opens_on: int | None
    blast: float
    search: bool
    sides: tuple[str, ...]


class Aim(ABC):
    """A kind of objective. It says what a side achieves; what that wins or scores is not its concern."""

    key: ClassVar[str]
    words: str
    """What is to be done: `carry the Gold to the Train`."""

    @classmethod
    @abstractmethod
    def read(cls, keys: Mapping[str, Any], words: Words) -> Self:
        """Make one from the keys of an objective that are not common to all kinds, or raise `InputError`."""

    @abstractmethod
    def marks(self, game: Game, objective: "Objective", side: str, event: Event) -> Iterable[str]:
        """Name each thing that the side achieves at this event: a figure, a token, a round.

        A mark counts once, however often it is given. The last event of a game is a `Reckoning`.
        """

    def needed(self, game: Game, side: str) -> int:
        """How many marks win, unless the objective gives a `count`."""
        return 1

    def goals(self, view: View, figure: Figure) -> Iterable[Goal]:
        """Where a bot should take a figure."""
        return ()

    def wanted(self, view: View, enemy: Figure) -> bool:
        """A bot should attack this enemy before others."""
        return False


@frozen
class Objective:
    name: str
    aim: Aim
    sides: tuple[str, ...]
    wins: bool
    points: int
    count: int | None
    secret: bool


@frozen
class Plan:
    """Each part is keyed by name, as the scenario spells it."""

    zones: dict[str, Zone]
    tokens: dict[str, Token]
    locks: dict[str, Lock]
    objectives: list[Objective]

    def of(self, side: str) -> list[Objective]:
        return [objective for objective in self.objectives if side in objective.sides]
