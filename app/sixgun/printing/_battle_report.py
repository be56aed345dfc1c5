"""Makes the HTML report of a finished battle."""

from collections.abc import Sequence

from sixgun.api import narrate
from sixgun.core import (
    DEAD,
    ESCAPED,
    FLED,
    KNOCKED_OUT,
    SURRENDERED,
    Figure,
    Line,
    Outcome,
    Tone,
    View,
    listing,
    title,
)
from sixgun.files._internal import Header

from ._map import draw
from ._map_contents import MapContents
from ._pages import render
from ._svg import badge

_END_CONDITIONS = (DEAD, ESCAPED, FLED, SURRENDERED, KNOCKED_OUT)
"""The conditions that take a figure out of the fight. The first that a figure has is shown as its fate."""


def report_page(
    opening: View, closing: View, lines: Sequence[Line], *, outcome: Outcome, header: Header
) -> str:
    """Return a page with the result, maps of the first and last views, each figure's fate and the story."""
    figures = closing.figures
    initials, maps = MapContents(closing).initials if closing.mapped else {}, {}
    if closing.mapped:
        for caption, view in (("At the start", opening), ("At the end", closing)):
            contents = MapContents(view)
            contents.areas, contents.initials = {}, contents.initials | initials
            maps[caption] = draw(contents, 7.0, 4.6)
    scenario = closing.rules.scenario
    sides = [
        {
            "name": side.name,
            "badge": badge(number),
            "bot": header.players.get(side.name),
            "rows": [
                _figure_row(figure, initials.get(figure.name, ""))
                for figure in figures
                if figure.side == side.name
            ],
        }
        for number, side in enumerate(scenario.sides if scenario else ())
    ]
    return render(
        "report.html",
        name=header.scenario.get("name") or "A gunfight",
        result=f"Victory for {listing(outcome.winners)}" if outcome.winners else "A draw",
        why=outcome.why,
        rounds=closing.round,
        header=header,
        maps=maps,
        sides=sides,
        story=_story_by_round(lines),
    )


def _figure_row(figure: Figure, initials: str) -> dict[str, str]:
    wounds = [f"{w.severity} ({w.location})" if w.location else w.severity for w in figure.wounds]
    ends = [name for name in _END_CONDITIONS if name in figure.conditions]
    fate = ", ".join(ends[:1] or figure.conditions).replace("-", " ") or ("wounded" if wounds else "unhurt")
    if figure.felled_by not in (None, figure.name):
        fate += f" (felled by {figure.felled_by})"
    return {
        "initials": initials,
        "name": figure.name,
        "class": title(figure.class_),
        "fate": fate[:1].upper() + fate[1:],
        "wounds": ", ".join(wounds),
    }


def _story_by_round(lines: Sequence[Line]) -> list[list[str]]:
    """Return the narration, without dice, as a list of paragraphs for each round."""
    rounds: list[list[Line]] = [[]]
    for line in lines:
        if line.tone is Tone.OPENING:
            rounds.append([])
        rounds[-1].append(line)
    told = (narrate(each, "none").splitlines() for each in rounds)
    return [paragraphs for each in told if (paragraphs := [text for text in each if text.strip()])]
