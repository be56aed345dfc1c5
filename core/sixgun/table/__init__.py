"""The table: two answers to the kernel's `Space`, one from a map and one from a person."""

from ._asked import AskedSpace
from ._board import Board
from ._deploy import deploy
from ._map import MapSpace
from ._sight import Outlook
from ._spots import Spot, spots

__all__ = ["AskedSpace", "Board", "MapSpace", "Outlook", "Spot", "deploy", "spots"]
