"""Makes the HTML report of a finished battle."""

from collections.abc import Sequence

from sixgun.api import narrate
from sixgun.api._internal import counted, option_settings
from sixgun.core import (
    DEAD,
    ESCAPED,
    FLED,
    KNOCKED_OUT,
    SURRENDERED,
    WAITING,
    Figure,
    Line,
    Ruleset,
    Tone,
    View,
    listing,
    title,
)
from sixgun.files._internal import Header

from ._battle_account import account
from ._battle_incidents import Step
from ._map import draw
from ._map_contents import MapContents
from ._pages import render
from ._svg import badge

_END_CONDITIONS = (DEAD, ESCAPED, FLED, SURRENDERED, KNOCKED_OUT)
"""The conditions that take a figure out of the fight. The first that a figure has is shown as its fate."""


def report_page(opening: View, closing: View, steps: Sequence[Step], rules: Ruleset, header: Header) -> str:
    """Return a page with a short account, maps of the first and last views, each figure's fate and the log.

    `steps` are those of a finished game, and `rules` are its own, or the nearest that can be had.
    """
    figures, outcome = closing.figures, steps[-1].after.outcome
    assert outcome
    lines = [
        entry for step in steps for entry in step.entries if isinstance(entry, Line) and entry.shown_to()
    ]
    initials, maps = MapContents(closing).initials if closing.mapped else {}, {}
    if closing.mapped:
        for caption, view in (("At the start", opening), ("At the end", closing)):
            contents = MapContents(view)
            contents.areas, contents.initials = {}, contents.initials | initials
            contents.numbered = False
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
        rounds=counted(closing.round, "round"),
        summary=header.scenario.get("summary", ""),
        account=account(steps, rules, _rule_names(header), header.scenario.get("victory") == "points"),
        options=list(option_settings(header.variant.get("options", {}))),
        header=header,
        maps=maps,
        sides=sides,
        story=_story_by_round(lines),
    )


def _rule_names(header: Header) -> list[str]:
    """Return the names of the items in the sections of a record's variant, such as its house rules."""
    items = (item for section in header.variant.values() if isinstance(section, list) for item in section)
    return [item["name"] for item in items if isinstance(item, dict) and "name" in item]


def _figure_row(figure: Figure, initials: str) -> dict[str, str]:
    wounds = [f"{w.severity} ({w.location})" if w.location else w.severity for w in figure.wounds]
    ends = [name for name in _END_CONDITIONS if name in figure.conditions]
    fate = ", ".join(ends[:1] or figure.conditions).replace("-", " ") or ("wounded" if wounds else "unhurt")
    fate = "never came on" if WAITING in figure.conditions else fate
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
