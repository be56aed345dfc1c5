"""Sealed orders: all sides choose at once, and the choices then resolve together."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import moving, rounds
from .state import Options, Orders

MANIFEST = Manifest(
    name="sealed-orders",
    summary="All sides give their orders in secret, and the shots land together.",
    slot=Slot.ACTIVATION,
    needs=("common",),
    data=Path(__file__).with_name("rules.toml"),
    options=Options,
    state=Orders,
    modules=(rounds, moving),
)

__all__ = ["MANIFEST", "Orders"]
