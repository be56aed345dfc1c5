"""Liberty's playing cards and the sides' hands, which Liberty's activation and combat both use."""

from pathlib import Path

from sixgun.core import Manifest

from . import bot, components, hands
from .choosing import JOKER_ONLY, CardChoice, attack_card, choose_card, payers, usefulness
from .hands import Hands, beats, deal_cards, hand_of, note_payment, spend, take_payment, top_card
from .playing_cards import CARDS, Suit, spoken
from .playing_cards import Options as DeckOptions

MANIFEST = Manifest(
    name="liberty-deck",
    summary="Liberty's two decks of playing cards, and a secret hand for each side.",
    needs=("common",),
    data=Path(__file__).with_name("deck.toml"),
    options=DeckOptions,
    state=Hands,
    modules=(hands, bot, components),
)

__all__ = [
    "CARDS",
    "JOKER_ONLY",
    "MANIFEST",
    "CardChoice",
    "DeckOptions",
    "Hands",
    "Suit",
    "attack_card",
    "beats",
    "choose_card",
    "deal_cards",
    "hand_of",
    "note_payment",
    "payers",
    "spend",
    "spoken",
    "take_payment",
    "top_card",
    "usefulness",
]
