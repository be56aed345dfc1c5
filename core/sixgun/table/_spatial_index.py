"""A spatial index, which finds the terrain pieces near a point or a line without testing them all."""

import itertools
import math
import operator
from collections.abc import Iterator, Sequence

from sixgun.core import Point

from ._pieces import Piece

_MARGIN_INCHES = 1.01
"""How far beyond its bounding box a piece is indexed. Just over the 1" within which cover counts."""
_MOST_CACHED_GROUPS = 20_000
"""How many sets of pieces the index caches before it empties the cache."""

Bounds = tuple[float, float, float, float, Piece]
"""A piece's bounding box, as centre x, centre y, half width and half depth, and then the piece."""


class SpatialIndex:
    """Finds the `pieces` near a point or a segment, on a table of `width` by `depth` inches."""

    def __init__(self, pieces: Sequence[Piece], width: float, depth: float) -> None:
        self._bounds = [_bounds(piece) for piece in pieces]
        self._across, self._up = _Axis(pieces, 0, int(width)), _Axis(pieces, 1, int(depth))
        self._groups: dict[int, list[Bounds]] = {}
        self._cells: dict[tuple[float, float], list[Piece]] = {}

    def at(self, point: Point) -> list[Piece]:
        """Return every piece within 1" of a point, and perhaps a few more."""
        cell = (point[0] // 1.0, point[1] // 1.0)
        found = self._cells.get(cell)
        if found is None:
            x, y = cell
            group = self._bounds_in_mask(self._across.mask_near(x, x) & self._up.mask_near(y, y))
            found = self._cells[cell] = [bounds[4] for bounds in group]
        return found

    def along(self, a: Point, b: Point, margin: float) -> Iterator[Piece]:
        """Yield every piece within `margin` (1" at most) of a segment, and perhaps a few more."""
        (ax, ay), (bx, by) = a, b
        mask = self._across.mask_near(ax, bx) & self._up.mask_near(ay, by)
        if not mask:
            return
        dx, dy = bx - ax, by - ay
        run, rise = abs(dx), abs(dy)
        slack = margin * (run + rise) + 1e-9
        for x, y, half_width, half_depth, piece in self._groups.get(mask) or self._bounds_in_mask(mask):
            if abs(dx * (y - ay) - dy * (x - ax)) <= half_width * rise + half_depth * run + slack:
                yield piece

    def around(self, a: Point, b: Point, margin: float) -> list[Piece]:
        """Return every piece within `margin`, however wide, of a segment's bounding box."""
        (west, east), (south, north) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        mask = self._across.mask_near(west - margin, east + margin)
        mask &= self._up.mask_near(south - margin, north + margin)
        return [bounds[4] for bounds in self._groups.get(mask) or self._bounds_in_mask(mask)]

    def _bounds_in_mask(self, mask: int) -> list[Bounds]:
        """Return the bounds of the pieces whose bits are set in `mask`, and cache them."""
        if len(self._groups) > _MOST_CACHED_GROUPS:
            self._groups.clear()
        bits = map("1".__eq__, reversed(f"{mask:b}"))
        group = self._groups[mask] = list(itertools.compress(self._bounds, bits))
        return group


class _Axis:
    """Indexes the pieces by their extent along one axis, in bit masks with a bit for each piece.

    For each inch it keeps the pieces that start at or before that inch, and those that end at or after it.
    """

    def __init__(self, pieces: Sequence[Piece], axis: int, last: int) -> None:
        begins, ends = [0] * (last + 2), [0] * (last + 2)
        for bit, piece in enumerate(pieces):
            begins[min(last, max(0, math.floor(piece.box[axis] - _MARGIN_INCHES)))] |= 1 << bit
            ends[min(last, max(0, math.floor(piece.box[axis + 2] + _MARGIN_INCHES))) + 1] |= 1 << bit
        self._begun: list[int] = list(itertools.accumulate(begins, operator.or_))
        self._unended: list[int] = [~ended for ended in itertools.accumulate(ends, operator.or_)]
        self._last = float(last)

    def mask_near(self, low: float, high: float) -> int:
        """Return the bit mask of the pieces near the interval from `low` to `high`, in either order."""
        if low > high:
            low, high = high, low
        if low < 0.0 or high > self._last:
            low, high = min(max(low, 0.0), self._last), min(max(high, 0.0), self._last)
        return self._begun[math.floor(high)] & self._unended[math.floor(low)]


def _bounds(piece: Piece) -> Bounds:
    x0, y0, x1, y1 = piece.box
    return ((x0 + x1) / 2, (y0 + y1) / 2, (x1 - x0) / 2, (y1 - y0) / 2, piece)
