"""Checking users' files."""

import os
from pathlib import Path

from attrs import evolve, frozen

from sixgun.core import normalise
from sixgun.files._internal import is_roster, read_campaign, read_record, read_toml

from ._rosters import load_campaign, load_roster
from ._setup import Rules, load

_SCENARIO_KEYS = ("sides", "table", "terrain", "max-rounds")


@frozen
class Checked:
    kind: str
    notes: tuple[str, ...] = ()


def check(file: str | Path, rules: Rules | None = None) -> Checked:
    """Read a variant, scenario, roster, campaign or record as a game would, or raise `InputError`."""
    rules, path = rules or Rules(), Path(file)
    if path.suffix.lower() == ".jsonl":
        read_record(path)
        return Checked("record")
    if is_roster(path):
        return Checked("roster", tuple(load_roster(path, rules).notes))
    if not os.path.exists(path):
        shelves = {**rules.library.names("variants"), **rules.library.names("scenarios")}
        path = shelves.get(normalise(str(file)), path)
    keys = [normalise(key) for key in read_toml(path)]
    if "figures" in keys and "sides" not in keys:
        return Checked("campaign", tuple(load_campaign(read_campaign(path), path, rules)[0].notes))
    if any(key in _SCENARIO_KEYS for key in keys):
        return Checked("scenario", tuple(load(path, rules).notes))
    return Checked("variant", tuple(evolve(rules, variant=path).ruleset().notes))
