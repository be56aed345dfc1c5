"""`MapContents`: what a printed map shows, with its measurements in words."""

import re
from collections.abc import Sequence
from typing import Any

from sixgun.core import Figure, Marker, Point, TerrainSpec, View, title
from sixgun.table._internal import Board, Piece, compass, coordinates

Rect = tuple[float, float, float, float]
"""A rectangle on the table, as its west edge, south edge, width and depth, in inches."""


class MapContents:
    """The terrain, figures, markers and deployment areas that all of the given views can see."""

    def __init__(self, view: View, *others: View) -> None:
        if not isinstance(board := view.board, Board):
            raise ValueError("a game at a real table has no map")
        self.board: Board = board
        self.rules, self._props = view.rules, view.props
        self.figures: list[Figure] = view.figures
        self.markers: list[Marker] = [marker for marker in view.markers if marker.at]
        for other in others:
            figures, markers = other.figures, other.markers
            self.figures = [figure for figure in self.figures if figure in figures]
            self.markers = [marker for marker in self.markers if marker in markers]
        self.initials = _unique_initials(self.figures)
        self.numbered = True
        """Whether the terrain's labels have the numbers of `terrain_rows`."""
        sides = view.rules.scenario.sides if view.rules.scenario else ()
        self.sides = {side.name: number for number, side in enumerate(sides)}
        known = {figure.name for figure in self.figures if figure.carried_by not in self._props}
        self.areas: dict[str, Rect] = {
            side.name: side.deploy
            for side in sides
            if side.deploy and not view.round and any(f.name in known and not f.at for f in side.figures)
        }
        """Each side's deployment area before play starts, unless only hidden figures use the area."""

    def point(self, point: Point) -> str:
        """Format a point as `(x, y)`, in the units that the players measure in."""
        return f"({coordinates(self.rules, point)})"

    def terrain_rows(self) -> list[list[str]]:
        """Return [label, name, place] for each piece of terrain, deployment area and marker."""
        return [
            *(
                [str(n), _terrain_name(p.spec), self._describe_prop(p) or self._describe_piece(p.spec)]
                for n, p in enumerate(self.board.pieces, 1)
            ),
            *(["", f"{side} deploy", self._describe_rect(rect)] for side, rect in self.areas.items()),
            *(
                ["", f"{marker.name} ({marker.kind})", self._describe_marker(marker)]
                for marker in self.markers
            ),
        ]

    def figure_rows(self) -> list[dict[str, Any]]:
        """Return a row for each figure, with its initials and its position in words."""
        return [
            {"figure": f, "initials": self.initials[f.name], "where": self._describe_position(f)}
            for f in self.figures
        ]

    def _describe_position(self, figure: Figure) -> str:
        if figure.at is None and figure.carried_by in self._props:
            return f"aboard {figure.carried_by}"
        if figure.at is None:
            return "placed as the game starts" if figure.present else "off the table for now"
        where = f"{self.point(figure.at)}{' on the roof' * bool(figure.height)}"
        if figure.carried_by in self._props:
            where += f" aboard {figure.carried_by}"
        return f"{where}, facing {compass(figure.facing)}" if figure.present else f"comes later, at {where}"

    def _describe_rect(self, rect: Rect) -> str:
        return f"{self.rules.length(rect[2])} by {self.rules.length(rect[3])} from {self.point(rect[:2])}"

    def _describe_circle(self, at: Point, radius: float) -> str:
        return f"radius {self.rules.length(radius)} round {self.point(at)}"

    def _describe_marker(self, marker: Marker) -> str:
        x, y = marker.at or (0, 0)
        if marker.size:
            return self._describe_rect((x - marker.size[0] / 2, y - marker.size[1] / 2, *marker.size))
        return self._describe_circle((x, y), marker.radius) if marker.radius else f"at {self.point((x, y))}"

    def _describe_prop(self, piece: Piece) -> str:
        """Return where a rectangular prop stands and how it faces, or "" for any other piece."""
        prop = self._props[piece.spec.name] if piece in self.board.props else None
        if not (prop and prop.at and prop.size):
            return ""
        wide, long = map(self.rules.length, prop.size)
        return f"{wide} wide and {long} long, centred on {self.point(prop.at)}, facing {compass(prop.facing)}"

    def _describe_piece(self, spec: TerrainSpec) -> str:
        if spec.rect:
            words = [self._describe_rect(spec.rect)]
        elif spec.circle:
            words = [self._describe_circle(spec.circle[:2], spec.circle[2])]
        else:
            words = [
                "corners " * bool(spec.polygon)
                + " to ".join(map(self.point, spec.polygon or spec.line or ()))
            ]
        words += [f"{self.rules.length(spec.height)} high"] * bool(spec.height)
        openings = {"door": spec.doors, "window": spec.windows, "stair": spec.stairs}
        words += [
            f"{name}{'s' * (len(points) > 1 or name == 'stair')} {' '.join(map(self.point, points))}"
            for name, points in openings.items()
            if points
        ]
        if spec.protects is not None:
            words.append(f"protects {', '.join(spec.protects) or 'nothing'}")
        return "; ".join(words)


def _terrain_name(spec: TerrainSpec) -> str:
    sort = " ".join(filter(None, [spec.material, spec.kind]))
    return f"{spec.name} ({sort.replace('-', ' ')})" if spec.name else title(sort)


def _unique_initials(figures: Sequence[Figure]) -> dict[str, str]:
    """Return a unique label for each figure, short enough to fit on its base."""
    labels: dict[str, str] = {}
    for figure in figures:
        words = re.findall(r"\w+", re.sub(r"<[^>]*>", " ", figure.name)) or ["?"]
        wanted = words[0][0] + words[-1][0] if words[1:] else words[0][:2]
        choices = (wanted, words[-1][:2], *(f"{wanted[0]}{number}" for number in range(2, len(figures) + 2)))
        labels[figure.name] = next(label for label in choices if label not in labels.values())
    return labels
