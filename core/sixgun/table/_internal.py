"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._board import Board
from ._deploy import deploy
from ._geometry import aspect, bearing, compass, distance, touching
from ._map_space import MapSpace
from ._pieces import Piece
from ._props import known_terrain, piece_of
from ._real_table import AskedSpace
from ._spots import Spot, best_goals, reach_of, spot_at, spots
from ._suggestions import expected_route, suggestions
from ._units import coordinates, read_length, read_point

__all__ = [
    "AskedSpace",
    "Board",
    "MapSpace",
    "Piece",
    "Spot",
    "aspect",
    "bearing",
    "best_goals",
    "compass",
    "coordinates",
    "deploy",
    "distance",
    "expected_route",
    "known_terrain",
    "piece_of",
    "reach_of",
    "read_length",
    "read_point",
    "spot_at",
    "spots",
    "suggestions",
    "touching",
]
