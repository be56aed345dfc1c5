"""The plugin's saved state: which figures are aiming, and which are pinned down."""

from typing import Self

from attrs import Factory, define, evolve, frozen

from sixgun.core import Figure, Part, Weapon


@frozen
class Aim:
    """The names of the target and the gun of a figure's aim, and the sides that saw the figure take aim."""

    target: str = ""
    weapon: str = ""
    seen_by: tuple[str, ...] = ()


@define
class ShootingState(Part):
    aims: dict[str, Aim] = Factory(dict)
    """Each aim, by the name of the figure that is aiming."""
    pinned: list[str] = Factory(list)
    """The figures whose next Recover will fail."""
    spared: list[str] = Factory(list)
    """The figures that have lost one Recover to covering fire, and cannot lose the next."""

    def is_aiming(self, shooter: Figure, target: Figure, gun: Weapon) -> bool:
        """Return whether the shooter has aimed this gun at this target."""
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
