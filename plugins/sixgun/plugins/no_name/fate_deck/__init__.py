"""The Fate Deck: a card for each figure, action cards that interrupt, a Joker, and moves on dice."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import action_cards, bot, components, deck, deployment, facing, hookspecs, move_rolls, moving
from .action_cards import action_cards_held, discard_action_card, give_action_card
from .cards import Cards, action_card_name, figure_card_name
from .numbers import ClassRow, Options, check_action_cards

MANIFEST = Manifest(
    name="fate-deck",
    summary="Figures act as their cards come up, action cards interrupt, and moves are rolled.",
    slot=Slot.ACTIVATION,
    needs=("common",),
    data=Path(__file__).with_name("fate_deck.toml"),
    options=Options,
    class_row=ClassRow,
    written={"options.action_cards": ["class"]},
    prepare=check_action_cards,
    state=Cards,
    modules=(deck, action_cards, deployment, moving, move_rolls, facing, components, bot),
    hookspecs=hookspecs,
)

__all__ = [
    "MANIFEST",
    "action_card_name",
    "action_cards_held",
    "discard_action_card",
    "figure_card_name",
    "give_action_card",
]
