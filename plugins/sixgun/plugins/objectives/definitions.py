"""The classes that hold a scenario's zones, tokens, locks and objectives once they are parsed."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from attrs import frozen

from sixgun.core import Event, Figure, Game, Goal, Marker, Point, View, with_article
from sixgun.plugins.house_rules import Test, Words


@frozen
class Zone:
    """An area of the table that objectives and house rules can refer to."""

    name: str
    places: tuple[Marker, ...]
    """The zone's starting position, followed by its position after each move."""
    moves: tuple[Test, ...]
    """The time at which each move happens."""
    opens: Test | None
    """The time at which the zone opens. With None, it is open from the start."""
    exit: bool
    """Whether figures of any side can leave the table by the zone."""


@frozen
class Token:
    """A thing to carry. It starts `at` a point, `carried_by` a figure, in a lock or in reserve."""

    name: str
    sort: str
    """The name that the token shares with others of its kind: `Gold`, for `Gold 2`."""
    at: Point | None
    carried_by: str | None
    reserve: bool = False
    """Whether the token is off the table until an effect gives it to a figure."""


@frozen
class Lock:
    """A thing to open or search, such as a safe or a jail."""

    name: str
    at: Point | None
    holds: tuple[str, ...]
    """The names of the tokens and figures inside."""
    opens_on: int | None
    """The least d6 roll that opens the lock by hand, or None if only a blast can open it."""
    blast: float
    """The inches within which a blast opens the lock. With 0, no blast does."""
    search: bool
    """Whether each successful roll releases only one of the things inside."""
    sides: tuple[str, ...]
    """The sides that may try to open the lock by hand."""


class Aim(ABC):
    """The base class of a kind of objective. It detects what a side achieves.

    Each thing achieved is called a mark. The `Objective` says what marks win or score.
    """

    key: ClassVar[str]
    """The key that selects this kind in one of a scenario's `[[objectives]]`."""
    words: str
    """The task in words, such as `carry the Gold to the Train`."""

    @classmethod
    @abstractmethod
    def read(cls, keys: Mapping[str, Any], words: Words) -> Self:
        """Build an aim from a scenario's objective, or raise `InputError`.

        `keys` are the objective's keys, without those common to all kinds, such as `side` and `points`.
        `words` checks the names that the keys use.
        """

    @abstractmethod
    def marks(self, game: Game, objective: "Objective", side: str, event: Event) -> Iterable[str]:
        """Return a name for each thing that a side achieves at an event: a figure, a token, a round.

        `objective` is the objective that has this aim, and `side` is the name of one of its sides. `event`
        has just happened in `game`; a game's last is a `Reckoning`. A mark counts once, however often it is
        returned.
        """

    def needed(self, game: Game, side: str) -> int:
        """Return how many marks the named `side` needs in `game`, if the objective gives no `count`."""
        return 1

    def goals(self, view: View, figure: Figure) -> Iterable[Goal]:
        """Return the places that a bot should take `figure` to. `view` is what the figure's side knows."""
        return ()

    def wanted(self, view: View, enemy: Figure) -> bool:
        """Return whether a bot should attack `enemy` before others. `view` is what the bot's side knows."""
        return False

    def _achievement(self, count: int | None) -> str:
        """Return what a side has done, to follow `they`. `count` is the objective's, if it gives one."""
        return f"managed to {self.words}"

    @property
    def _exit_zone(self) -> str | None:
        """The zone by which this objective lets its sides leave the table, if there is such a zone."""
        return None

    def _lets_out(self, game: Game, objective: "Objective", figure: Figure) -> bool:
        """Return whether `figure`, which is of none of the objective's sides, may leave by `_exit_zone`."""
        return False


@frozen
class Objective:
    """One of a scenario's `[[objectives]]`: an `aim`, the `sides` that pursue it, and its reward.

    With `wins`, completing the objective wins the game. `points` are given for each mark, or once on
    completion if `count` says how many marks are needed. A `secret` objective is told only to its side.
    """

    name: str
    aim: Aim
    sides: tuple[str, ...]
    wins: bool
    points: int
    count: int | None
    secret: bool
    sides_named: bool = False
    """Whether the scenario names the `sides`. If not, they are all the sides, and no neutral one scores."""

    @property
    def _reason(self) -> str:
        """The reason that is given for a victory by this objective: its name, if the scenario gave it one."""
        unnamed = self.name.casefold().startswith(self.aim.words.casefold())
        return f"they {self.aim._achievement(self.count)}" if unnamed else self.name


@frozen
class Definitions:
    """A scenario's zones, tokens, locks and objectives. The mappings' keys are the scenario's names."""

    zones: dict[str, Zone]
    tokens: dict[str, Token]
    locks: dict[str, Lock]
    objectives: list[Objective]

    def of(self, side: str) -> list[Objective]:
        """Return the objectives that a side pursues."""
        return [objective for objective in self.objectives if side in objective.sides]

    def _reworded(self, text: str) -> str:
        """Return an aim's words, or an objective's name, with no `the` before a name that takes none.

        The words themselves keep it, since records and files know an unnamed objective by them.
        """
        for name in (*self.zones, *self.locks, *(token.sort for token in self.tokens.values())):
            text = text.replace(f"the {name}", with_article(name))
        return text


def playing_sides(game: Game, objective: Objective) -> list[str]:
    """Return the sides of this game that can score for the objective."""
    sides = [game.sides[name] for name in objective.sides if name in game.sides]
    return [side.name for side in sides if objective.sides_named or not side.neutral]
