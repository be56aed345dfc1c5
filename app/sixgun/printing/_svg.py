"""Helpers that write SVG, and draw each side's shape of base. Sizes are in points, and y runs down."""

import math
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from sixgun.core import Point

_BASE_SHAPES = ((0, 0, 1.0), (4, 45, 1.3), (6, 30, 1.12), (4, 0, 1.35))
"""For each shape: its number of corners, the first corner's bearing, and a factor for the radius."""


def add(parent: Element, tag: str, text: str = "", /, **keys: object) -> Element:
    """Append and return an SVG element. `keys` are its attributes, with `_` in place of `-`."""
    element = SubElement(parent, tag)
    element.text = text
    for key, value in keys.items():
        element.set(key.replace("_", "-"), f"{round(value, 2):g}" if isinstance(value, float) else str(value))
    return element


def points(each: Iterable[Point]) -> str:
    """Format points as the value of an SVG `points` attribute."""
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in each)


def toward(at: Point, bearing: float, far: float) -> Point:
    """Return the point at the distance `far` from `at`, on a `bearing` in degrees clockwise from up."""
    return (at[0] + far * math.sin(math.radians(bearing)), at[1] - far * math.cos(math.radians(bearing)))


def draw_base(parent: Element, side: int, at: Point, radius: float) -> str:
    """Draw a base for side number `side`, and return the colour for text on that base.

    Shape and fill tell eight sides apart without colour.
    """
    fill, ink = ("#000", "#fff") if side % 2 else ("#fff", "#000")
    style = {"fill": fill, "stroke": "#000", "stroke_width": 0.9}
    corners, turn, reach = _BASE_SHAPES[side // 2 % len(_BASE_SHAPES)]
    if corners:
        outline = [toward(at, turn + 360 * n / corners, radius * reach) for n in range(corners)]
        add(parent, "polygon", points=points(outline), **style)
    else:
        add(parent, "circle", cx=at[0], cy=at[1], r=radius, **style)
    return ink


def badge(side: int) -> str:
    """Return a small SVG of the base of side number `side`, to show in a line of text."""
    svg = Element("svg", {"class": "badge", "viewBox": "-7.5 -7.5 15 15"})
    draw_base(svg, side, (0, 0), 5.2)
    return tostring(svg, encoding="unicode")
