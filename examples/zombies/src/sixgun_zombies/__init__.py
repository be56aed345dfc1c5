"""Zombies: a horde acts on one card, cannot shoot, pools its fighting dice, and has its own wound table."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import hordes, shambling, wounds
from .numbers import Keys, Options

MANIFEST = Manifest(
    name="zombies",
    summary="Hordes that act on one card, pool their fighting dice, and are hard to put down.",
    needs=("common",),
    wakes=Wakes(keys=("horde",)),
    data=Path(__file__).with_name("rules.toml"),
    options=Options,
    figure_keys=Keys,
    figure_kinds=("horde",),
    modules=(hordes, shambling, wounds),
)

__all__ = ["MANIFEST"]
