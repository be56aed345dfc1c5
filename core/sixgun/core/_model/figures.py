"""`Figure` and `Side`, with a figure's weapons, wounds and common conditions."""

from enum import StrEnum
from typing import Any, Literal

from attrs import Factory, define, frozen

Point = tuple[float, float]
"""Inches east and north of the table's south-west corner."""

Hand = Literal["right", "left"]
"""The hand that a figure shoots best with."""

# The names of the conditions that every game has.
KNOCKED_DOWN = "knocked-down"
DAZED = "dazed"
DUCKED = "ducked"
KNOCKED_OUT = "knocked-out"
BROKEN = "broken"
SURRENDERED = "surrendered"
FLED = "fled"
DEAD = "dead"
ESCAPED = "escaped"
WAITING = "waiting"

# The sets of conditions that `Figure`'s properties test, such as `gone`, `present` and `down`.
_GONE = frozenset({DEAD, FLED, SURRENDERED, ESCAPED})
_ABSENT = _GONE | {WAITING}
_DOWN = frozenset({DEAD, KNOCKED_OUT, SURRENDERED, FLED})
_OUT_OF_THE_FIGHT = _DOWN | _GONE | {BROKEN}
_PRONE = frozenset({KNOCKED_DOWN, KNOCKED_OUT})
_NOT_AWAKE = _ABSENT | {KNOCKED_OUT}
_NOT_STANDING = _ABSENT | _PRONE
_UNABLE = _NOT_STANDING | {DAZED, DUCKED}


class Severity(StrEnum):
    """How bad harm is, in words that every plugin understands."""

    NONE = "none"
    GRAZE = "graze"
    LIGHT = "light"
    SERIOUS = "serious"
    DEAD = "dead"

    @property
    def wounds(self) -> bool:
        """Whether harm of this severity leaves a `Wound`: it is light or serious."""
        return self in (Severity.LIGHT, Severity.SERIOUS)


class GunState(StrEnum):
    """Whether a weapon can shoot, and if not, why."""

    READY = "ready"
    EMPTY = "empty"
    JAMMED = "jammed"
    RUINED = "ruined"


@frozen
class Wound:
    """Light or serious harm that stays on a figure. `points` is for a damage provider that keeps a total."""

    severity: Severity
    location: str | None = None
    points: int = 0


@define(eq=False)
class Weapon:
    """One weapon that a figure carries. `Ruleset.weapons[name]` has the numbers for its kind."""

    name: str
    state: GunState = GunState.READY

    def __str__(self) -> str:
        return self.name


@define(eq=False)
class Figure:
    """One miniature. Its name is its ID: saved state holds names, never figures."""

    name: str
    side: str
    class_: str = "gunman"
    weapons: list[Weapon] = Factory(list)
    tags: list[str] = Factory(list)
    """Words that say who the figure is, such as `sheriff` or `woman`."""
    traits: list[str] = Factory(list)
    """The names of the special rules, from add-ons, that the figure has."""
    hand: Hand = "right"
    player: str | None = None
    """The person who runs the figure, if its side has several."""
    keys: dict[str, Any] = Factory(dict)
    """The scenario's keys for plugins, as plain data. A plugin reads its own with `Game.keys`."""

    human: bool = True
    actor: bool = True
    """The activation provider gives the figure turns. False for a herd animal that acts with its leader."""
    counts: bool = True
    """The figure counts when the end of the game is judged, and as a friend of the others on its side."""

    large: bool = False
    """The figure has a horse's base."""
    carried_by: str | None = None
    """The name of the figure or `Prop` that carries this one, which moves with it and takes no room."""
    at: Point | None = None
    """The centre of its base. It is None at a real table."""
    facing: float = 0.0
    """A compass bearing, in degrees clockwise from north."""
    height: float = 0.0
    """Inches above the ground, as on a roof."""

    conditions: list[str] = Factory(list)
    wounds: list[Wound] = Factory(list)
    cannot: dict[str, str] = Factory(dict)
    """The abilities it has lost (`move`, `turn`, `right arm`, `left arm`), each with the rule's ID."""
    felled_by: str | None = None
    """The name of the figure whose hit killed this one or knocked it out."""

    acted: bool = False
    """The figure has had a turn this round."""
    moved: bool = False
    """Its last action this round was a move, so a shot now counts as made after moving."""
    used: list[str] = Factory(list)
    """The names of the `once_a_round` offers that it has taken this round."""

    def __str__(self) -> str:
        return self.name

    def has(self, trait: str) -> bool:
        """Return whether the figure has this trait."""
        return trait in self.traits

    def count(self, severity: Severity) -> int:
        """Return how many wounds of this severity the figure has."""
        return sum(wound.severity is severity for wound in self.wounds)

    @property
    def radius(self) -> float:
        """The radius of its base, in inches.

        A large base, 2" by 1", counts as round, so that the figure always has room to turn.
        """
        return 0.75 if self.large else 0.4

    @property
    def gone(self) -> bool:
        """Whether the figure has left the game for good: dead, fled, surrendered or escaped."""
        return not _GONE.isdisjoint(self.conditions)

    @property
    def present(self) -> bool:
        """Whether the figure is on the table: neither gone nor still to arrive."""
        return not self.conditions or _ABSENT.isdisjoint(self.conditions)

    @property
    def down(self) -> bool:
        """Whether the figure is dead, knocked out, surrendered or fled."""
        return not _DOWN.isdisjoint(self.conditions)

    @property
    def fighting(self) -> bool:
        """Whether the figure keeps its side in the game: it `counts`, and is not down, gone or broken."""
        return self.counts and _OUT_OF_THE_FIGHT.isdisjoint(self.conditions)

    @property
    def prone(self) -> bool:
        """Whether the figure is knocked down or knocked out."""
        return not _PRONE.isdisjoint(self.conditions)

    @property
    def awake(self) -> bool:
        """Whether the figure is present and conscious, so that it can be given a turn and be a target."""
        return not self.conditions or _NOT_AWAKE.isdisjoint(self.conditions)

    @property
    def standing(self) -> bool:
        """Whether the figure is present and not prone."""
        return not self.conditions or _NOT_STANDING.isdisjoint(self.conditions)

    @property
    def able(self) -> bool:
        """Whether the figure is standing, and neither dazed nor ducked, so that it can act or react."""
        return not self.conditions or _UNABLE.isdisjoint(self.conditions)

    @property
    def arms(self) -> list[str]:
        """The arms that the figure can still use, with that of its `hand` first."""
        both = ["right arm", "left arm"] if self.hand == "right" else ["left arm", "right arm"]
        return [arm for arm in both if arm not in self.cannot] if self.cannot else both


@define
class Side:
    """One of the sides in a game. `allies` names the sides that it does not fight, and wins with."""

    name: str
    allies: list[str] = Factory(list)
    neutral: bool = False
    """The side is nobody's enemy, and the game can end while it still has figures."""
    unplayed: bool = False
    """Nobody plays the side, so each of its choices is the default."""

    def opposes(self, other: "Side") -> bool:
        """Return whether `other` is an enemy: another side, not an ally, and neither side is neutral."""
        return not (self is other or self.neutral or other.neutral or other.name in self.allies)
