"""Hiding: figures that start the game unseen, and how they come to be found."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import components, cover, markers, shooting, spotting, worth
from .state import Hideouts, Keys, Options

MANIFEST = Manifest(
    name="hiding",
    summary="Figures may start hidden in cover, and stay off the enemy's map until they are found.",
    wakes=Wakes(keys=("hidden",)),
    data=Path(__file__).with_name("hiding.toml"),
    options=Options,
    figure_keys=Keys,
    state=Hideouts,
    modules=(cover, markers, spotting, shooting, worth, components),
)

__all__ = ["MANIFEST"]
