"""Riders: galloping, keeping control, riding men down, and being shot out of the saddle."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, control, galloping, mounting, riding, shots
from .control import roll_for_control, roll_for_horse, throw_rider
from .galloping import trample
from .mounting import unhorse
from .numbers import Keys, Options
from .state import MOUNTED, Horses

MANIFEST = Manifest(
    name="mounted",
    summary="Riders, who gallop, jump, trample and strike in passing, and whose horses buck, rear and bolt.",
    needs=("common",),
    wakes=Wakes(keys=("mounted", "horse")),
    data=Path(__file__).with_name("mounted.toml"),
    options=Options,
    figure_keys=Keys,
    state=Horses,
    modules=(mounting, riding, galloping, control, shots, bot),
)

__all__ = ["MANIFEST", "MOUNTED", "roll_for_control", "roll_for_horse", "throw_rider", "trample", "unhorse"]
