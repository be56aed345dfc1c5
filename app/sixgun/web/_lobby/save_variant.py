"""Saves the rules chosen in the lobby as a variant file in the server's folder."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun.api import Rules, mix
from sixgun.core import InputError, normalise
from sixgun.files._internal import (
    ChangedOnDisk,
    read_toml,
    stem_for,
    toml_files,
    toml_stem,
    update_toml,
    version_of,
    write_file,
)

from .._hosting.hosted_game import Stale
from .._storage.file_listing import own_files
from .._storage.game_store import GameStore
from .selection import Choice, Selection, in_play, options_of, public_house_rules
from .variant_data import in_the_form_of, with_edits

_MOST_CHARACTERS = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def save(store: GameStore, choice: Choice, name: str, replace: bool, versions: Mapping[str, str]) -> Choice:
    """Write the chosen rules as a variant, and return an equivalent choice that uses the new variant.

    Edits that override the scenario's own settings cannot go in a variant, so they stay in the choice.
    A file is not replaced if `versions` has its ID, with a version other than its present one.
    """
    path = _path_for(store, name)
    if exists := path.exists():
        if path.name not in own_files(store, "variants"):
            raise InputError(f"{path.name} is there already, and is not a variant; choose another name")
        if not replace:
            raise Stale(f"{path.name} is there already")
        version = versions.get(path.name) or version_of(path)
    selection = Selection(store, choice)
    wanted, rules = selection.setup().ruleset, _without_the_scenario(selection)
    if exists:
        _replace(path, rules, name, version)
    else:
        _create(path, mix(rules, name=name, flat=True))
    saved = Selection(store, Choice(choice.scenario, path.name)).base
    return Choice(
        choice.scenario,
        path.name,
        add=tuple(plugin for plugin in choice.add if plugin not in in_play(saved)),
        drop=tuple(plugin for plugin in choice.drop if plugin in in_play(saved)),
        off=tuple(rule for rule in choice.off if rule in public_house_rules(saved)),
        options={
            p: choice.options[p] for p in rules.options if options_of(saved, p) != options_of(wanted, p)
        },
    )


def _path_for(store: GameStore, name: str) -> Path:
    """Return the file for a variant of this name: one that is there, however it is spelt, or a new one."""
    stem = stem_for(name)
    if not stem or len(name) > _MOST_CHARACTERS or not name.isprintable():
        raise InputError(f"give it a name of up to {_MOST_CHARACTERS} characters, with a letter or a digit")
    if re.search(r"^\.|[/\\]", name):
        raise InputError("give it a name, not a path: no slash, and no dot at the start")
    if _WINDOWS_DEVICE.fullmatch(stem):
        raise InputError(f"Windows allows no file to be called {stem}; choose another name")
    usual = store.folder / f"{stem}.toml"
    namesakes = [path for path in toml_files(store.folder) if stem_for(toml_stem(path)) == stem]
    return usual if usual.name in (path.name for path in namesakes) else next(iter(namesakes), usual)


def _without_the_scenario(selection: Selection) -> Rules:
    """Return rules that put in play, with any scenario, the plugins that the page shows as ticked."""
    rules, alone = selection.rules(), selection.unedited.ruleset()
    wanted = rules.ruleset(selection.scenario, selection.path)
    add = [plugin for plugin in wanted.mix.chosen if plugin not in alone.mix.chosen]
    filled = {rules.catalog.get(plugin).manifest.slot for plugin in add} - {None}
    drop = [
        plugin
        for plugin in alone.mix.chosen
        if plugin not in in_play(wanted) and rules.catalog.get(plugin).manifest.slot not in filled
    ]
    off = [rule for rule in selection.choice.off if rule in alone.house_rules]
    return evolve(rules, add=add, drop=(*drop, *off))


def _create(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made: {error.strerror}", str(path.parent)) from None
    write_file(path, text)


def _replace(path: Path, rules: Rules, name: str, version: str) -> None:
    """Make the variant in `path` say `rules`. If they start from this variant, only the edits are written."""
    written = read_toml(path)
    data: dict[str, Any]
    if rules.variant == path:
        data = with_edits(written, path, rules)
    else:
        data = in_the_form_of(written, tomllib.loads(mix(rules, flat=True)))
    data = {key: value for key, value in data.items() if normalise(key) != "name"}
    try:
        update_toml(path, {"name": name} | data, version)
    except ChangedOnDisk:
        raise Stale(f"{path.name} has been changed since you were asked, so it was left alone") from None
