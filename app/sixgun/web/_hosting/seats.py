"""`Seats`: how a game is being hosted, which its record does not say."""

import json
from pathlib import Path
from typing import Self

from attrs import Factory, frozen

from sixgun.core import InputError, structure
from sixgun.core._internal import unstructure
from sixgun.files._internal import read_bytes, write_file


@frozen
class Habits:
    """Which questions the game master wants to be asked at a real table. His phone sends these."""

    real_dice: bool = True
    """Ask for the result of each roll."""
    real_cards: bool = False
    """Ask which card was drawn."""
    every_reaction: bool = False
    """Ask about every chance to react. Otherwise reactions are declined automatically."""


@frozen
class Seats:
    """Who plays each side of one game, and how they like to be asked. It is kept beside the record."""

    links: dict[str, str] = Factory(dict)
    """By side, the random text from which its link's key is made. It is no use without the master key."""
    joined: frozenset[str] = frozenset()
    """The sides whose present link has been opened."""
    network: str = ""
    """A digest of the master key under which they joined. With another key, or none, nobody has joined."""
    bots: dict[str, str] = Factory(dict)
    """By side, the bot that it has been handed to, or an empty name if it has been handed to a person."""
    quiet: frozenset[str] = frozenset()
    """The sides whose reactions are declined automatically."""
    at_the_screen: str | None = None
    """The side for which the curtain has been lifted."""
    habits: Habits = Factory(Habits)

    @classmethod
    def read(cls, path: Path) -> Self:
        """Return the seats that are kept in `path`, or the usual ones if there is no such file."""
        try:
            return structure(cls, json.loads(read_bytes(path))) if path.exists() else cls()
        except (InputError, ValueError, RecursionError):
            cause = "this file is damaged; delete it, and give the players new links"
            raise InputError(cause, str(path)) from None

    def write(self, path: Path) -> None:
        write_file(path, json.dumps(unstructure(self), default=sorted), force=True)
