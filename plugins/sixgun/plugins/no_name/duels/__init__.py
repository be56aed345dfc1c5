"""Duels: calling a man out, the stand-off in the street, and the fast draw."""

from pathlib import Path

from sixgun.core import Manifest

from . import challenges, duel, fast_draw, hookspecs, worth
from .numbers import ClassRow, Keys, Options
from .state import Street, duelling, holstered

MANIFEST = Manifest(
    name="duels",
    summary="A figure may call an enemy out to a duel, or try to beat him to the draw.",
    data=Path(__file__).with_name("duels.toml"),
    options=Options,
    class_row=ClassRow,
    figure_keys=Keys,
    facts=(holstered, duelling),
    state=Street,
    modules=(challenges, duel, fast_draw, worth),
    hookspecs=hookspecs,
)

__all__ = ["MANIFEST"]
