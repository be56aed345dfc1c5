"""Makes the HTML report of a simulation."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element, fromstring, tostring

from sixgun.api import Results, Setup
from sixgun.api._internal import counted
from sixgun.core import listing

from ._charts import histogram, share_bar
from ._game_start import GameStart
from ._map import MARGIN, draw
from ._map_contents import MapContents
from ._pages import render
from ._svg import add, badge

_MAP_INCHES = 8.0, 6.5
"""The greatest width and height of a map on the page."""
_SQUARES_ACROSS = 36
"""The most squares along the table's longer edge, in the grid in which casualties are counted."""


def study_page(setup: Setup, study: Mapping[str, Any], rulebook: Mapping[str, Any] | None = None) -> str:
    """Return the page for `study`, which is a result of `Results.summary`.

    An example game shows its `command`, if it has one. Rules are shown with their text from `rulebook`.
    """
    totals = Results(study["seed"], study["wins"], study["games"])
    counts = [*((f"Won by {side}", n) for side, n in study["wins"].items()), ("Drawn", study["draws"])]
    chapters = rulebook["plugins"] if rulebook else ()
    words = {rule["id"]: rule["text"] for chapter in chapters for rule in chapter["rules"]}
    return render(
        "study.html",
        study=study,
        scenario=setup.scenario,
        mix=setup.ruleset.mix.name,
        wins=[
            {"name": name, "count": n, "share": n / totals.games, "interval": totals.interval(n)}
            for name, n in counts
        ],
        maps=_casualty_maps(setup, study["falls"]),
        longest_wait=max((wait["turns"]["most"] for wait in study["waits"].values()), default=0),
        words=words | {name: rule.text for name, rule in setup.ruleset.house_rules.items()},
        house_rules=setup.ruleset.house_rules,
        badges={side: badge(number) for number, side in enumerate(setup.sides)},
        histogram=histogram,
        share_bar=share_bar,
        listing=listing,
        counted=counted,
    )


def _casualty_maps(setup: Setup, falls: Mapping[str, Sequence[Sequence[int]]]) -> list[dict[str, Any]]:
    """Return a map of where figures fell for each side that lost any, with discs on one scale."""
    contents = MapContents(*GameStart(setup, None).views.values())
    square = math.ceil(max(contents.board.width, contents.board.depth) / _SQUARES_ACROSS)
    sides: dict[str, Counter[tuple[int, int]]] = {}
    for side, spots in falls.items():
        for x, y, count in spots:
            sides.setdefault(side, Counter())[x // square, y // square] += count
    most = max((max(squares.values()) for squares in sides.values()), default=0)
    return [
        {
            "side": side,
            "falls": squares.total(),
            "most": most,
            "svg": _casualty_map(contents, squares, square, most),
        }
        for side, squares in sides.items()
    ]


def _casualty_map(contents: MapContents, squares: Counter[tuple[int, int]], square: int, most: int) -> str:
    """Return the map with a translucent disc on each square, whose area shows how many fell there."""
    svg = fromstring(draw(contents, *_MAP_INCHES))
    for element in svg.iter():
        element.tag = element.tag.rpartition("}")[2]
    scale = (float(svg.attrib["viewBox"].split()[2]) - 2 * MARGIN) / contents.board.width
    discs = Element("g", {"class": "falls", "fill-opacity": "0.4", "stroke": "#000", "stroke-width": "0.4"})
    for (x, y), count in squares.most_common():
        east, south = (x + 0.5) * square, contents.board.depth - (y + 0.5) * square
        at = {"cx": MARGIN + east * scale, "cy": MARGIN + south * scale}
        disc = add(discs, "circle", **at, r=0.75 * square * scale * math.sqrt(count / most))
        add(disc, "title", f"{count:,} fell here")
    svg.append(discs)
    return tostring(svg, encoding="unicode")
