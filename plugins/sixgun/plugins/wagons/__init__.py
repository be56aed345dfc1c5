"""Wagons and coaches: a team, a driver and passengers, who may be boarded, run away with and overturned."""

from pathlib import Path

from sixgun.core import COMPASS, Manifest, Wakes

from . import aboard, bot, control, driving, runaways, setup
from .numbers import Options
from .state import Wagons

MANIFEST = Manifest(
    name="wagons",
    summary="Wagons and coaches, which carry figures under cover, and may run away or overturn.",
    needs=("common", "mounted"),
    wakes=Wakes(),
    sections=("wagons",),
    written={
        "wagons": setup.WrittenWagon,
        "wagons.facing": ({"type": "string", "enum": list(COMPASS)}, float),
        "wagons.driver": "figure",
        "wagons.passengers": ["figure"],
    },
    prepare=setup.read_wagons,
    data=Path(__file__).with_name("wagons.toml"),
    options=Options,
    state=Wagons,
    modules=(setup, aboard, driving, control, runaways, bot),
)

__all__ = ["MANIFEST"]
