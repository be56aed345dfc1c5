"""Aim checks: a shot or a blow is a d10 check, and each pass is a hit."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import actions, bot, rolling
from .numbers import Options, WeaponRow

MANIFEST = Manifest(
    name="aim-checks",
    summary="A shot is an Aim check on a d10, and a blow a Fight check. Each pass is a hit.",
    slot=Slot.ATTACK,
    needs=("common", "checks"),
    data=Path(__file__).with_name("aim_checks.toml"),
    options=Options,
    weapon_row=WeaponRow,
    modules=(actions, rolling, bot),
)

__all__ = ["MANIFEST"]
