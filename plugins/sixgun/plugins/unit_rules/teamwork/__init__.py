"""Teamwork: a figure may take its activation straight after its leader's."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, rules
from .rules import TEAMWORK, Options

MANIFEST = Manifest(
    name="teamwork",
    summary="A figure with Teamwork may act straight after a Face or a Boss who is near.",
    wakes=Wakes(traits=(TEAMWORK,)),
    data=Path(__file__).with_name("teamwork.toml"),
    options=Options,
    traits=(TEAMWORK,),
    modules=(rules, bot),
)

__all__ = ["MANIFEST"]
