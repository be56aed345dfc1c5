"""Liberty's combat: a card to attack, and a card to save."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import actions, bot, resolving
from .numbers import Options, WeaponRow

MANIFEST = Manifest(
    name="liberty-combat",
    summary="Liberty's shooting and fighting: the attacker plays a card, and the target tries to beat it.",
    slot=Slot.ATTACK,
    needs=("common", "liberty-deck"),
    data=Path(__file__).with_name("combat.toml"),
    options=Options,
    weapon_row=WeaponRow,
    modules=(actions, resolving, bot),
)

__all__ = ["MANIFEST"]
