"""The table: two answers to the kernel's `Space`, one from a map and one from a person."""

from ._asked import AskedSpace
from ._board import Board
from ._deploy import deploy
from ._geometry import CONTACT, aspect, bearing, compass, distance, touching
from ._map import MapSpace
from ._sight import Outlook
from ._spots import Spot, best_goals, reach_of, spots
from ._units import coordinates, read_length, read_point

__all__ = [
    "CONTACT",
    "AskedSpace",
    "Board",
    "MapSpace",
    "Outlook",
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
