"""Writing the changes that `balance` proposes into a draft's data, and nothing else."""

import os
from collections.abc import Collection
from pathlib import Path

from sixgun.core import FigureSpec, Scenario, SideSpec
from sixgun.core._internal import unstructure
from sixgun.studies._internal import Plan

from ..drafts import Data


def sides_after(plan: Plan, scenario: Scenario, data: Data, folder: Path) -> list[Data]:
    """Return the `sides` of `data`, from which `scenario` was loaded, with the plan's changes made.

    A spreadsheet is never changed: those in `rosters_changed` give way to their figures, written in full.
    """
    rosters = rosters_changed(plan, scenario, data)
    sides = zip(scenario.sides, data["sides"], strict=True)
    return [_side_after(plan, side, written, rosters, folder) for side, written in sides]


def rosters_changed(plan: Plan, scenario: Scenario, data: Data) -> list[str]:
    """Return the spreadsheets that have a figure which the plan changes or leaves out."""
    changed = {change.was.name for change in plan.changes if change.was}
    found = (
        written["roster"]
        for side, written in zip(scenario.sides, data["sides"], strict=True)
        if any(figure.name in changed for figure in _from_the_roster(side, written))
    )
    return list(dict.fromkeys(found))


def _from_the_roster(side: SideSpec, written: Data) -> tuple[FigureSpec, ...]:
    """Return the figures that loading put before the side's own."""
    return side.figures[: len(side.figures) - len(written.get("figures", ()))]


def _side_after(plan: Plan, side: SideSpec, written: Data, rosters: Collection[str], folder: Path) -> Data:
    listed = _from_the_roster(side, written)
    own = zip(side.figures[len(listed) :], written.get("figures", ()), strict=True)
    by_name = {figure.name: (figure, entry) for figure, entry in own}
    if written.get("roster") in rosters:
        written, listed = {key: value for key, value in written.items() if key != "roster"}, ()
    figures = [
        _changed(*by_name[now.name], now) if now.name in by_name else _in_full(now, folder)
        for now in plan.figures(side)
        if now not in listed
    ]
    return written | {"figures": figures} if figures or "figures" in written else written


def _changed(was: FigureSpec, entry: Data, now: FigureSpec) -> Data:
    class_ = {"class": now.class_} if now.class_ != was.class_ else {}
    weapons = {"weapons": list(now.weapons)} if now.weapons != was.weapons else {}
    return entry | class_ | weapons


def _in_full(figure: FigureSpec, folder: Path) -> Data:
    entry: Data = {"name": figure.name, "class": figure.class_} | unstructure(figure)
    if figure.portrait and Path(figure.portrait).is_relative_to(home := os.path.abspath(folder)):
        entry["portrait"] = Path(figure.portrait).relative_to(home).as_posix()
    return {key: list(value) if isinstance(value, tuple) else value for key, value in entry.items()}
