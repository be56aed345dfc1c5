"""The Quick and the Dead: once a round, a figure may throw itself out of the way of an attack."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, rules
from .rules import QUICK_AND_DEAD, Dodges, WeaponRow

MANIFEST = Manifest(
    name="quick-and-dead",
    summary="Once a round, a figure that is attacked may check Quick to get out of the way.",
    needs=("checks",),
    wakes=Wakes(traits=(QUICK_AND_DEAD,)),
    data=Path(__file__).with_name("quick_and_dead.toml"),
    traits=(QUICK_AND_DEAD,),
    weapon_row=WeaponRow,
    state=Dodges,
    modules=(rules, bot),
)

__all__ = ["MANIFEST"]
