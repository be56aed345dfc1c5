"""Checking users' files."""

import os
from pathlib import Path

from attrs import evolve, frozen

from sixgun.core import normalise
from sixgun.files import is_roster, read_record, read_toml

from ._rosters import load_roster
from ._setup import Rules, load

_SCENARIO_KEYS = ("sides", "table", "terrain", "max-rounds")


@frozen
class Checked:
    kind: str
    notes: tuple[str, ...] = ()


def check(file: str | Path, rules: Rules | None = None) -> Checked:
    """Read a variant, a scenario, a roster or a record as a game would. `InputError` says what is wrong."""
    rules, path = rules or Rules(), Path(file)
    if path.suffix.lower() == ".jsonl":
        read_record(path)
        return Checked("record")
    if is_roster(path):
        return Checked("roster", tuple(load_roster(path, rules).notes))
    if not os.path.exists(path):
        shelves = {**rules.library.names("variants"), **rules.library.names("scenarios")}
        path = shelves.get(normalise(str(file)), path)
    if any(normalise(key) in _SCENARIO_KEYS for key in read_toml(path)):
        return Checked("scenario", tuple(load(path, rules).notes))
    return Checked("variant", tuple(evolve(rules, variant=path).ruleset().notes))
