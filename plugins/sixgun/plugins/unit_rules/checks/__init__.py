"""The d10 check, the attributes that it uses, and the conditions Disordered, Stunned and Hunkered."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, conditions
from .conditions import DISORDERED, HUNKERED, SHAKE_OFF, STUNNED
from .d10 import CHECK, LETHAL, attribute, check, odds
from .numbers import Attributes, Options, OwnAttributes, a_score

MANIFEST = Manifest(
    name="checks",
    summary="The d10 check, attributes and conditions that the unit rules share.",
    wakes=Wakes(),
    data=Path(__file__).with_name("checks.toml"),
    options=Options,
    class_row=Attributes,
    figure_keys=OwnAttributes,
    modules=(conditions, bot),
)

__all__ = [
    "CHECK",
    "DISORDERED",
    "HUNKERED",
    "LETHAL",
    "MANIFEST",
    "SHAKE_OFF",
    "STUNNED",
    "Attributes",
    "a_score",
    "attribute",
    "check",
    "odds",
]
