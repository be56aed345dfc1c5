"""Bots, the computer players that decide by what their side can see, and the tools for writing one.

A bot is a class that takes the game's seed and has `decide(view, decision)`. Packages add theirs to
the entry point group `sixgun.bots`. The built-in ones use only public names.
"""

from sixgun.table._internal import Spot, aspect, bearing, distance, touching

from ._copies import imagine
from ._ground import Ground
from ._random import RandomBot
from ._tactician import Tactician

__all__ = ["Ground", "RandomBot", "Spot", "Tactician", "aspect", "bearing", "distance", "imagine", "touching"]
