"""Players that answer at once, from a side's view alone.

A bot is a class that takes the game's seed and has `decide(view, decision)`. Packages add theirs to
the entry point group `sixgun.bots`.
"""

from ._random import RandomBot
from ._tactician import Tactician

__all__ = ["RandomBot", "Tactician"]
