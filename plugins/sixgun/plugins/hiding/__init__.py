"""Hiding: figures that start the game unseen, and how they come to be found."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, components, concealment, guessing, markers, shooting, spotting
from .concealment import can_hide, hide, reveal
from .spotting import look_for
from .state import HidingState, Keys, Options, is_hidden

MANIFEST = Manifest(
    name="hiding",
    summary="Figures may start hidden in cover, and stay off the enemy's map until they are found.",
    wakes=Wakes(keys=("hidden",)),
    data=Path(__file__).with_name("hiding.toml"),
    options=Options,
    figure_keys=Keys,
    state=HidingState,
    modules=(concealment, markers, spotting, shooting, guessing, bot, components),
)

__all__ = ["MANIFEST", "can_hide", "hide", "is_hidden", "look_for", "reveal"]
