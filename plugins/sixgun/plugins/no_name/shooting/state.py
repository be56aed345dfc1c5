"""What is remembered from one action to the next: who is aiming, and who is pinned down."""

from typing import Self

from attrs import Factory, define, evolve, frozen

from sixgun.core import Figure, Part, Weapon


@frozen
class Aim:
    target: str = ""
    weapon: str = ""
    seen_by: tuple[str, ...] = ()


@define
class Sights(Part):
    aims: dict[str, Aim] = Factory(dict)
    """By the name of the figure that is aiming."""
    pinned: list[str] = Factory(list)
    """Their next Recover is spoilt."""
    spared: list[str] = Factory(list)
    """Their last Recover was spoilt, so the next cannot be."""

    def aiming(self, shooter: Figure, target: Figure, gun: Weapon) -> bool:
        aim = self.aims.get(shooter.name)
        return aim is not None and aim.target == target.name and aim.weapon == gun.name

    def seen_by(self, side: str) -> Self:
        aims = {name: aim for name, aim in self.aims.items() if side in aim.seen_by}
        return evolve(self, aims=aims, pinned=list(self.pinned), spared=list(self.spared))

    def describe(self) -> list[str]:
        return [
            *(f"{name} is aiming at {aim.target}." for name, aim in self.aims.items()),
            *(f"{name} is pinned down: the next Recover will fail." for name in self.pinned),
        ]
