"""Finisher: a figure's blows are Lethal while it fights a Stunned, Disordered or dazed enemy."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, rules
from .rules import FINISHER, Options

MANIFEST = Manifest(
    name="finisher",
    summary="A Finisher's blows are Lethal while it is engaged with a Stunned, Disordered or dazed enemy.",
    needs=("checks", "grit"),
    wakes=Wakes(traits=(FINISHER,)),
    data=Path(__file__).with_name("finisher.toml"),
    options=Options,
    traits=(FINISHER,),
    modules=(rules, bot),
)

__all__ = ["MANIFEST"]
