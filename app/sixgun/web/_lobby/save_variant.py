"""Saves the rules chosen in the lobby as a variant file in the server's folder."""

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
    update_toml,
    version_of,
    write_file,
)

from .._hosting.hosted_game import Stale
from .._storage.file_listing import own_files
from .._storage.file_naming import path_for
from .._storage.game_store import GameStore
from .selection import Choice, Selection, in_play, options_of, public_house_rules
from .variant_data import in_the_form_of, with_edits


def save(store: GameStore, choice: Choice, name: str, replace: bool, versions: Mapping[str, str]) -> Choice:
    """Write the chosen rules as a variant, and return an equivalent choice that uses the new variant.

    Edits that override the scenario's own settings cannot go in a variant, so they stay in the choice.
    A file is not replaced if `versions` has its ID, with a version other than its present one.
    """
    path = path_for(store, name)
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
        write_file(path, mix(rules, name=name, flat=True))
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
