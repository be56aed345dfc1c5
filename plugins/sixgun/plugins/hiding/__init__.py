"""Hiding: figures that start the game unseen, and how they come to be found."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, components, concealment, markers, shooting, spotting
from .state import HidingState, Keys, Options

MANIFEST = Manifest(
    name="hiding",
    summary="Figures may start hidden in cover, and stay off the enemy's map until they are found.",
    wakes=Wakes(keys=("hidden",)),
    data=Path(__file__).with_name("hiding.toml"),
    options=Options,
    figure_keys=Keys,
    state=HidingState,
    modules=(concealment, markers, spotting, shooting, bot, components),
)

__all__ = ["MANIFEST"]
