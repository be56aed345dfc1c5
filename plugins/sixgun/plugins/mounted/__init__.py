"""Riders: galloping, keeping control, riding men down, and being shot out of the saddle."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import control, galloping, riding, saddle, shots, worth
from .numbers import Keys, Options
from .state import Horses

MANIFEST = Manifest(
    name="mounted",
    summary="Riders, who gallop, jump, trample and strike in passing, and whose horses buck, rear and bolt.",
    needs=("common",),
    wakes=Wakes(keys=("mounted", "horse")),
    data=Path(__file__).with_name("mounted.toml"),
    options=Options,
    figure_keys=Keys,
    state=Horses,
    modules=(saddle, riding, galloping, control, shots, worth),
)

__all__ = ["MANIFEST"]
