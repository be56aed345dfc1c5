"""No Name's attack provider: shots and fights roll a pool of d6s, and each high face is a hit."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import actions, aiming, bot, covering_fire, fighting, firing, numbers
from .state import ShootingState

MANIFEST = Manifest(
    name="no-name-shooting",
    summary="Shoot and fight with handfuls of dice: high ones hit, and 1s empty a gun that blazes away.",
    slot=Slot.ATTACK,
    needs=("common",),
    data=Path(__file__).with_name("shooting.toml"),
    options=numbers.Options,
    class_row=numbers.ClassRow,
    weapon_row=numbers.WeaponRow,
    state=ShootingState,
    modules=(actions, aiming, firing, covering_fire, fighting, bot),
)

__all__ = ["MANIFEST"]
