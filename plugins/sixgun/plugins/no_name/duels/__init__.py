"""Duels: challenges, the stand-off and exchange of shots that follow, and fast draws from the holster."""

from pathlib import Path

from sixgun.core import Manifest

from . import bot, challenges, duel, fast_draw, hookspecs
from .numbers import ClassRow, Keys, Options
from .state import DuelState, duelling, holstered

MANIFEST = Manifest(
    name="duels",
    summary="A figure may call an enemy out to a duel, or try to beat him to the draw.",
    data=Path(__file__).with_name("duels.toml"),
    options=Options,
    class_row=ClassRow,
    figure_keys=Keys,
    facts=(holstered, duelling),
    state=DuelState,
    modules=(challenges, duel, fast_draw, bot),
    hookspecs=hookspecs,
)

__all__ = ["MANIFEST"]
