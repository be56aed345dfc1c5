"""Classes, weapons, terrain kinds and conditions: the data that variants and plugins extend."""

from enum import StrEnum
from typing import Literal

from attrs import field, frozen, validators

from .names import Name


class Cover(StrEnum):
    NONE = "none"
    SOFT = "soft"
    WOODEN = "wooden"
    SOLID = "solid"

    @property
    def hard(self) -> bool:
        """It can stop a bullet."""
        return self in (Cover.WOODEN, Cover.SOLID)


@frozen(kw_only=True)
class Sort:
    """A named row that may be `like` another, and then has all the numbers that it does not give."""

    lineage: tuple[Name, ...] = ()
    """Its own name, then those that it is like."""

    @property
    def name(self) -> str:
        return self.lineage[0]

    def is_a(self, name: str) -> bool:
        return name in self.lineage


@frozen(kw_only=True)
class FigureClass(Sort):
    rank: float
    """A better class has a higher rank."""


@frozen(kw_only=True)
class WeaponKind(Sort):
    shoots: bool = False
    firearm: bool = False
    """It can be empty or jammed."""
    long: bool = False
    """Shooting it takes both arms."""
    blade: bool = False
    blow_power: int = 0
    """The power of a blow struck with it."""


@frozen(kw_only=True)
class TerrainKind(Sort):
    sight: Literal["clear", "blocks", "walls"] = "clear"
    movement: Literal["open", "loose", "dense", "obstacle", "blocks", "doors"] = "open"
    cover: Cover = Cover.NONE
    density: int = field(default=0, validator=validators.ge(0))
    called: str = ""
    """How narration speaks of a piece that has no name: `a fence`."""


@frozen
class Condition:
    """How narration tells that a figure gains or loses a condition: `ducks back`."""

    gained: str = ""
    lost: str = ""
    managed: bool = False
    """More goes with it than the word, so neither a house rule nor a game master may impose or clear it."""
