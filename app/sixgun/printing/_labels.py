"""Places text labels on a map so that they overlap as little as possible."""

from xml.etree.ElementTree import Element

from attrs import Factory, define

from ._svg import add
from ._text_fitting import width_in_ems

Box = tuple[float, float, float, float]
"""A rectangle, as its left, top, right and bottom edges."""

_MOST_LABEL_CHARACTERS = 28
_MOST_BOXES_AVOIDED = 600
"""A label avoids only this many of the latest boxes, so that a crowded map is still drawn quickly."""
_LABEL_STYLE = {"font_size": 7.5, "stroke": "#fff", "stroke_width": 2.5, "paint_order": "stroke"}


@define
class Labels:
    """Places labels within `table`, avoiding the boxes in `taken`."""

    table: Box
    taken: list[Box] = Factory(list)

    def write(self, svg: Element, text: str, box: Box, bold: bool) -> None:
        """Add a label for `box`: inside the box if the text fits, or else beside it."""
        text = text if len(text) <= _MOST_LABEL_CHARACTERS else f"{text[: _MOST_LABEL_CHARACTERS - 1]}\u2026"
        style = {**_LABEL_STYLE, "stroke_linejoin": "round"}
        style |= {"font_weight": "bold"} if bold else {"font_style": "italic"}
        left, top, right, bottom = box
        half, x, y = 3.4 * width_in_ems(text) + 1, (left + right) / 2, (top + bottom) / 2
        places = [(x, top - 6), (x, bottom + 7), (right + half + 2, y), (left - half - 2, y)]
        if 2 * half <= right - left and bottom - top >= 10:
            places = [(x, y), (x, top + 8), (x, bottom - 8), *places]
        elif not bold and right - left >= 10 and bottom - top >= 4 * half:
            spots = [(x, y), (x, top + half + 4), (x, bottom - half - 4)]
            _, top, _, bottom = self._reserve_clearest_box(
                [(a - 4, b - half, a + 4, b + half) for a, b in spots]
            )
            turned = f"translate({x + 2.5:.1f} {(top + bottom) / 2:.1f}) rotate(-90)"
            add(svg, "text", text, transform=turned, **style)
            return
        left, top, right, bottom = self.table
        places = [
            (min(max(a, left + half), right - half), min(max(b, top + 6), bottom - 6)) for a, b in places
        ]
        left, top, _, _ = self._reserve_clearest_box([(a - half, b - 4, a + half, b + 4) for a, b in places])
        add(svg, "text", text, x=left + half, y=top + 6.7, **style)

    def _reserve_clearest_box(self, choices: list[Box]) -> Box:
        """Reserve and return the choice that overlaps the fewest taken boxes."""
        others = self.taken[-_MOST_BOXES_AVOIDED:]
        self.taken.append(min(choices, key=lambda box: sum(_boxes_overlap(box, other) for other in others)))
        return self.taken[-1]


def _boxes_overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
