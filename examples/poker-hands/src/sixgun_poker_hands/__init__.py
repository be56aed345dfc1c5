"""Poker hands: harming an enemy earns cards, a pair re-rolls any one die, and a better hand cancels that."""

from pathlib import Path

from sixgun.core import Manifest

from . import earning, playing
from .state import Options, Poker

MANIFEST = Manifest(
    name="poker-hands",
    summary="Harming an enemy earns cards. A pair re-rolls any one die, unless a better hand cancels it.",
    data=Path(__file__).with_name("rules.toml"),
    options=Options,
    state=Poker,
    modules=(earning, playing),
)

__all__ = ["MANIFEST", "Poker"]
