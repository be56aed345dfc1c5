"""What can be seen from a place, and what cover it has, over a grid of the whole table."""

import itertools
import math

from sixgun.core import Point
from sixgun.table._internal import Board

_FINEST_CELL_INCHES = 0.5
_MOST_CELLS = 8_000

Rect = tuple[float, float, float, float]


def shading(board: Board, at: Point, height: float, *, incoming: bool) -> dict[str, list[Rect]]:
    """Return the parts of the table by the target's cover, or as `unseen`, in a shot to there from `at`.

    With `incoming`, the shot goes the other way. The far end of each shot is on the ground.
    """
    step = _FINEST_CELL_INCHES
    step *= math.ceil(math.sqrt(board.width * board.depth / _MOST_CELLS) / step)

    def outcome(cell: Point) -> str:
        seen = board.outlook(cell, at, 0.0, height) if incoming else board.outlook(at, cell, height, 0.0)
        return seen.cover.value if seen.clear else "unseen"

    columns = _spans(board.width, step)
    found: dict[str, list[Rect]] = {}
    for south, north in _spans(board.depth, step):
        row = [(outcome(((west + east) / 2, (south + north) / 2)), west, east) for west, east in columns]
        for name, alike in itertools.groupby(row, key=lambda cell: cell[0]):
            run = list(alike)
            found.setdefault(name, []).append((run[0][1], south, run[-1][2] - run[0][1], north - south))
    return found


def _spans(length: float, step: float) -> list[tuple[float, float]]:
    return [(n * step, min(length, (n + 1) * step)) for n in range(math.ceil(length / step))]
