"""Draws the table to scale as a black and white SVG that needs no style sheet."""

import math
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element, tostring

from sixgun.core import DEAD, Cover, Figure, Marker, Point, View, title

from ._labels import Box, Labels
from ._map_contents import MapContents
from ._svg import add, draw_base, points, toward
from ._text_fitting import width_in_ems

MARGIN = 20.0
"""The margin round the table, in points, which holds the grid's numbers."""

_TUFT_SPACING_POINTS = {"loose": 14, "dense": 9}
"""The distance between the tufts of grass that mark each kind of rough ground."""
_GRID_SPACINGS = (1, 2, 3, 4, 5, 6, 10, 12, 20, 25, 50, 100, 200, 500, 1000)
"""The distances between grid lines to choose from, in the units that the players measure in."""


def map_svg(view: View, *others: View, width: float = 7.0, height: float = 7.0) -> str:
    """Return a scale map of the table as SVG. A game with no map raises `ValueError`.

    Args:
        view: The side's view to draw.
        others: More views. The map then shows only what every view can see.
        width: The greatest width on paper, in inches.
        height: The greatest height on paper, in inches.
    """
    return draw(MapContents(view, *others), width, height)


def draw(contents: MapContents, width: float, height: float) -> str:
    """Return an SVG map of `contents` that is at most `width` by `height` inches on paper."""
    return tostring(_MapDrawing(contents, width, height).svg, encoding="unicode")


