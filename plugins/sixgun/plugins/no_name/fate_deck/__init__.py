"""The Fate Deck: a card for each figure, action cards that interrupt, a Joker, and moves on dice."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import action_cards, bot, components, deck, deployment, facing, move_rolls, moving
from .cards import Cards
from .numbers import ClassRow, Options, check_action_cards

MANIFEST = Manifest(
    name="fate-deck",
    summary="Figures act as their cards come up, action cards interrupt, and moves are rolled.",
    slot=Slot.ACTIVATION,
    needs=("common",),
    data=Path(__file__).with_name("fate_deck.toml"),
    options=Options,
    class_row=ClassRow,
    prepare=check_action_cards,
    state=Cards,
    modules=(deck, action_cards, deployment, moving, move_rolls, facing, components, bot),
)

__all__ = ["MANIFEST"]
