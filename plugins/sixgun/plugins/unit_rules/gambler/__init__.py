"""Gambler: a figure may stake its activation on drawing a better action card."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, rules
from .rules import GAMBLER_TRAIT

MANIFEST = Manifest(
    name="gambler",
    summary="A Gambler may draw a second action card. A better one has no Limit, and any other Stuns him.",
    needs=("checks", "action-deck"),
    wakes=Wakes(traits=(GAMBLER_TRAIT,)),
    data=Path(__file__).with_name("gambler.toml"),
    traits=(GAMBLER_TRAIT,),
    modules=(rules, bot),
)

__all__ = ["MANIFEST"]
