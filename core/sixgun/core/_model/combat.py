"""The values that plugins edit as an attack is resolved: `Attack`, `Roll`, `Hit` and `Harm`."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal, NamedTuple

from attrs import Factory, define

from .figures import Figure, Severity, Weapon
from .kinds import Cover
from .space import Situation

MOST_DICE = 200
"""The most dice that one roll may have."""

HitKind = Literal["shot", "blow", "blast", "trample", "fire", "fall"]
"""The sorts of thing that can hit a figure."""


class Kind(StrEnum):
    """The sort of an action or attack. Activation providers set an action's price by its kind."""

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
    """A bonus or penalty on a roll, in `steps`: dice in a pool, points on a card or a d10, or dice or inches
    on a move.

    `label` is its name in the narration, and `rule` is the ID of the rule that gives it. `tags` let one rule
    cancel another's modifier. A modifier tagged `base` is narrated without a sign.
    """

    label: str
    steps: int
    rule: str | None = None
    tags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.label} {self.steps}" if "base" in self.tags else f"{self.label} {self.steps:+}"


@define(eq=False)
class Attack:
    """One figure's shot or blow at another."""

    attacker: Figure
    target: Figure
    weapon: Weapon
    kind: Kind
    situation: Situation
    mode: str = ""
    """The attack provider's name for this way of attacking, such as `blaze`."""
    verb: str = "attacks"
    """The verb for the narration, such as `blazes away at`."""
    rule: str | None = None
    free: bool = False
    """The attack is made in a free turn, or for another reason is not paid for from a hand of cards."""
    tags: tuple[str, ...] = ()
    """Words for other plugins, such as `template` (strikes an area) or `further` (not the first target)."""
    modifiers: tuple[Modifier, ...] = ()
    """Added to the attacker's `shoot` or `fight` roll."""
    power: int = 0
    """Added to the power of each hit that the attack scores."""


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
    """The tags whose modifiers are dropped; see `cancel`."""
    sides: int = 6
    faces: tuple[int, ...] = ()
    """What the dice show. It is empty before the throw, and if a card settles the roll."""
    passes: Callable[[tuple[int, ...]], bool] | None = None
    """Given the faces, says whether the roll succeeds; see `passed`."""
    rerolled: bool = False
    skipped: str | None = None
    """Set this to a rule's ID, and the roll is not made: its dice all show 0, and it does not pass."""
    about: Figure | None = None
    """Another figure that the roll would reveal. Sides from which it is concealed are not told the roll."""
    why: str = ""
    """For a roll named `plain`, which `Game.dice` makes: what the dice are for, such as `hit location`."""

    def add(self, label: str, steps: int, rule: str | None, *tags: str) -> None:
        """Add a modifier, unless `steps` is 0. The arguments are the fields of `Modifier`."""
        if not isinstance(steps, int):
            raise TypeError(f"a modifier is a whole number of steps, not {steps!r}")
        if steps:
            self.modifiers.append(Modifier(label, steps, rule, tags))

    def cancel(self, tag: str) -> None:
        """Drop the modifiers with this tag, whether they were added before this call or after."""
        self.cancelled += (tag,)

    @property
    def concerns(self) -> list[Figure]:
        """The figures whose positions the roll's modifiers could reveal."""
        ends = (self.attack.attacker, self.attack.target) if self.attack else ()
        return [f for f in (self.figure, self.about, self.hit and self.hit.source, *ends) if f]

    @property
    def steps(self) -> int:
        """The sum of the modifiers."""
        return sum([modifier.steps for modifier in self.modifiers])

    @property
    def passed(self) -> bool | None:
        """Whether the roll succeeded, or None for a roll that cannot pass or fail, such as a move."""
        return not self.skipped and self.passes(self.faces) if self.passes else None


@define(eq=False)
class Hit:
    """A shot, blow or other impact on a figure, before the damage provider turns it into `Harm`."""

    target: Figure
    kind: HitKind = "shot"
    source: Figure | None = None
    """The figure that caused the hit, if any."""
    weapon: str | None = None
    power: int = 0
    """How hard it hits: 0 for an ordinary bullet. A blow's power includes its weapon's `blow_power`."""
    attack: Attack | None = None
    severity: Severity | None = None
    """If set, the damage provider uses this severity and does not roll for one."""
    location: str | None = None
    """The part of the body that is struck, if a rule has fixed it."""
    cover: Cover = Cover.NONE
    """Cover that the attack provider has not allowed for, and that may stop the hit by its location."""
    on_cover: bool = False
    """The hit struck only the cover. It ends before the `save` stage unless a rule clears this."""
    tags: tuple[str, ...] = ()
    stopped: str | None = None
    """Set this to a rule's ID, and the hit does no harm."""
    called: str = ""
    """The narration's phrase for the hit, such as `The shot` or `The other`."""


@define(eq=False)
class Harm:
    """What a hit does to its target."""

    hit: Hit
    severity: Severity
    rule: str | None = None
    location: str | None = None
    points: int = 0
    """The damage, for a damage provider that keeps a total."""
    conditions: list[str] = Factory(list)
    """The conditions to impose with the harm, such as `KNOCKED_DOWN` or `DAZED`."""
    because: dict[str, str] = Factory(dict)
    """The rule's ID for each of `conditions` that does not come from `rule`."""
    words: str = ""
    """The narration's phrase for the harm, in place of the usual one: `3 damage, a serious wound`."""
