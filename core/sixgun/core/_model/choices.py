"""Decisions, and the options and offered actions among which they choose."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from attrs import define

from .combat import Attack, Kind
from .figures import Figure, Point
from .space import Move, Situation

if TYPE_CHECKING:
    from .._engine.game import Game


class Pace(NamedTuple):
    """How far a move goes: so many dice, or so many inches. `tags` go on its `move` roll."""

    dice: int = 0
    inches: float = 0.0
    tags: tuple[str, ...] = ()

    @property
    def likely(self) -> float:
        return self.inches + 3.5 * self.dice


class Where(NamedTuple):
    """An option needs a point on the table as well."""

    purpose: Literal["move", "aim", "place"] = "move"
    reach: float | None = None
    """How far off it is likely to get. A move that leaves this out has its offer's pace."""
    detour: float | None = None
    least: float = 0.0
    points: Sequence[Point] = ()
    """Some points that would do, where not every point will."""
    allows: Callable[[Point], bool] | None = None


@define(eq=False)
class Option:
    """One possible answer. `name` tells `appraise` what sort it is; `value` is its plugin's own."""

    name: str
    label: str
    figure: Figure | None = None
    value: Any = None
    where: Where | None = None
    grants_turn: bool = False
    """Choosing it gives `figure` a turn, so a bot adds what that turn is worth."""
    point: Point | None = None
    """The point that was chosen with it."""

    @property
    def key(self) -> str:
        """What a record knows it by."""
        value = self.value if isinstance(self.value, str | int | float | Figure) else None
        return "|".join(str(part) for part in (self.name, self.figure, value) if part is not None)


def _attack(game: Game, offer: Offer) -> None:
    if offer.attack:
        game.attack(offer.attack)


@define(eq=False, kw_only=True)
class Offer(Option):
    """An action that a figure could take. Unless `perform` is given, it makes its `attack`."""

    figure: Figure
    kind: Kind = Kind.OTHER
    perform: Callable[[Game, Offer], None] = _attack
    rule: str | None = None
    attack: Attack | None = None
    pace: Pace | None = None
    """The activation provider sets it on a move action, by the time that the action is paid for."""
    tags: tuple[str, ...] = ()
    """Words between plugins. The common ones are listed in docs/plugins.md."""
    once_a_round: bool = False
    unpaid: bool = False
    """The activation provider charges nothing for it."""
    costs: tuple[Callable[[Game, Offer], None], ...] = ()
    """Each is called before it is performed."""
    priority: float = 0.0
    """Of reactions chosen at once, the highest goes first."""
    forbidden: str | None = None
    """Set it to a rule's ID, and the action is not offered."""
    turn: Turn | None = None

    @property
    def key(self) -> str:
        attack = self.attack
        return super().key + (f"|{attack.target}|{attack.weapon}|{attack.mode}" if attack else "")


@define(eq=False, kw_only=True)
class Threat(Option):
    """A bot's question to `appraise`: how many hits would such an attack score, made the best way?

    Judge it by these fields and the ruleset alone, for the answer is remembered.
    """

    name: str = "threat"
    label: str = ""
    class_: str
    weapon: str
    kind: Kind
    situation: Situation


@define(eq=False)
class Turn:
    """A figure's chance to act, as `offers` and `adjust_offer` see it."""

    game: Game
    figure: Figure
    free: bool = False
    only: Kind | None = None
    """Only actions of this kind are wanted; a plugin may spare itself making the others."""
    among: Sequence[Figure] | None = None
    _targets: list[tuple[Figure, Situation]] | None = None
    _engaged: list[Figure] | None = None

    def wants(self, kind: Kind) -> bool:
        return self.only is None or self.only is kind

    @property
    def targets(self) -> list[tuple[Figure, Situation]]:
        """Those whom it could attack, as far as sight goes. Some may be `Sight.DUCKED`."""
        if self._targets is None:
            self._targets = self.game.targets(self.figure, self.among)
        return self._targets

    @property
    def engaged(self) -> list[Figure]:
        """The standing enemies in contact with it."""
        if self._engaged is None or not self.game.space.mapped:  # a real table may yet tell of more
            self._engaged = self.game.engaged(self.figure)
        return self._engaged


class When(StrEnum):
    """The moments at which figures may react."""

    BEFORE_TURN = "before-turn"
    ALONG_MOVE = "along-move"
    AFTER_MOVE = "after-move"
    ATTACK_DECLARED = "attack-declared"
    AFTER_ACTION = "after-action"
    AFTER_TURN = "after-turn"


class Window(NamedTuple):
    """A moment at which figures may react to `figure`."""

    when: When
    figure: Figure
    attack: Attack | None = None
    move: Move | None = None


@define(eq=False)
class Decision:
    """A question for a side or, where `side` is None, for whoever can see the real table.

    The first option is the default. One with no options asks for a distance.
    """

    side: str | None
    prompt: str
    options: Sequence[Option]
    window: Window | None = None
    """Set where it offers reactions, and the first option declines."""
    serial: int = 0


class Call(NamedTuple):
    """A ruling that a plugin lets a game master make with one tap. `rule` and `side` identify it."""

    rule: str
    side: str | None
    label: str
    perform: Callable[[Game], None]


class Answer(NamedTuple):
    """The index of an option, and a point if that needs one; or a distance."""

    option: int = 0
    point: Point | None = None
    inches: float | None = None
