"""Mettle: a figure that fails a Grit check is Disordered instead of wounded."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, rules
from .rules import METTLE_TRAIT

MANIFEST = Manifest(
    name="mettle",
    summary="A figure with Mettle is Disordered by a failed Grit check, instead of wounded.",
    needs=("checks", "grit"),
    wakes=Wakes(traits=(METTLE_TRAIT,)),
    data=Path(__file__).with_name("mettle.toml"),
    traits=(METTLE_TRAIT,),
    modules=(rules, bot),
)

__all__ = ["MANIFEST"]
