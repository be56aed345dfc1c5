"""Rosters: figures in a spreadsheet, one to a row."""

import difflib
import itertools
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, get_origin

import attrs
from attrs import evolve, frozen

from sixgun.core import (
    Catalog,
    FigureSpec,
    InputError,
    Scenario,
    SideSpec,
    listing,
    look_up,
    normalise,
    structure,
    title,
    unknown,
)
from sixgun.core._internal import MOST_FIGURES, unstructure

from ._sheets import SUFFIXES, Sheet, csv_text, read_sheets

_OWN = ("name", "side", "class", "weapons", "traits", "tags", "hand", "player", "portrait")
_ALSO = {
    "skills": "traits",
    "skill": "traits",
    "trait": "traits",
    "weapon": "weapons",
    "tag": "tags",
    "gang": "side",
    "team": "side",
    "handedness": "hand",
    "figure": "name",
    "character": "name",
}
_HANDS = {"r": "right", "l": "left", "right-handed": "right", "left-handed": "left"}
_NOTHING = ("", "-", "\u2013", "\u2014", "none", "n/a")
_ITEM = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?=[,;]|$)|([^,;]+)')
_TITLE_ROWS = 50


@frozen
class Row:
    number: int
    side: str
    figure: FigureSpec


@frozen
class Roster:
    """With no Side column, its figures are one side, which is named for the file."""

    path: Path
    rows: tuple[Row, ...]
    headings: Mapping[str, str]
    """Each key that it has a column for, with that column's heading."""
    notes: tuple[str, ...] = ()

    def scenario(self) -> Scenario:
        """Its sides, with no table."""
        names = dict.fromkeys(row.side for row in self.rows)
        sides = tuple(SideSpec(name=name, figures=self.figures(name)) for name in names)
        return Scenario(name=self.path.stem, sides=sides)

    def figures(self, side: str) -> tuple[FigureSpec, ...]:
        if "side" not in self.headings:
            return tuple(row.figure for row in self.rows)
        side = look_up(f"side of {self.path.name}", side, dict.fromkeys(row.side for row in self.rows))
        return tuple(row.figure for row in self.rows if row.side == side)

    def blame(self, error: InputError) -> InputError:
        """An error in a scenario's figure, with its row and column if the figure is one of these."""
        for row in self.rows:
            _, named, rest = error.place.partition(f"figures[{row.figure.name[:60]!r}]")
            if named:
                own = re.match(r"unknown (weapon|class) .*; choose from", error.cause)
                advice = "; or give the --variant that has it" if own else ""
                cause = InputError(error.cause + advice, place=rest.lstrip("."))
                return _at(row.number, self.headings, cause).under(source=str(self.path))
        return error


def is_roster(path: str | Path) -> bool:
    """Whether a file is named like a spreadsheet."""
    return Path(path).suffix.lower() in SUFFIXES


def read_roster(path: Path, catalog: Catalog | None = None) -> Roster:
    """A CSV or xlsx file. Beside the usual columns it can have the figure keys of `catalog`'s plugins."""
    lists = _keys(catalog or Catalog.installed())
    try:
        found = [header for sheet in read_sheets(path) if (header := _header(sheet, lists))]
        if not found:
            raise InputError("no row of headings has a Name column; write Name, Side, Class, Weapons, Skills")
        _, number, headings, sheet = max(found, key=lambda each: each[0])
        columns, notes = _columns(number, headings, lists)
        named = {key: headings[index] for index, key in columns.items()}
        rows = tuple(_rows(path, sheet, headings, columns, lists))
        if not rows:
            raise InputError("there are no figures under its headings", place=f"row {number}")
    except InputError as error:
        raise error.under(source=str(path)) from None
    if sum(score > 1 for score, *_ in found) > 1:
        notes.append(f"several sheets have figures, and only the one with {rows[0].figure.name} is read")
    return Roster(path, rows, named, tuple(f"{path}: {note}" for note in notes))


def roster_text(sides: Iterable[SideSpec]) -> str:
    """CSV that reads back as the same figures, and in which no spreadsheet finds a formula."""
    rows = [
        {"side": side.name, "class": figure.class_, "hand": figure.hand} | unstructure(figure)
        for side in sides
        for figure in side.figures
    ]
    keys = list(dict.fromkeys([*_OWN[:5], *(key for key in _OWN for row in rows if key in row)]))
    keys += sorted({key for row in rows for key in row}.difference(keys))
    headings = ["Skills" if key == "traits" else title(normalise(key)) for key in keys]
    return csv_text([headings, *([_written(row.get(key, "")) for key in keys] for row in rows)])


def with_rosters(
    scenario: Scenario, folder: Path, catalog: Catalog | None = None
) -> tuple[Scenario, tuple[Roster, ...]]:
    """A scenario that needs no other file but portraits, which it names in full; and the rosters read."""
    rosters: dict[str, Roster] = {}
    sides = []
    for side in scenario.sides:
        figures = tuple(_with_whole_portrait(figure, folder) for figure in side.figures)
        try:
            if side.roster is not None:
                if not os.path.isfile(path := folder / side.roster):
                    raise InputError(f"there is no file {path}")
                if side.roster not in rosters:
                    rosters[side.roster] = read_roster(path, catalog)
                figures = (*rosters[side.roster].figures(side.name), *figures)
        except InputError as error:
            raise error.under(f"sides[{side.name!r}].roster") from None
        sides.append(evolve(side, roster=None, figures=figures))
    try:
        whole = evolve(scenario, sides=tuple(sides))
    except ValueError as error:
        raise InputError(str(error), place="sides") from None
    return whole, tuple(_noting_who_is_left(roster, whole) for roster in rosters.values())


