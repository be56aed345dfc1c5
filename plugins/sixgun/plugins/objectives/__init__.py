"""Scenarios with more to do than shoot: zones, tokens, locks, figures to escort, and objectives."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import (
    aims,
    bot,
    components,
    escorts,
    facts,
    hookspecs,
    locks,
    parsing,
    scoring,
    stakes,
    token_effects,
    tokens,
    zones,
)
from .definitions import Aim, Objective
from .state import Keys, ObjectivesState, Options
from .written import WRITTEN

MANIFEST = Manifest(
    name="objectives",
    summary="Zones, tokens, safes, escorts and objectives, as a scenario writes them. Any puts this in play.",
    needs=("house-rules",),
    wakes=Wakes(keys=("escorted",)),
    data=Path(__file__).with_name("objectives.toml"),
    options=Options,
    figure_keys=Keys,
    sections=("zones", "tokens", "locks", "objectives"),
    written=WRITTEN,
    prepare=parsing.read,
    facts=facts.ALL,
    effects=token_effects.ALL,
    state=ObjectivesState,
    modules=(zones, tokens, locks, escorts, facts, aims, scoring, stakes, bot, components),
    hookspecs=hookspecs,
)

__all__ = ["MANIFEST", "Aim", "Objective", "hookspecs"]
