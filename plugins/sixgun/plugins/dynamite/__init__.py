"""Dynamite: lobbing a stick, placing one, throwing one back, and blasts among figures and buildings."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import blast, bot, buildings, components, lobbing, placing, sticks
from .blast import Exploded, explode
from .bot import blast_worth
from .buildings import set_alight
from .lobbing import throw
from .numbers import Keys, Options
from .sticks import can_light, light
from .throwing_back import land

MANIFEST = Manifest(
    name="dynamite",
    summary="Sticks to lob, place or throw back, with an uncertain fuse, falling walls, smoke and fire.",
    needs=("common",),
    wakes=Wakes(keys=("dynamite",)),
    data=Path(__file__).with_name("dynamite.toml"),
    options=Options,
    figure_keys=Keys,
    state=sticks.DynamiteState,
    facts=(sticks.dynamite,),
    modules=(sticks, lobbing, placing, blast, buildings, bot, components),
)

__all__ = [
    "MANIFEST",
    "Exploded",
    "blast_worth",
    "can_light",
    "explode",
    "land",
    "light",
    "set_alight",
    "throw",
]
