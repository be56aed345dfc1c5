"""Grudges: a figure comes to hate or fear the enemies that hurt it, which changes its rolls against them."""

from pathlib import Path

from sixgun.core import Manifest

from . import carry_over, causes, effects
from .state import FEARLESS_TRAIT, Grudges, Keys, Options

MANIFEST = Manifest(
    name="grudges",
    summary="Figures come to hate or fear those who hurt them, and fight them the better or the worse.",
    data=Path(__file__).with_name("grudges.toml"),
    options=Options,
    figure_keys=Keys,
    written={"figure.*": ["figure"]},
    traits=(FEARLESS_TRAIT,),
    state=Grudges,
    modules=(carry_over, causes, effects),
)

__all__ = ["MANIFEST"]