def _noting_who_is_left(roster: Roster, scenario: Scenario) -> Roster:
    """A side that is misspelt would otherwise lose its figure unnoticed."""
    playing = {figure.name for _, _, figure in scenario.figures()}
    left: dict[str, list[str]] = {}
    for row in roster.rows:
        if row.figure.name not in playing:
            left.setdefault(row.side, []).append(f"{row.figure.name} (row {row.number})")
    notes = (
        f"{roster.path}: no side of the scenario takes those of {side!r}: {listing(names)}"
        for side, names in left.items()
    )
    return evolve(roster, notes=(*roster.notes, *notes))


def _with_whole_portrait(figure: FigureSpec, folder: Path) -> FigureSpec:
    return evolve(figure, portrait=os.path.abspath(folder / figure.portrait)) if figure.portrait else figure


def _keys(catalog: Catalog) -> dict[str, bool]:
    """Each key that a column can have, with whether it is a list."""
    kinds = [kind for plugin in catalog.plugins.values() if (kind := plugin.manifest.figure_keys)]
    return {key: key in ("weapons", "traits", "tags") for key in _OWN} | {
        normalise(field.name.rstrip("_")): get_origin(field.type) in (list, tuple)
        for kind in kinds
        for field in attrs.fields(attrs.resolve_types(kind))
    }


def _key(heading: str) -> str:
    word = normalise(re.sub(r"\(.*\)|[:*#]", "", heading[:80]))
    return _ALSO.get(word, word)


def _header(sheet: Sheet, keys: Mapping[str, bool]) -> tuple[int, int, list[str], Sheet] | None:
    """How many known columns its row of headings has, that row's number and cells, and the rows below."""
    top = list(itertools.islice(sheet, _TITLE_ROWS))
    known = [[key for key in map(_key, cells) if key in keys] for _, cells in top]
    scores = [len(row) if "name" in row else 0 for row in known]
    if not any(scores):
        return None
    index = scores.index(max(scores))
    return scores[index], *top[index], itertools.chain(top[index + 1 :], sheet)


def _columns(number: int, headings: Sequence[str], keys: Iterable[str]) -> tuple[dict[int, str], list[str]]:
    """A heading that is nearly a key is a mistake. Any other, such as Notes, is the user's own affair."""
    columns: dict[int, str] = {}
    notes = []
    for index, heading in enumerate(headings):
        key, place = _key(heading), f"row {number}, column {heading[:40]}"
        if key in columns.values():
            raise InputError("another column means the same; keep one of them", place=place)
        if key in keys:
            columns[index] = key
        elif near := difflib.get_close_matches(key, [*keys, *_ALSO], n=1, cutoff=0.8):
            raise unknown("column", heading, [title(near[0])]).under(place)
        elif heading:
            notes.append(f"the column {heading[:40]!r} is set aside, since no rule reads it")
    return columns, notes


def _rows(
    path: Path, sheet: Sheet, headings: list[str], columns: Mapping[int, str], lists: Mapping[str, bool]
) -> Iterator[Row]:
    named = {key: headings[index] for index, key in columns.items()}
    sides: dict[str, str] = {}
    seen: dict[str, int] = {}
    for number, cells in sheet:
        given = {columns[i]: cell for i, cell in enumerate(cells) if i in columns and cell}
        if not given or given == named:
            continue
        try:
            if len(seen) == MOST_FIGURES:
                raise InputError(f"too many figures; the limit is {MOST_FIGURES}")
            if stray := next(filter(None, cells[len(headings) :]), None):
                raise InputError(f"{stray[:40]!r} has no heading; put quotes round a cell that is a list")
            for key in (key for key in ("name", "side") if key in named):
                if key not in given:
                    raise InputError(f"it is empty; each row needs a {key}", place=key)
                structure(SideSpec, {"name": given[key]}, place=key)
            side = given.pop("side", path.stem[:80])
            figure = structure(FigureSpec, _values(given, lists))
            if (first := seen.setdefault(normalise(figure.name), number)) != number:
                raise InputError(f"row {first} has this name too; each figure needs its own", place="name")
        except InputError as error:
            raise _at(number, named, error) from None
        yield Row(number, sides.setdefault(normalise(side), side), _with_whole_portrait(figure, path.parent))


def _values(cells: Mapping[str, str], lists: Mapping[str, bool]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, cell in cells.items():
        if key == "name" or cell.lower() not in _NOTHING:
            items = (quoted.replace('""', '"') or bare.strip() for quoted, bare in _ITEM.findall(cell))
            values[key] = list(filter(None, items)) if lists[key] else cell
    if "hand" in values:
        values["hand"] = _HANDS.get(normalise(values["hand"]), values["hand"])
    return values


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        items = map(str, value)
        return ", ".join('"{}"'.format(i.replace('"', '""')) if re.search('[,;"]', i) else i for i in items)
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def _at(number: int, headings: Mapping[str, str], error: InputError) -> InputError:
    heading = headings.get(normalise(re.split(r"[.\[]", error.place)[0]))
    return InputError(error.cause, place=f"row {number}, column {heading}" if heading else f"row {number}")
