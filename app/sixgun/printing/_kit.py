"""`print_kit`: everything that a game needs on a real table, as one HTML page."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from attrs import frozen

from sixgun.api import Rules, Setup, load, load_roster
from sixgun.api._internal import is_campaign, rulebook_for
from sixgun.core import InputError, listing, look_up
from sixgun.files._internal import is_roster

from . import _cards, _side_sheets
from ._game_start import GameStart
from ._map import draw
from ._map_contents import MapContents
from ._pages import render
from ._play_sheet import lay_out_play_sheet
from ._portraits import data_uri
from ._svg import badge


class Paper(NamedTuple):
    """A size of paper, in inches. Each size is slightly under the true one, so no blank page is added."""

    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 8.26, 11.68), "letter": Paper("Letter", 8.5, 10.99)}
PARTS = ("cards", "chits", "templates", "sheets", "reference", "map", "briefings")
"""The parts that a kit can have, in the order in which they are printed."""

_BOTH_MARGINS_INCHES = 1.0
_PAGE_HEADING_INCHES = 1.0


@frozen
class Kit:
    """A printable kit: the page in `html`, and a summary of what the page holds."""

    html: str
    name: str
    paper: str
    side: str | None
    """The side that the kit is for, or None for the game master."""
    parts: dict[str, int]
    """The number of items in each part, such as "cards" or "chits"."""
    cards: dict[str, int]
    """The number of copies of each card, by title."""
    notes: list[str]
    """Warnings for the user, such as text that was cut short."""


def print_kit(
    source: str | Path | Setup,
    rules: Rules | None = None,
    *,
    paper: str = "a4",
    only: Iterable[str] = (),
    side: str | None = None,
) -> Kit:
    """Return the printable kit for a scenario, a roster or a campaign.

    Args:
        source: The name or path of a scenario, or the path of a roster or a campaign; or a `Setup`, such as
            `sixgun.campaign.cast` makes.
        rules: The rules to print for. By default, the source's own. A `Setup` has its rules already.
        paper: "a4" or "letter".
        only: The parts to include, out of cards, chits, templates, sheets, reference, map and briefings. By
            default, all that the game has. The reference is the play sheet.
        side: Leave out what this side may not know. By default, the kit has every secret.
    """
    paper = _look_up_for_flag("paper", paper, PAPERS, "--paper")
    asked = [_look_up_for_flag("part", part, PARTS, "--only") for part in only]
    setup, roster = _load(source, rules)
    start = GameStart(setup, None if side is None else _look_up_for_flag("side", side, setup.sides, "--as"))
    book = rulebook_for([], setup.ruleset, setup)
    made = _make_parts(start, book, PAPERS[paper], briefed=not roster or bool(book["house_rules"]))
    parts = {name: made[name] for name in PARTS if made[name] and (name in asked or not asked)}
    lacking = [name for name in PARTS if name in asked and name not in parts]
    if not parts:
        has = listing(name for name in PARTS if made[name])
        raise InputError(f"this game has no {listing(lacking, 'or')} to print; it has {has}", "--only")
    notes = [] if start.side else list(setup.notes)  # a note may name a secret rule
    notes += (absent := [f"this game has no {name} to print" for name in lacking])
    portraits, pictured = _load_portraits(setup, parts.get("cards", ()), notes)
    overflows = _overflow_notes(parts)
    html = render(
        "kit.html",
        name=setup.scenario.name,
        summary=setup.scenario.summary,
        side=start.side,
        paper=PAPERS[paper],
        book={"name": book["name"], "distances": book["about"][0]},
        rounds=None if roster else setup.scenario.max_rounds,
        parts=parts,
        warnings=[*absent, *overflows],
        badges={spec.name: badge(number) for number, spec in enumerate(setup.scenario.sides)},
        portraits=portraits,
        pictured=pictured,
        ruler=_side_sheets.ruler(setup.ruleset),
    )
    cards = dict(Counter(face["title"].text for face in parts.get("cards", ())))
    counts = {name: _count_items(name, part) for name, part in parts.items()}
    return Kit(html, setup.scenario.name, paper, start.side, counts, cards, notes + overflows)


def _load(source: str | Path | Setup, rules: Rules | None) -> tuple[Setup, bool]:
    """Return the setup of `source`, and whether it is only a list of figures, with no scenario."""
    if isinstance(source, Setup):
        if rules is not None:
            raise InputError("a Setup has its rules already; give them when it is loaded")
        return source, False
    roster = is_roster(source) or is_campaign(Path(source))
    return (load_roster if roster else load)(source, rules), roster


def _look_up_for_flag(what: str, text: str, known: Iterable[str], flag: str) -> str:
    try:
        return look_up(what, text, known)
    except InputError as error:
        raise error.under(source=flag) from None


def _make_parts(start: GameStart, book: Mapping[str, Any], paper: Paper, briefed: bool) -> dict[str, Any]:
    """Return the template's data for each of `PARTS`. Briefings are made only if `briefed` is true."""
    width, height = (
        paper.width - _BOTH_MARGINS_INCHES,
        paper.height - _BOTH_MARGINS_INCHES - _PAGE_HEADING_INCHES,
    )
    return {
        "cards": _cards.cards(start),
        "chits": _cards.chits(start),
        "templates": _side_sheets.templates(start),
        "sheets": _side_sheets.status_sheets(start),
        "reference": lay_out_play_sheet(start.rules, 72 * width, 72 * (paper.height - _BOTH_MARGINS_INCHES)),
        "map": _deployment_map(start, width, height) if start.game.space.mapped else None,
        "briefings": _side_sheets.briefings(start, book, width, height) if briefed else None,
    }


