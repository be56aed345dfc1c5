"""Townsfolk: bystanders who belong to no player, and who run, watch or shoot back."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import attack_offers, bot, cards, crowds, numbers, recovery, setup, state

MANIFEST = Manifest(
    name="townsfolk",
    summary="Bystanders belong to no player. When the shooting starts they run, gawp or shoot back.",
    needs=("common",),
    wakes=Wakes(keys=("bystanders",)),
    data=Path(__file__).with_name("townsfolk.toml"),
    options=numbers.Options,
    figure_keys=numbers.Keys,
    figure_kinds=("bystanders",),
    state=state.TownsfolkState,
    modules=(setup, cards, crowds, recovery, attack_offers, bot),
)

__all__ = ["MANIFEST"]
