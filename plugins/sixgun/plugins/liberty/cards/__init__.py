"""Liberty's activation: every action is bought with a card from the side's hand."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import bot, moving, overwatch, paying, turns
from .state import Options, RoundState

MANIFEST = Manifest(
    name="liberty-cards",
    summary="Liberty's turns: sides buy their figures' actions with playing cards from a secret hand.",
    slot=Slot.ACTIVATION,
    needs=("common", "liberty-deck"),
    data=Path(__file__).with_name("cards.toml"),
    options=Options,
    state=RoundState,
    modules=(turns, paying, moving, overwatch, bot),
)

__all__ = ["MANIFEST"]
