"""The action deck: sides take turns to draw a card, and spend its points on one figure."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import bot, components, hookspecs, paying, turns
from .cards import Activation, Cards, Options, draw_card

MANIFEST = Manifest(
    name="action-deck",
    summary="Sides take turns to draw a card, and spend its action points on one figure.",
    slot=Slot.ACTIVATION,
    needs=("common", "checks"),
    data=Path(__file__).with_name("action_deck.toml"),
    options=Options,
    state=Cards,
    modules=(turns, paying, bot, components),
    hookspecs=hookspecs,
)

__all__ = ["MANIFEST", "Activation", "Cards", "draw_card"]
