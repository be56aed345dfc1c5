"""Draws SVG charts in black and grey. Sizes are in points."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, tostring

from ._svg import add

_CHART_WIDTH, _CHART_HEIGHT = 280.0, 116.0
_PLOT_LEFT, _PLOT_TOP, _PLOT_BOTTOM = 30.0, 14.0, 98.0
_MOST_BARS = 30


def share_bar(share: Mapping[str, Any], wide: float = 80.0) -> str:
    """Return a bar that shows a share out of 100%, with a whisker for its confidence interval."""
    low, high = (1 + end * wide for end in share["interval"])
    svg = _blank_svg(wide + 2, 10, f"{share['share']:.0%}")
    add(svg, "rect", x=1, y=1, width=share["share"] * wide, height=8, fill="#bbb")
    add(svg, "rect", x=1, y=1, width=wide, height=8, fill="none", stroke="#777", stroke_width=0.5)
    add(svg, "path", d=f"M{low:.1f} 2.5v5m0-2.5H{high:.1f}m0-2.5v5", fill="none", stroke="#000")
    return tostring(svg, encoding="unicode")


def histogram(spread: Mapping[str, Any], label: str, reach: int = 0) -> str:
    """Return an SVG histogram of `spread`. The x axis goes to at least `reach`, so that charts can match."""
    reach = max(reach, spread["most"], 4)
    step = _round_up_to_step((reach + 1) / _MOST_BARS)
    bars: Counter[int] = Counter()
    for value, times in spread["histogram"]:
        bars[value // step] += times
    places = reach // step + 1
    wide = (_CHART_WIDTH - _PLOT_LEFT - 10) / places
    tallest = 100 * max(bars.values()) / spread["count"]
    rung = _round_up_to_step(tallest / 4)
    rungs = math.ceil(tallest / rung)
    per_cent = (_PLOT_BOTTOM - _PLOT_TOP) / (rung * rungs)

    def across(value: float) -> float:
        return _PLOT_LEFT + (value + 0.5) / step * wide

    svg = _blank_svg(
        _CHART_WIDTH,
        _CHART_HEIGHT,
        f"{label}: from {spread['least']} to {spread['most']}, median {spread['median']}",
    )
    for percent in range(0, rung * rungs + 1, rung):
        y = _PLOT_BOTTOM - percent * per_cent
        add(svg, "path", d=f"M{_PLOT_LEFT} {y:.1f}H{_CHART_WIDTH - 10}", stroke="#bbb", stroke_width=0.4)
        add(svg, "text", f"{percent}%", x=_PLOT_LEFT - 4, y=y + 3, text_anchor="end")
    for place, times in sorted(bars.items()):
        high = max(0.6, 100 * times / spread["count"] * per_cent)
        box = {"x": _PLOT_LEFT + place * wide, "y": _PLOT_BOTTOM - high, "width": wide, "height": high}
        bar = add(svg, "rect", **box, fill="#ccc", stroke="#000", stroke_width=0.5)
        span = f"{place * step}" + f" to {(place + 1) * step - 1}" * (step > 1)
        add(bar, "title", f"{span}: {times:,}")
    for value in range(0, places * step, _round_up_to_step(reach / 8)):
        add(svg, "path", d=f"M{across(value):.1f} {_PLOT_BOTTOM}v3", stroke="#000", stroke_width=0.5)
        add(svg, "text", f"{value:,}", x=across(value), y=_PLOT_BOTTOM + 12)
    median = across(spread["median"])
    add(svg, "path", d=f"M{median:.1f} {_PLOT_TOP - 3}V{_PLOT_BOTTOM}", stroke="#000", stroke_dasharray="3 2")
    add(svg, "text", f"median {spread['median']:,}", x=min(median, _CHART_WIDTH - 28), y=_PLOT_TOP - 6)
    return tostring(svg, encoding="unicode")


def _round_up_to_step(least: float) -> int:
    """Round up to the next of 1, 2, 5, 10, 20, 50 and so on."""
    return next(size for power in range(20) for n in (1, 2, 5) if (size := n * int(10**power)) >= least)


def _blank_svg(wide: float, high: float, label: str) -> Element:
    return add(
        Element("page"),
        "svg",
        width=f"{wide:g}pt",
        height=f"{high:g}pt",
        viewBox=f"0 0 {wide:g} {high:g}",
        font_family="Helvetica, Arial, sans-serif",
        font_size=8,
        text_anchor="middle",
        role="img",
        aria_label=label,
    )