class _MapDrawing:
    """Builds a map in `svg`. Sizes are in points, and `scale` is the points for each inch of the table."""

    def __init__(self, contents: MapContents, width: float, height: float) -> None:
        self.contents, board = contents, contents.board
        self.scale = min((72 * width - 2 * MARGIN) / board.width, (72 * height - 2 * MARGIN) / board.depth)
        across, down = (side * self.scale + 2 * MARGIN for side in (board.width, board.depth))
        self.svg = add(
            Element("page"),
            "svg",
            xmlns="http://www.w3.org/2000/svg",
            width=f"{across:.1f}pt",
            height=f"{down:.1f}pt",
            viewBox=f"0 0 {across:.1f} {down:.1f}",
            font_family="Helvetica, Arial, sans-serif",
            text_anchor="middle",
            role="img",
            aria_label="The table, with north at the top",
        )
        self.label_placer = Labels(self._box_to_paper((0, 0, board.width, board.depth)))
        self.labels: list[tuple[str, Box, bool]] = []
        self._draw_grid()
        self._draw_terrain()
        for side, (x, y, wide, deep) in contents.areas.items():
            self._draw_area(f"{side} deploy", (x, y, x + wide, y + deep), "1.5 2.5")
        for marker in contents.markers:
            self._draw_marker(marker)
        for figure in contents.figures:
            self._draw_figure(figure)
        for label in self.labels:
            self.label_placer.write(self.svg, *label)

    def _to_paper(self, point: Point) -> Point:
        return (MARGIN + point[0] * self.scale, MARGIN + (self.contents.board.depth - point[1]) * self.scale)

    def _box_to_paper(self, box: Box) -> Box:
        """Convert a box on the table to a box on paper, clipped to the table's edges."""
        board = self.contents.board
        top_left = self._to_paper((max(0.0, box[0]), min(board.depth, box[3])))
        return (*top_left, *self._to_paper((min(board.width, box[2]), max(0.0, box[1]))))

    def _draw_line(self, through: Iterable[Point], width: float, ink: str = "#000", **keys: object) -> None:
        add(self.svg, "polyline", points=points(through), fill="none", stroke=ink, stroke_width=width, **keys)

    def _draw_grid(self) -> None:
        board, rules = self.contents.board, self.contents.rules
        usual = [step for step in _GRID_SPACINGS if rules.units == "inches" or step % 3]
        step = next(
            (s for s in usual if s / rules.scale * self.scale >= 26), _GRID_SPACINGS[-1] * rules.scale
        )
        left, top, right, bottom = self.label_placer.table
        for n in range(int(board.width * rules.scale / step + 0.001) + 1):
            x = left + n * step / rules.scale * self.scale
            self._draw_line([(x, top), (x, bottom + 3)], 0.3, "#aaa")
            add(self.svg, "text", f"{n * step:g}", x=x, y=bottom + 12, font_size=7)
        for n in range(int(board.depth * rules.scale / step + 0.001) + 1):
            y = bottom - n * step / rules.scale * self.scale
            self._draw_line([(left - 3, y), (right, y)], 0.3, "#aaa")
            add(self.svg, "text", f"{n * step:g}", x=left - 5, y=y + 2.5, font_size=7, text_anchor="end")
        self._draw_line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], 1.2)
        size = f"{rules.length(board.width)} by {rules.length(board.depth)}"
        add(self.svg, "text", f"\u2191 North \u00b7 {size}", x=(left + right) / 2, y=top - 6, font_size=8)

    def _draw_terrain(self) -> None:
        """Draw the terrain, with rough ground underneath the other pieces."""
        pieces = enumerate(self.contents.board.pieces, 1)
        for number, piece in sorted(
            pieces, key=lambda each: each[1].kind.movement not in _TUFT_SPACING_POINTS
        ):
            going, outline = piece.kind.movement, [self._to_paper(point) for point in piece.points]
            box, solid = self._box_to_paper(piece.box), piece.cover is Cover.SOLID
            if piece.walled:
                add(self.svg, "polygon", points=points(outline), fill="#fff")
                for wall in piece.walls:
                    self._draw_line(map(self._to_paper, wall), 2.6 if solid else 1.5, stroke_linecap="square")
            elif going in _TUFT_SPACING_POINTS:
                self._draw_line([*outline, outline[0]], 0.9, stroke_dasharray="0 2.2", stroke_linecap="round")
                self._draw_tufts(box, _TUFT_SPACING_POINTS[going], piece.holds)
            elif piece.closed:
                fill = {"blocks": "#bbb", "obstacle": "#e8e8e8"}.get(going, "none")
                add(self.svg, "polygon", points=points(outline), fill=fill, stroke="#000", stroke_width=0.8)
            else:
                box = self._draw_barrier(outline, solid)
            for opening in piece.openings:
                self._draw_opening(opening.at, opening.inside, "door" if opening.door else "window")
            for stairs in piece.stairs:
                self._draw_opening(stairs.at, stairs.inside, "stairs")
            name = piece.spec.name or title(piece.kind.name)
            self.labels.append((f"{number} {name}" if self.contents.numbered else name, box, True))

    def _draw_tufts(self, box: Box, gap: int, holds: Callable[[Point], bool]) -> None:
        """Draw tufts of grass `gap` points apart in `box`, wherever `holds` is true of the table's point."""
        left, top, right, bottom = map(int, box)
        spots = [
            f"M{x} {y}l-2-3m2 3v-4m0 4l2-3"
            for row, y in enumerate(range(top + 6, bottom - 1, gap))
            for x in range(left + 4 + row % 2 * gap // 2, right - 3, gap)
            if holds(((x - MARGIN) / self.scale, self.contents.board.depth - (y - MARGIN) / self.scale))
        ]
        add(self.svg, "path", d="".join(spots), fill="none", stroke="#777", stroke_width=0.5)

    def _draw_barrier(self, line: list[Point], solid: bool) -> Box:
        """Draw a wall as a thick line or a fence with posts, and return the box to label."""
        if solid:
            self._draw_line(line, 2.6, "#555")
        else:
            self._draw_line(line, 0.7)
            self._draw_line(line, 4.0, stroke_dasharray="0.8 5")
        (ax, ay), (bx, by) = line[:2]
        x, y = (ax + bx) / 2, (ay + by) / 2
        reach = 20 if abs(by - ay) > abs(bx - ax) else 2
        self.label_placer.taken.append((x - 2, y - reach, x + 2, y + reach))
        return (x - 2, y - 2, x + 2, y + 2)

    def _draw_opening(self, at: Point, inside: Point, kind: str) -> None:
        """Draw a door, a window or stairs, rotated to match its wall."""
        x, y = self._to_paper(at)
        turn = math.degrees(math.atan2(inside[0] - at[0], inside[1] - at[1]))
        half = max(2.5, 0.4 * self.scale)
        group = add(self.svg, "g", transform=f"translate({x:.1f} {y:.1f}) rotate({turn:.0f})", fill="#fff")
        thin = {"stroke": "#000", "stroke_width": 0.6}
        if kind == "stairs":
            steps = "".join(f"M{-half:.1f} {2 + 2 * n}h{2 * half:.1f}" for n in range(4))
            add(group, "path", d=steps, **thin)
            return
        add(group, "rect", x=-half, y=-1.7, width=2 * half, height=3.4, **(thin if kind == "window" else {}))
        if kind == "door":
            wide = f"{2 * half:.1f}"
            add(
                group,
                "path",
                d=f"M{-half:.1f} 0v-{wide}a{wide} {wide} 0 0 1 {wide} {wide}",
                fill="none",
                **thin,
            )

    def _draw_area(self, name: str, box: Box, dashes: str) -> None:
        left, top, right, bottom = box = self._box_to_paper(box)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        self._draw_line(corners, 1.0, stroke_dasharray=dashes)
        self.labels.append((name, box, False))

    def _draw_marker(self, marker: Marker) -> None:
        east, north = marker.at or (0, 0)
        x, y = self._to_paper((east, north))
        if marker.size:
            wide, deep = (side / 2 for side in marker.size)
            self._draw_area(marker.name, (east - wide, north - deep, east + wide, north + deep), "6 3")
            return
        radius = marker.radius * self.scale or 4.5
        box = (x - radius, y - radius, x + radius, y + radius)
        if marker.radius:
            add(self.svg, "circle", cx=x, cy=y, r=radius, fill="none", stroke="#000", stroke_dasharray="6 3")
        else:
            star = [toward((x, y), 36 * n, 2.2 if n % 2 else 5.2) for n in range(10)]
            add(self.svg, "polygon", points=points(star))
            self.label_placer.taken.append(box)
        self.labels.insert(0, (marker.name, box, False))

    def _draw_figure(self, figure: Figure) -> None:
        if figure.at is None or (figure.gone and DEAD not in figure.conditions):
            return
        x, y = at = self._to_paper(figure.at)
        radius = max(5.0, figure.radius * self.scale)
        group = add(self.svg, "g", opacity=0.4 if figure.down else 1)
        add(group, "title", figure.name)
        if figure.standing:
            nose = [
                toward(at, figure.facing + turn, far)
                for turn, far in ((-30, radius), (0, radius + 5), (30, radius))
            ]
            add(group, "polygon", points=points(nose))
        elif not (figure.present or figure.gone):
            add(
                group,
                "circle",
                cx=x,
                cy=y,
                r=radius + 3,
                fill="none",
                stroke="#000",
                stroke_dasharray="1.5 1.5",
            )
        ink = draw_base(group, self.contents.sides.get(figure.side, 0), at, radius)
        label = self.contents.initials[figure.name]
        size = min(9.0, 1.1 * radius, 1.8 * radius / width_in_ems(label))
        add(group, "text", label, x=x, y=y + 0.35 * size, font_size=size, font_weight="bold", fill=ink)
        self.label_placer.taken.append((x - radius - 2, y - radius - 2, x + radius + 2, y + radius + 2))
