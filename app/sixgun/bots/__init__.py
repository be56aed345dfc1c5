"""The built-in bots: computer players that decide using only what their side can see.

A bot is a class that takes the game's seed and has `decide(view, decision)`. Packages add theirs to
the entry point group `sixgun.bots`.
"""

from ._random import RandomBot
from ._tactician import Tactician

__all__ = ["RandomBot", "Tactician"]
