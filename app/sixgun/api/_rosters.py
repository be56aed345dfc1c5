"""Rosters, checked against some rules."""

from pathlib import Path

from sixgun.core import InputError
from sixgun.files import read_roster

from ._setup import Rules, Setup


def load_roster(path: str | Path, rules: Rules | None = None) -> Setup:
    """A spreadsheet's sides and figures, with no table. One side is enough, though it makes no fight."""
    rules = rules or Rules()
    roster = read_roster(Path(path), rules.catalog)
    scenario = roster.scenario()
    try:
        setup = Setup(scenario, rules.ruleset(scenario), str(path), opposed=False)
    except InputError as error:
        raise roster.blame(error) from None
    setup.notes += roster.notes
    return setup
