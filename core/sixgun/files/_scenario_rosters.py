"""Fills a scenario's sides with the figures of the rosters that they name."""

import os
from collections.abc import Callable
from pathlib import Path

from attrs import evolve

from sixgun.core import (
    Catalog,
    InputError,
    Scenario,
    listing,
)

from ._rosters import Roster, read_roster, with_absolute_portrait

RosterReader = Callable[[Path, Catalog | None], Roster]


def with_rosters(
    scenario: Scenario, folder: Path, catalog: Catalog | None = None, read: RosterReader = read_roster
) -> tuple[Scenario, tuple[Roster, ...]]:
    """Return the scenario with its rosters' figures filled in, and the rosters that were read.

    Paths start from `folder`. Portraits' paths are made absolute.
    """
    rosters: dict[str, Roster] = {}
    sides = []
    for side in scenario.sides:
        figures = tuple(with_absolute_portrait(figure, folder) for figure in side.figures)
        try:
            if side.roster is not None:
                if not os.path.isfile(path := folder / side.roster):
                    raise InputError(f"there is no file {path}")
                if side.roster not in rosters:
                    rosters[side.roster] = read(path, catalog)
                figures = (*rosters[side.roster].figures(side.name), *figures)
        except InputError as error:
            raise error.under(f"sides[{side.name!r}].roster") from None
        sides.append(evolve(side, roster=None, figures=figures))
    try:
        whole = evolve(scenario, sides=tuple(sides))
    except ValueError as error:
        raise InputError(str(error), place="sides") from None
    return whole, tuple(_note_unused_figures(roster, whole) for roster in rosters.values())


def _note_unused_figures(roster: Roster, scenario: Scenario) -> Roster:
    """Add notes that name the roster's figures that are not in the scenario, as with a misspelt side."""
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
