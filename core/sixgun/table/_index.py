"""Finding the few pieces of terrain that are near a point or a line, however many there are."""

import itertools
import math
import operator
from collections.abc import Sequence

from sixgun.core import Point

from ._pieces import Piece

_REACH = 1.01  # the farthest from a piece at which it matters to a point
_MOST_GROUPS = 20_000

Bounds = tuple[float, float, float, float, Piece]


class Index:
    """For each inch along each axis, the pieces that have begun and those that have ended, as bits."""

    def __init__(self, pieces: Sequence[Piece], width: float, depth: float) -> None:
        self._pieces = pieces
        self._last = (int(width), int(depth))
        self._axes = [_masks(pieces, axis, last) for axis, last in enumerate(self._last)]
        self._groups: dict[int, list[Bounds]] = {}
        self._cells: dict[tuple[float, float], list[Piece]] = {}

    def at(self, point: Point) -> list[Piece]:
        """Every piece within 1" of a point, and perhaps a few more."""
        cell = (point[0] // 1, point[1] // 1)
        found = self._cells.get(cell)
        if found is None:
            found = self._cells[cell] = [bounds[4] for bounds in self._between(cell, cell)]
        return found

    def along(self, a: Point, b: Point, margin: float) -> list[Piece]:
        """Every piece within `margin` (1" at most) of a segment, and perhaps a few more."""
        ax, ay = a
        dx, dy = b[0] - ax, b[1] - ay
        run, rise = abs(dx), abs(dy)
        slack = margin * (run + rise) + 1e-9
        return [
            piece
            for x, y, half_width, half_depth, piece in self._between(a, b)
            if abs(dx * (y - ay) - dy * (x - ax)) <= half_width * rise + half_depth * run + slack
        ]

    def _between(self, a: Point, b: Point) -> list[Bounds]:
        mask = -1
        for low, high, last, (begun, ended) in zip(a, b, self._last, self._axes):  # noqa: B905 (hot)
            if low > high:
                low, high = high, low
            mask &= begun[0 if high < 0 else last if high > last else int(high)]
            mask &= ~ended[0 if low < 0 else last if low > last else int(low)]
        group = self._groups.get(mask)
        if group is None:
            if len(self._groups) > _MOST_GROUPS:
                self._groups.clear()
            group = self._groups[mask] = [_bounds(self._pieces[bit]) for bit in _bits(mask)]
        return group


def _masks(pieces: Sequence[Piece], axis: int, last: int) -> tuple[list[int], list[int]]:
    begins, ends = [0] * (last + 2), [0] * (last + 2)
    for bit, piece in enumerate(pieces):
        begins[min(last, max(0, math.floor(piece.box[axis] - _REACH)))] |= 1 << bit
        ends[min(last, max(0, math.floor(piece.box[axis + 2] + _REACH))) + 1] |= 1 << bit
    return list(itertools.accumulate(begins, operator.or_)), list(itertools.accumulate(ends, operator.or_))


def _bits(mask: int) -> list[int]:
    return [bit for bit, digit in enumerate(reversed(f"{mask:b}")) if digit == "1"]


def _bounds(piece: Piece) -> Bounds:
    x0, y0, x1, y1 = piece.box
    return ((x0 + x1) / 2, (y0 + y1) / 2, (x1 - x0) / 2, (y1 - y0) / 2, piece)
