"""Everything that a game needs on a real table, as one page."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from attrs import frozen

from sixgun.api import Rules, Setup, load, load_roster, rulebook
from sixgun.core import InputError, listing, look_up
from sixgun.files._internal import is_roster, read_toml

from . import _cards, _sheets
from ._map import draw
from ._opening import Opening
from ._pages import render
from ._plan import Plan
from ._portraits import data_uri
from ._reference import reference
from ._svg import badge


class Paper(NamedTuple):
    name: str
    width: float
    height: float
    """In inches, and a hair under the real thing, so that rounding adds no blank page."""


PAPERS = {"a4": Paper("A4", 8.26, 11.68), "letter": Paper("Letter", 8.5, 10.99)}
PARTS = ("cards", "chits", "templates", "sheets", "reference", "map", "briefings")

_MARGINS = 1.0
_MASTHEAD = 1.0


@frozen
class Kit:
    """`parts` says how many of each thing the page has, and `cards` how many of each card, by its title."""

    html: str
    name: str
    paper: str
    side: str | None
    parts: dict[str, int]
    cards: dict[str, int]
    notes: list[str]


def print_kit(
    source: str | Path,
    rules: Rules | None = None,
    *,
    paper: str = "a4",
    only: Iterable[str] = (),
    side: str | None = None,
) -> Kit:
    """The page for a scenario or a roster: for one `side` or, with every secret, for the game master."""
    rules, roster = rules or Rules(), is_roster(source) or _is_campaign(Path(source))
    paper = _one("paper", paper, PAPERS, "--paper")
    asked = [_one("part", part, PARTS, "--only") for part in only]
    setup = load_roster(source, rules) if roster else load(source, rules)
    opening = Opening(setup, None if side is None else _one("side", side, setup.sides, "--as"))
    book = rulebook(None if roster else source, rules)
    made = _parts(opening, book, PAPERS[paper], briefed=not roster or bool(book["house_rules"]))
    parts = {name: made[name] for name in PARTS if made[name] and (name in asked or not asked)}
    lacking = [name for name in PARTS if name in asked and name not in parts]
    if not parts:
        has = listing(name for name in PARTS if made[name])
        raise InputError(f"this game has no {listing(lacking, 'or')} to print; it has {has}", "--only")
    notes = [] if opening.side else list(setup.notes)  # a note may name a secret rule
    notes += [f"this game has no {name} to print" for name in lacking]
    portraits, pictured = _portraits(setup, parts.get("cards", ()), notes)
    html = render(
        "kit.html",
        name=setup.scenario.name,
        summary=setup.scenario.summary,
        side=opening.side,
        paper=PAPERS[paper],
        book={"name": book["name"], "distances": book["about"][0]},
        parts=parts,
        badges={spec.name: badge(number) for number, spec in enumerate(setup.scenario.sides)},
        portraits=portraits,
        pictured=pictured,
        ruler=_sheets.ruler(setup.ruleset),
    )
    cards = dict(Counter(face["title"].text for face in parts.get("cards", ())))
    counts = {name: _count(name, part) for name, part in parts.items()}
    return Kit(html, setup.scenario.name, paper, opening.side, counts, cards, notes + _shortfalls(parts))


def _is_campaign(path: Path) -> bool:
    return os.path.isfile(path) and "figures" in read_toml(path)


def _one(what: str, text: str, known: Iterable[str], flag: str) -> str:
    try:
        return look_up(what, text, known)
    except InputError as error:
        raise error.under(source=flag) from None


def _parts(opening: Opening, book: Mapping[str, Any], paper: Paper, briefed: bool) -> dict[str, Any]:
    width, height = paper.width - _MARGINS, paper.height - _MARGINS - _MASTHEAD
    return {
        "cards": _cards.cards(opening),
        "chits": _cards.chits(opening),
        "templates": _sheets.templates(opening),
        "sheets": _sheets.status_sheets(opening),
        "reference": reference(book, opening.rules, 72 * width, 72 * height),
        "map": _set_up(opening, width, height) if opening.game.space.mapped else None,
        "briefings": _sheets.briefings(opening, book, width, height) if briefed else None,
    }


def _set_up(opening: Opening, width: float, height: float) -> dict[str, Any]:
    """It lies on the table, so it shows only what every side knows. It leaves room for its key."""
    plan = Plan(*opening.views.values())
    ground, roll = plan.ground(), plan.roll()
    lines = sum(1 + len("".join(row)) // 55 for row in ground) + 1.2 * len(roll) + 2 * len(plan.sides)
    svg = draw(plan, width, max(4.5, height - 0.8 - lines / 12))
    return {"svg": svg, "ground": ground, "roll": roll, "units": opening.rules.units}


def _portraits(
    setup: Setup, faces: Iterable[_cards.Face], notes: list[str]
) -> tuple[list[str], dict[str, int]]:
    """Each image once, and the number of each figure's."""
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


def _count(name: str, part: Any) -> int:
    if name == "chits":
        return sum(map(len, part.values()))
    return 1 if name in ("reference", "map") else len(part)


def _shortfalls(parts: Mapping[str, Any]) -> list[str]:
    faces = [*parts.get("cards", ()), *(face for group in parts.get("chits", {}).values() for face in group)]
    cut = dict.fromkeys(face["title"].text for face in faces if _cards.is_cut(face))
    notes = [f"there is too much text for the card or chit {title}, so it is cut short" for title in cut]
    notes += [
        f"the template {each['component'].title} is too big for the paper"
        for each in parts.get("templates", ())
        if not each["size"]
    ]
    if "reference" in parts and not parts["reference"]["fits"]:
        notes.append("this mix has too many numbers for one page, so its reference may run on")
    return notes
