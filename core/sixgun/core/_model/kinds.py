"""Classes, weapons, terrain kinds and conditions: the data that variants and plugins extend."""

from enum import StrEnum
from typing import Literal

from attrs import field, frozen, validators

from .names import Name


class Cover(StrEnum):
    """What shields a target from an attack, from nothing to a solid wall."""

    NONE = "none"
    SOFT = "soft"
    WOODEN = "wooden"
    SOLID = "solid"

    @property
    def hard(self) -> bool:
        """Whether the cover can stop a bullet."""
        return self in (Cover.WOODEN, Cover.SOLID)


@frozen(kw_only=True)
class Sort:
    """The base of a named row of data. A row that is `like` another inherits the numbers that it omits."""

    lineage: tuple[Name, ...] = ()
    """The row's own name, then the row that it is `like`, then the row that one is `like`, and so on."""

    @property
    def name(self) -> str:
        return self.lineage[0]

    def is_a(self, name: str) -> bool:
        """Return whether this row is the row `name`, or inherits from it through `like`."""
        return name in self.lineage


@frozen(kw_only=True)
class FigureClass(Sort):
    """The core's numbers for a class of figure, such as `gunman`."""

    rank: float
    """A better class has a higher rank."""


@frozen(kw_only=True)
class WeaponKind(Sort):
    """The core's numbers for a kind of weapon, such as `pistol`."""

    shoots: bool = False
    firearm: bool = False
    """The weapon can be empty or jammed."""
    long: bool = False
    """Shooting the weapon takes both arms."""
    blade: bool = False
    blow_power: int = 0
    """The `Hit.power` of a blow struck with the weapon."""


@frozen(kw_only=True)
class TerrainKind(Sort):
    """How a kind of terrain, such as `fence`, affects sight, movement and cover."""

    sight: Literal["clear", "blocks", "walls"] = "clear"
    """`walls` blocks sight except at doors and windows."""
    movement: Literal["open", "loose", "dense", "obstacle", "blocks", "doors"] = "open"
    """`loose` and `dense` slow a move, an `obstacle` costs extra to cross, and `doors` needs a door."""
    cover: Cover = Cover.NONE
    density: int = field(default=0, validator=validators.ge(0))
    """What a piece adds to `Situation.density` for a line of sight through it."""
    called: str = ""
    """The narration's phrase for a piece that has no name, such as `a fence`."""


@frozen
class Condition:
    """A condition that a figure can have, with its narration."""

    gained: str = ""
    """The words after a figure's name when it gains the condition, such as `ducks back`."""
    lost: str = ""
    """The words after a figure's name when it loses the condition, such as `comes round`."""
    managed: bool = False
    """A plugin keeps other state in step with the condition.

    House rules and game masters may therefore neither impose nor clear it.
    """
