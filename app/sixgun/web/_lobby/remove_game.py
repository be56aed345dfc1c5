"""Takes a game off the list, unless a campaign needs its record."""

import os
from pathlib import Path

from sixgun.core import InputError

from .._storage import file_listing
from .._storage.game_store import GameStore


def remove(store: GameStore, id_: str) -> Path:
    """Remove a game, and return where its record now is. The caller holds the game's lock."""
    record = os.path.realpath(store.record(id_))
    for name, campaign in file_listing.campaigns(store).items():
        for number, fight in enumerate(campaign.fights, 1):
            if fight.record and os.path.realpath(store.folder / fight.record) == record:
                advice = "; take it out of the campaign first" * (number == len(campaign.fights))
                raise InputError(f"this game is fight {number} of the campaign {name}, so it stays{advice}")
    return store.remove(id_)
