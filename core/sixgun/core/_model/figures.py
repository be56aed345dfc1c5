"""Figures, and the words for what they carry and what has befallen them."""

from enum import StrEnum
from typing import Any, Literal

from attrs import Factory, define, frozen

Point = tuple[float, float]
"""Inches east and north of the table's south-west corner."""

Hand = Literal["right", "left"]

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

_GONE = frozenset({DEAD, FLED, SURRENDERED, ESCAPED})
_ABSENT = _GONE | {WAITING}
_DOWN = frozenset({DEAD, KNOCKED_OUT, SURRENDERED, FLED})
_OUT_OF_THE_FIGHT = _DOWN | _GONE | {BROKEN}
_PRONE = frozenset({KNOCKED_DOWN, KNOCKED_OUT})
_NO_TARGET = _ABSENT | {KNOCKED_OUT}
_OFF_ITS_FEET = _ABSENT | _PRONE
_UNABLE = _OFF_ITS_FEET | {DAZED, DUCKED}


class Severity(StrEnum):
    """How bad harm is, in words that every plugin understands."""

    NONE = "none"
    GRAZE = "graze"
    LIGHT = "light"
    SERIOUS = "serious"
    DEAD = "dead"

    @property
    def wounds(self) -> bool:
        return self in (Severity.LIGHT, Severity.SERIOUS)


class GunState(StrEnum):
    READY = "ready"
    EMPTY = "empty"
    JAMMED = "jammed"
    RUINED = "ruined"


@frozen
class Wound:
    """Light or serious harm that stays. `points` serve a damage provider that keeps a total."""

    severity: Severity
    location: str | None = None
    points: int = 0


@define(eq=False)
class Weapon:
    """One weapon that a figure carries. `Ruleset.weapons[name]` says what sort it is."""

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
    traits: list[str] = Factory(list)
    hand: Hand = "right"
    player: str | None = None
    keys: dict[str, Any] = Factory(dict)
    """What the scenario says of it to plugins, which read it with `Game.keys`."""

    human: bool = True
    actor: bool = True
    """The activation provider gives it turns. One of a herd acts with its leader, and is no actor."""
    counts: bool = True
    """It counts toward the ending, and as one of its side's friends."""

    large: bool = False
    """It has a horse's base."""
    carried_by: str | None = None
    """It goes wherever that figure goes, and takes up no room of its own."""
    at: Point | None = None
    facing: float = 0.0
    height: float = 0.0

    conditions: list[str] = Factory(list)
    wounds: list[Wound] = Factory(list)
    cannot: dict[str, str] = Factory(dict)
    """What it has lost (`move`, `turn`, `right arm`, `left arm`), each with the rule that took it."""
    felled_by: str | None = None

    acted: bool = False
    """It has had a turn this round."""
    moved: bool = False
    """A shot now would be after moving."""
    used: list[str] = Factory(list)
    """The names of what it may do once a round, and has done."""

    def __str__(self) -> str:
        return self.name

    def has(self, trait: str) -> bool:
        return trait in self.traits

    def count(self, severity: Severity) -> int:
        """How many wounds it has of this severity."""
        return sum(wound.severity is severity for wound in self.wounds)

    @property
    def radius(self) -> float:
        """Of its base. A large one, 2" by 1", counts as round, so that it always has room to turn."""
        return 0.75 if self.large else 0.4

    @property
    def gone(self) -> bool:
        """It has left the game for good."""
        return not _GONE.isdisjoint(self.conditions)

    @property
    def present(self) -> bool:
        """It is on the table: neither gone nor still to arrive."""
        return not self.conditions or _ABSENT.isdisjoint(self.conditions)

    @property
    def down(self) -> bool:
        """Dead, knocked out, surrendered or fled."""
        return not _DOWN.isdisjoint(self.conditions)

    @property
    def fighting(self) -> bool:
        """It counts, and is not down, gone or broken, so it keeps its side in the game."""
        return self.counts and _OUT_OF_THE_FIGHT.isdisjoint(self.conditions)

    @property
    def prone(self) -> bool:
        return not _PRONE.isdisjoint(self.conditions)

    @property
    def awake(self) -> bool:
        """Present and conscious: it can be given a turn, and can be a target."""
        return not self.conditions or _NO_TARGET.isdisjoint(self.conditions)

    @property
    def standing(self) -> bool:
        return not self.conditions or _OFF_ITS_FEET.isdisjoint(self.conditions)

    @property
    def able(self) -> bool:
        """Standing, and neither dazed nor ducked: it can react, and carry on with what it began."""
        return not self.conditions or _UNABLE.isdisjoint(self.conditions)

    @property
    def arms(self) -> list[str]:
        """The arms that it can still use, the better first."""
        both = ["right arm", "left arm"] if self.hand == "right" else ["left arm", "right arm"]
        return [arm for arm in both if arm not in self.cannot] if self.cannot else both


@define
class Side:
    name: str
    allies: list[str] = Factory(list)
    neutral: bool = False
    """It is nobody's enemy, and the ending does not wait for it."""
    unplayed: bool = False
    """Nobody plays it, so each of its choices is the default."""

    def opposes(self, other: "Side") -> bool:
        return not (self is other or self.neutral or other.neutral or other.name in self.allies)
