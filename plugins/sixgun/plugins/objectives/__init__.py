"""Scenarios with more to do than shoot: zones, tokens, locks, figures to escort, and objectives."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import aims, components, escorts, facts, hookspecs, locks, reading, scoring, tokens, worth, zones
from .plan import Aim, Objective
from .state import Keys, Options, Stakes

MANIFEST = Manifest(
    name="objectives",
    summary="Zones, tokens, safes, escorts and objectives, as a scenario writes them. Any puts this in play.",
    needs=("house-rules",),
    wakes=Wakes(keys=("escorted",)),
    data=Path(__file__).with_name("objectives.toml"),
    options=Options,
    figure_keys=Keys,
    sections=("zones", "tokens", "locks", "objectives"),
    prepare=reading.read,
    facts=facts.ALL,
    state=Stakes,
    modules=(zones, tokens, locks, escorts, aims, scoring, worth, components),
    hookspecs=hookspecs,
)

__all__ = ["MANIFEST", "Aim", "Objective", "hookspecs"]
