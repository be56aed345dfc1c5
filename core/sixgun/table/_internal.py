"""What Sixgun's other packages may use of this one. It is no promise."""

from ._asked import AskedSpace
from ._board import Board
from ._deploy import deploy
from ._geometry import aspect, bearing, compass, distance, touching
from ._map import MapSpace
from ._spots import Spot, best_goals, reach_of, spots
from ._units import coordinates, read_length, read_point

__all__ = [
    "AskedSpace",
    "Board",
    "MapSpace",
    "Spot",
    "aspect",
    "bearing",
    "best_goals",
    "compass",
    "coordinates",
    "deploy",
    "distance",
    "reach_of",
    "read_length",
    "read_point",
    "spots",
    "touching",
]
