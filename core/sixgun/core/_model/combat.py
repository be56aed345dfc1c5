"""The drafts that an attack passes through: attack, roll, hit and harm."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal, NamedTuple

from attrs import Factory, define

from .figures import Figure, Severity, Weapon
from .kinds import Cover
from .space import Situation

MOST_DICE = 200

HitKind = Literal["shot", "blow", "blast", "trample", "fire", "fall"]


class Kind(StrEnum):
    """What sort of action it is. Activation providers charge by it."""

    MOVE = "move"
    SHOOT = "shoot"
    FIGHT = "fight"
    OTHER = "other"


class Stage(StrEnum):
    """The three passes of `adjust_hit`, in order."""

    REDIRECT = "redirect"
    MODIFY = "modify"
    SAVE = "save"


class Modifier(NamedTuple):
    """Steps on a roll: dice in a pool, points on a card or a d10, dice or inches on a move.

    Tags let one rule cancel another's modifier. One tagged `base` is narrated without a sign.
    """

    label: str
    steps: int
    rule: str | None = None
    tags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.label} {self.steps}" if "base" in self.tags else f"{self.label} {self.steps:+}"


@define(eq=False)
class Attack:
    """One figure's attempt on another."""

    attacker: Figure
    target: Figure
    weapon: Weapon
    kind: Kind
    situation: Situation
    mode: str = ""
    """The attack provider's word for this way of attacking: `blaze`."""
    verb: str = "attacks"
    """For narration: `blazes away at`."""
    rule: str | None = None
    free: bool = False
    """It is made in a free turn, or is otherwise not paid for from a hand."""
    tags: tuple[str, ...] = ()
    """`template` if it strikes an area; `further` if its target is not the action's first."""
    modifiers: tuple[Modifier, ...] = ()
    """They join the attacker's `shoot` or `fight` roll."""
    power: int = 0
    """Added to the power of its hits."""


@define(eq=False)
class Roll:
    """A named roll that takes modifiers. `Game.prepare` makes one, and `Game.throw` rolls it."""

    name: str
    figure: Figure
    attack: Attack | None = None
    hit: "Hit | None" = None
    tags: tuple[str, ...] = ()
    modifiers: list[Modifier] = Factory(list)
    cancelled: tuple[str, ...] = ()
    sides: int = 6
    faces: tuple[int, ...] = ()
    passes: Callable[[tuple[int, ...]], bool] | None = None
    rerolled: bool = False
    skipped: str | None = None
    """The rule by which it is not made. Its dice all show 0, and it is not passed."""
    about: Figure | None = None
    """Another figure that it would give away. No side from which that one is concealed hears of it."""
    why: str = ""
    """What plain dice are for: `hit location`. Their roll is named `plain`, and is only reviewed."""

    def add(self, label: str, steps: int, rule: str | None, *tags: str) -> None:
        if not isinstance(steps, int):
            raise TypeError(f"a modifier is a whole number of steps, not {steps!r}")
        if steps:
            self.modifiers.append(Modifier(label, steps, rule, tags))

    def cancel(self, tag: str) -> None:
        """Drop the modifiers with this tag, whether they were added before this call or after."""
        self.cancelled += (tag,)

    @property
    def concerns(self) -> list[Figure]:
        """The figures whose places its modifiers may tell."""
        ends = (self.attack.attacker, self.attack.target) if self.attack else ()
        return [f for f in (self.figure, self.about, self.hit and self.hit.source, *ends) if f]

    @property
    def steps(self) -> int:
        return sum([modifier.steps for modifier in self.modifiers])

    @property
    def passed(self) -> bool | None:
        """None for a roll that is neither passed nor failed, such as a move."""
        return not self.skipped and self.passes(self.faces) if self.passes else None


@define(eq=False)
class Hit:
    """Something has struck a figure, and has yet to become harm."""

    target: Figure
    kind: HitKind = "shot"
    source: Figure | None = None
    weapon: str | None = None
    power: int = 0
    """0 for an ordinary bullet. A blow's includes its weapon's `blow_power`."""
    attack: Attack | None = None
    severity: Severity | None = None
    location: str | None = None
    cover: Cover = Cover.NONE
    """Cover that the attack provider leaves to be resolved by location."""
    on_cover: bool = False
    """It struck only the cover, and ends before the `save` stage unless a rule clears this."""
    tags: tuple[str, ...] = ()
    stopped: str | None = None
    """The rule that stopped it."""
    called: str = ""
    """How narration speaks of it: `The shot`, `The other`."""


@define(eq=False)
class Harm:
    """What a hit does to its target."""

    hit: Hit
    severity: Severity
    rule: str | None = None
    location: str | None = None
    points: int = 0
    conditions: list[str] = Factory(list)
    """Imposed along with it: knocked down, dazed, and so on."""
    because: dict[str, str] = Factory(dict)
    """The rule for any of those conditions that does not come from `rule`."""
    words: str = ""
    """For narration, in place of the severity's own: `3 damage, a serious wound`."""
