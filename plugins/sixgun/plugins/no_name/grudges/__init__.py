"""Grudges: a figure comes to hate or fear those who hurt it, and fights them the better or the worse."""

from pathlib import Path

from sixgun.core import Manifest

from . import causes, effects, history
from .state import FEARLESS, Grudges, Keys, Options

MANIFEST = Manifest(
    name="grudges",
    summary="Figures come to hate or fear those who hurt them, and fight them the better or the worse.",
    data=Path(__file__).with_name("grudges.toml"),
    options=Options,
    figure_keys=Keys,
    traits=(FEARLESS,),
    state=Grudges,
    modules=(history, causes, effects),
)

__all__ = ["MANIFEST"]
