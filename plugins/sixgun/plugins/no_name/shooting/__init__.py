"""Shooting and fighting with handfuls of dice, on which the 6s hit."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import actions, aiming, covering, fighting, firing, numbers, worth
from .state import Sights

MANIFEST = Manifest(
    name="no-name-shooting",
    summary="Shoot and fight with handfuls of dice: 6s hit, and 1s empty the gun of one who blazes away.",
    slot=Slot.ATTACK,
    needs=("common",),
    data=Path(__file__).with_name("shooting.toml"),
    options=numbers.Options,
    class_row=numbers.ClassRow,
    weapon_row=numbers.WeaponRow,
    state=Sights,
    modules=(actions, aiming, firing, covering, fighting, worth),
)

__all__ = ["MANIFEST"]
