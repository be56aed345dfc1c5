"""The Gatling gun, which attacks every figure along a line and sometimes jams."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, firing
from .numbers import GATLING, Options

MANIFEST = Manifest(
    name="gatling",
    summary="A Gatling sweeps a line, and attacks everyone along it. Now and then it jams.",
    needs=("common",),
    wakes=Wakes(weapons=(GATLING,)),
    data=Path(__file__).with_name("gatling.toml"),
    options=Options,
    modules=(firing, bot),
)

__all__ = ["MANIFEST"]
