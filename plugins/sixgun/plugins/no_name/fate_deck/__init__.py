"""The Fate Deck: a card for each figure, action cards that interrupt, a Joker, and moves on dice."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import action_cards, components, deck, deployment, facing, footing, moving
from .cards import Cards
from .numbers import ClassRow, Options, check

MANIFEST = Manifest(
    name="fate-deck",
    summary="Figures act as their cards come up, action cards interrupt, and moves are rolled.",
    slot=Slot.ACTIVATION,
    needs=("common",),
    data=Path(__file__).with_name("fate_deck.toml"),
    options=Options,
    class_row=ClassRow,
    prepare=check,
    state=Cards,
    modules=(deck, action_cards, deployment, moving, footing, facing, components),
)

__all__ = ["MANIFEST"]
