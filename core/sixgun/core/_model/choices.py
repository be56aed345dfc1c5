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
    """How far a move goes: a number of `dice`, or fixed `inches`. `tags` go on its `move` roll."""

    dice: int = 0
    inches: float = 0.0
    tags: tuple[str, ...] = ()

    @property
    def likely(self) -> float:
        """The average distance in inches, before modifiers."""
        return self.inches + 3.5 * self.dice


class Where(NamedTuple):
    """Describes the point on the table that a player must choose along with an option."""

    purpose: Literal["move", "aim", "place"] = "move"
    """Whether the figure moves toward the point, aims at it, or places something there."""
    reach: float | None = None
    """How many inches the move or throw is likely to cover. With None, a move uses its offer's pace."""
    detour: float | None = None
    """The `detour` that the move will pass to `Space.route`, so that its route can be predicted."""
    least: float = 0.0
    """The `least` that the move will pass to `Space.route`: the fewest inches that it must go."""
    points: Sequence[Point] = ()
    """Some valid points to suggest, for an option that does not allow every point."""
    allows: Callable[[Point], bool] | None = None
    """Says whether a point is valid. With None, every point is."""
    radius: float = 0.0
    """How many inches around it the thing that is thrown or placed will strike, for a preview."""
    lands: Callable[[Point], Point] | None = None
    """Gives where a throw at a point is likely to come down, for a preview. With None, at the point."""


@define(eq=False)
class Option:
    """One possible answer to a decision."""

    name: str
    """The sort of option, by which `appraise` and other plugins recognise it."""
    label: str
    """The text that a player reads."""
    figure: Figure | None = None
    """The figure that the option concerns, if any."""
    value: Any = None
    """Anything that the plugin which made the option wants to get back."""
    where: Where | None = None
    """Set if a point on the table must be chosen too."""
    grants_turn: bool = False
    """Choosing this option gives `figure` a turn, so a bot adds what that turn is worth."""
    point: Point | None = None
    """The point that was chosen for `where`. `Game.choose` sets it."""

    @property
    def key(self) -> str:
        """The string that identifies this option in a game's record."""
        value = self.value if isinstance(self.value, str | int | float | Figure) else None
        return "|".join(str(part) for part in (self.name, self.figure, value) if part is not None)


def _make_attack(game: Game, offer: Offer) -> None:
    if offer.attack:
        game.attack(offer.attack)


@define(eq=False, kw_only=True)
class Offer(Option):
    """An action that a figure could take. Unless `perform` is given, it makes its `attack`."""

    figure: Figure
    kind: Kind = Kind.OTHER
    perform: Callable[[Game, Offer], None] = _make_attack
    """Called as `perform(game, offer)` to carry the action out."""
    rule: str | None = None
    """The ID of the rule that allows the action."""
    attack: Attack | None = None
    pace: Pace | None = None
    """How far a move action goes. The activation provider sets it, at the latest in `costs`."""
    tags: tuple[str, ...] = ()
    """Words that tell other plugins about the action. Plugins declare them in their data."""
    once_a_round: bool = False
    """A figure may take an action of this `name` only once in each round."""
    unpaid: bool = False
    """The activation provider charges nothing for the action."""
    costs: tuple[Callable[[Game, Offer], None], ...] = ()
    """Functions that pay for the action. Each is called as `cost(game, offer)` before `perform`."""
    priority: float = 0.0
    """When several sides react at once, the reaction with the highest priority goes first."""
    forbidden: str | None = None
    """Set this to a rule's ID, and the action is not offered."""
    turn: Turn | None = None
    """The turn for which the offer was made. `Game.offers` sets it."""

    @property
    def key(self) -> str:
        """The string that identifies this offer in a record, with an attack's target, weapon and mode."""
        attack = self.attack
        return super().key + (f"|{attack.target}|{attack.weapon}|{attack.mode}" if attack else "")


@define(eq=False, kw_only=True)
class Threat(Option):
    """A bot's question to `appraise`: how many hits would a figure of `class_` score on average with `weapon`
    in `situation`, attacking in its best way?

    Answer from these fields and the ruleset alone, because the answer is cached.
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
    """The figure's side does not pay for this turn."""
    only: Kind | None = None
    """If set, only actions of this kind are wanted, so a plugin need not make the others."""
    among: Sequence[Figure] | None = None
    """If set, the figures that may be attacked, in place of the figure's enemies."""
    _targets: list[tuple[Figure, Situation]] | None = None
    _engaged: list[Figure] | None = None

    def wants(self, kind: Kind) -> bool:
        """Return whether actions of this kind are wanted; see `only`."""
        return self.only is None or self.only is kind

    @property
    def targets(self) -> list[tuple[Figure, Situation]]:
        """`Game.targets` for the figure, cached. Some of the targets may be `Sight.DUCKED`."""
        if self._targets is None:
            self._targets = self.game.targets(self.figure, self.among)
        return self._targets

    @property
    def engaged(self) -> list[Figure]:
        """The standing enemies in contact with the figure."""
        if self._engaged is None or not self.game.space.mapped:  # at a real table, later answers can add some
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
    """A moment at which figures may react to `figure`, with the `attack` or `move` that is under way."""

    when: When
    figure: Figure
    attack: Attack | None = None
    move: Move | None = None


@define(eq=False)
class Decision:
    """A question for a side or, if `side` is None, for the person at a real table.

    The first option is the default. A decision with no options asks for a distance.
    """

    side: str | None
    prompt: str
    options: Sequence[Option]
    window: Window | None = None
    """Set if the options are reactions. The first option then declines to react."""
    serial: int = 0
    """How many decisions this side has answered before. `Game.ask` sets it."""


class Call(NamedTuple):
    """A ruling that a plugin offers to a game master as a button. `rule` and `side` identify it."""

    rule: str
    side: str | None
    label: str
    """The text on the button."""
    perform: Callable[[Game], None]
    """Called as `perform(game)` to carry the ruling out."""


class Answer(NamedTuple):
    """The answer to a `Decision`: the index of an `option`, with a `point` if it needs one; or `inches`."""

    option: int = 0
    point: Point | None = None
    inches: float | None = None
