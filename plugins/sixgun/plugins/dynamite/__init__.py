"""Dynamite: lobbing it, placing it, throwing it back, and what it does to people and buildings."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import blast, buildings, components, lobbing, placing, sticks, worth
from .blast import Exploded
from .numbers import Keys, Options

MANIFEST = Manifest(
    name="dynamite",
    summary="Sticks to lob, place or throw back, with an uncertain fuse, falling walls, smoke and fire.",
    needs=("common",),
    wakes=Wakes(keys=("dynamite",)),
    data=Path(__file__).with_name("dynamite.toml"),
    options=Options,
    figure_keys=Keys,
    state=sticks.Powder,
    facts=(sticks.dynamite,),
    modules=(sticks, lobbing, placing, blast, buildings, worth, components),
)

__all__ = ["MANIFEST", "Exploded"]
