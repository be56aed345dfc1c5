"""Pyrotechnics: a bow that shoots dynamite, and a firebomb. Both are made of dynamite's public verbs."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bow, firebomb
from .numbers import Keys, Options

MANIFEST = Manifest(
    name="pyrotechnics",
    summary="An archer can shoot a stick of dynamite, and a firebomb sets wooden buildings alight.",
    needs=("dynamite",),
    wakes=Wakes(keys=("firebombs",), weapons=("bow",)),
    data=Path(__file__).with_name("rules.toml"),
    options=Options,
    figure_keys=Keys,
    state=firebomb.Thrown,
    modules=(bow, firebomb),
)

__all__ = ["MANIFEST"]
