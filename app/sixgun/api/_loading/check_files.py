"""`check`, which works out what kind of file a user has given and validates it."""

import os
from pathlib import Path
from typing import Literal

from attrs import frozen

from sixgun.bots._internal import Style
from sixgun.core import InputError, Ruleset, normalise, structure
from sixgun.files._internal import Campaign, check_spelling, is_record, is_roster, read_record

from .file_kinds import Kind, kind_of_data
from .inspection import Inspection, load_into
from .mistakes import MistakeFinder
from .rosters import load_campaign, load_roster
from .setup import Rules


@frozen
class Checked:
    """The result of `check` for a valid file."""

    kind: str
    """The kind of file: a variant, scenario, roster, campaign, style or record."""
    notes: tuple[str, ...] = ()
    """Warnings about what was ignored or assumed."""


def check(file: str | Path, rules: Rules | None = None) -> Checked:
    """Read a variant, scenario, roster, campaign, style or record as a game would, or raise `InputError`.

    It also fails a rule that can never take effect, of which a game only warns.
    The error is the file's first mistake. Its `__notes__` have any independent others, up to 20 in all.

    Args:
        file: The file's path, or the name of an installed variant or scenario.
        rules: The rules to check the file against. By default, the file's own. A record ignores them.
    """
    rules, path = rules or Rules(), Path(file)
    if is_record(path):
        read_record(path)
        return Checked("record")
    if not (is_roster(path) or os.path.exists(path)):
        kinds: tuple[Literal["scenarios", "variants"], ...] = ("scenarios", "variants")
        named = (kind for kind in kinds if normalise(str(file)) in rules.library.every_name(kind))
        path = next((rules.library.find(kind, str(file)) for kind in named), path)
    finder = MistakeFinder()
    return finder.run(lambda: _check_once(path, rules, finder))


def _check_once(path: Path, rules: Rules, finder: MistakeFinder) -> Checked:
    """Check a file that is no record as far as its first mistake that `finder` has not set aside."""
    if is_roster(path):
        return Checked("roster", tuple(load_roster(path, finder.copy_of(rules)).notes))
    kind = kind_of_data(finder.file(path).written)
    if kind == Kind.RESULTS:
        raise InputError("these are a fight's results, which `sixgun campaign enter` checks", str(path))
    if kind == Kind.STYLE:
        structure(Style, finder.read_toml(path), str(path))
        return Checked("style")
    if kind == Kind.CAMPAIGN:
        check_spelling("figures", finder.read_toml(path), path)
        campaign = structure(Campaign, finder.read_toml(path), str(path))
        setup = load_campaign(campaign, path, rules)[0]
        finder.tolerated = setup.ruleset.mistakes
        return Checked("campaign", (*setup.notes, *campaign.unclaimed(path)))
    ruleset = load_into(found := Inspection(), path, kind, rules, finder)
    return Checked(kind.value, (*found.notes, *_units_notes(path, ruleset)))


def _units_notes(path: Path, rules: Ruleset) -> list[str]:
    """Return a reminder that distances in files are inches, if the rules show other units."""
    if rules.units == "inches":
        return []
    table = rules.scenario and rules.scenario.table
    example = f"its table is {rules.length(table.width)} by {rules.length(table.depth)}" if table else ""
    return [f"{path}: distances in files are inches, so {example or f'10 is {rules.length(10)}'}"]