def _deployment_map(start: GameStart, width: float, height: float) -> dict[str, Any]:
    """Return the set-up map, sized to leave room for its key. It shows only what every side knows."""
    contents = MapContents(*start.views.values())
    ground, roll = contents.terrain_rows(), contents.figure_rows()
    lines = sum(1 + len("".join(row)) // 55 for row in ground) + 1.2 * len(roll) + 2 * len(contents.sides)
    svg = draw(contents, width, max(4.5, height - 0.8 - lines / 12))
    return {"svg": svg, "ground": ground, "roll": roll, "units": start.rules.units}


def _load_portraits(
    setup: Setup, faces: Iterable[_cards.Face], notes: list[str]
) -> tuple[list[str], dict[str, int]]:
    """Return the distinct images, and each figure's index among them. Failures are added to `notes`."""
    carded = {face["figure"].name for face in faces if face["figure"]}
    images: dict[str, int] = {}
    pictured = {}
    for _, _, spec in setup.scenario.figures():
        if spec.portrait and spec.name in carded:
            try:
                pictured[spec.name] = images.setdefault(data_uri(Path(spec.portrait)), len(images))
            except InputError as error:
                notes.append(f"{error}, so the card of {spec.name} has an empty frame")
    return list(images), pictured


def _count_items(name: str, part: Any) -> int:
    if name == "chits":
        return sum(map(len, part.values()))
    return 1 if name in ("reference", "map") else len(part)


def _overflow_notes(parts: Mapping[str, Any]) -> list[str]:
    """Return a note for each card, chit, template or play sheet that does not fit."""
    faces = [*parts.get("cards", ()), *(face for group in parts.get("chits", {}).values() for face in group)]
    cut = dict.fromkeys(face["title"].text for face in faces if _cards.has_shortened_text(face))
    notes = [f"there is too much text for the card or chit {title}, so it is cut short" for title in cut]
    notes += [
        f"the template {each['component'].title} is too big for the paper"
        for each in parts.get("templates", ())
        if not each["size"]
    ]
    if "reference" in parts and not parts["reference"]["fits"]:
        notes.append("this mix has too many rules for two pages, so its play sheet may run on to a third")
    return notes
