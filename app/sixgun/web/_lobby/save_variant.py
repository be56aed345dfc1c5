"""Saves the rules chosen in the lobby as a variant file in the server's folder."""

import re

from attrs import evolve

from sixgun.api import mix
from sixgun.core import InputError
from sixgun.files._internal import write_file

from .._hosting.hosted_game import Stale
from .._storage.file_listing import own_files
from .._storage.game_store import GameStore
from .selection import Choice, Selection, in_play, options_of, public_house_rules

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9 '_-]{0,39}")


def save(store: GameStore, choice: Choice, name: str, replace: bool) -> Choice:
    """Write the chosen rules as a variant, and return an equivalent choice that uses the new variant.

    Edits that override the scenario's own settings cannot go in a variant, so they stay in the choice.
    """
    if not _NAME.fullmatch(name):
        raise InputError("give it a name of up to 40 plain letters, digits, spaces and hyphens")
    slug = "-".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", "")))
    path = store.folder / f"{slug}.toml"
    if path.exists() and path.name not in own_files(store, "variants"):
        raise InputError(f"{path.name} is there already, and is not a variant; choose another name")
    if path.exists() and not replace:
        raise Stale(f"{path.name} is there already")
    selection = Selection(store, choice)
    wanted, rules, alone = selection.setup().ruleset, selection.rules(), selection.unedited.ruleset()
    off = [rule for rule in choice.off if rule in alone.house_rules]
    brought = [plugin for plugin in rules.options if plugin not in in_play(alone)]
    text = mix(evolve(rules, add=(*choice.add, *brought), drop=(*choice.drop, *off)), name=name, flat=True)
    try:
        store.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made: {error.strerror}", str(store.folder)) from None
    write_file(path, text, force=replace)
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
