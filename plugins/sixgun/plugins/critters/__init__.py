"""Critters: buffalo, longhorns, grizzlies, mustangs, pumas and rattlesnakes."""

from pathlib import Path

from sixgun.core import Manifest, Ruleset, Wakes

from . import (
    bot,
    fighting,
    harm,
    herds,
    labels,
    movement,
    numbers,
    setup,
    snakes,
    stalemate,
    stampedes,
    state,
    turns,
)
from .movement import slow_down
from .numbers import critter_kind
from .setup import add_critter
from .stampedes import stampede
from .state import endurance


def _kinds_of_critter(rules: Ruleset) -> object:
    """Return the shape of the figure key `critter`: a shipped kind, or one that a variant adds."""
    return {"enum": list(rules.catalog.get("standard/critters").data.options["kinds"])}, "critter"


MANIFEST = Manifest(
    name="critters",
    summary="Bears, pumas, rattlesnakes, and herds that can be driven or stampeded.",
    needs=("common",),
    wakes=Wakes(keys=("critter", "herd"), options=("snakes",)),
    data=Path(__file__).with_name("critters.toml"),
    options=numbers.Options,
    written={"figure.critter": _kinds_of_critter},
    figure_keys=numbers.Keys,
    figure_kinds=("critter",),
    prepare=numbers.check_options,
    state=state.CritterState,
    modules=(setup, turns, movement, fighting, harm, herds, stampedes, snakes, stalemate, labels, bot),
)

__all__ = ["MANIFEST", "add_critter", "critter_kind", "endurance", "slow_down", "stampede"]
