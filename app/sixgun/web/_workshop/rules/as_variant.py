"""Moving a scenario's rules into a variant file, which the scenario then names."""

from pathlib import Path

from attrs import evolve

from sixgun.api._internal import ROW_SECTIONS, Kind, inspect
from sixgun.core import InputError, Ruleset, normalise
from sixgun.files._internal import flatten

from ..._map.payloads import Json
from ..._storage.file_naming import path_for
from ..._storage.game_store import GameStore
from .. import saving
from ..drafts import Data, Draft, as_file
from ..opening import data_of
from ..reports import has_layer, inspection_of
from .entries import rule_sections, spelt, tied_to_scenario
from .layering import as_list, laid_over, name_of
from .parents import inheritance_of, parents_named

_MOVED_WHOLE = ("with", "options", *ROW_SECTIONS, "units", "scale")


def save_as_variant(store: GameStore, draft: Draft, name: str, over: str = "") -> Json:
    """Write the variant. Return its `file`, the scenario's new `data`, and the rules that are `left` in it.

    If the file is the scenario's own variant, it keeps what it had. `over` is as for `saving.save`.
    """
    if draft.kind != Kind.SCENARIO:
        raise InputError("this is a variant already")
    path, found, catalog = path_for(store, name), inspection_of(store, draft), store.rules.catalog
    sections = rule_sections(catalog)
    places = (*_MOVED_WHOLE, *sections, "without", "variant")
    if found.ruleset is None or any(keys and keys[0] in places for _, keys in found.mistakes):
        raise InputError("mend the mistakes in the rules first")
    moved, kept = _split(draft.data, found.ruleset)
    variant = Draft(
        kind=Kind.VARIANT, data=laid_over(_start(store, draft, path) | {"name": name}, moved, catalog)
    )
    with as_file(store, variant) as trial:
        with as_file(store, evolve(draft, data=kept | {"variant": trial.name})) as scenario:
            after = inspect(scenario, Kind.SCENARIO, store.rules_on_offer).ruleset
        if after is None or _meaning(after) != _meaning(found.ruleset):
            raise InputError(f"these rules would not be the same in {path.name}; choose a new name")
    file = saving.save(store, variant, over=over).file
    left = [entry.get("name") for section in sections for entry in kept.get(section, ())]
    return {"file": file, "data": kept | {"variant": file}, "left": left}


def _start(store: GameStore, draft: Draft, path: Path) -> Data:
    """Return what the variant in `path` says before the scenario's rules are put in it."""
    (parent,) = inheritance_of(store, draft).parents
    if parent.path.resolve() == path.resolve():
        return data_of(store, Kind.VARIANT, path)
    if has_layer(parent.mix, path):
        raise InputError(
            f"{parent.name} starts from {path.name}, so that cannot be replaced; choose another name"
        )
    return {"name": "", "extends": parents_named(draft)}


def _split(data: Data, rules: Ruleset) -> tuple[Data, Data]:
    """Return what goes into the variant, and what the scenario keeps."""
    catalog, tied = rules.catalog, tied_to_scenario(rules, in_order=True)
    staying = {(spelt(item.section), normalise(item.name)) for item in tied}
    moved = {key: data[key] for key in _MOVED_WHOLE if key in data}
    kept = {key: value for key, value in data.items() if key not in moved}
    dropped = {normalise(name) for name in as_list(data.get("without"))}
    for section in rule_sections(catalog):
        entries = as_list(data.get(section))
        kept[section] = [e for e in entries if (section, name_of(e)) in staying or name_of(e) in dropped]
        moved[section] = [entry for entry in entries if entry not in kept[section]]
    sections = [key for key in kept if normalise(key) in catalog.sections and kept[key]]
    own = {name_of(entry) for key in sections for entry in as_list(kept[key])}
    own |= {catalog.sections[normalise(key)] for key in sections}
    kept["without"] = [name for name in as_list(data.get("without")) if normalise(name) in own]
    moved["without"] = [name for name in as_list(data.get("without")) if name not in kept["without"]]
    brought = [name for name in moved.get("options", {}) if name in own and name in rules.mix.chosen]
    moved["with"] = list(dict.fromkeys([*as_list(moved.get("with")), *brought]))
    return {key: value for key, value in moved.items() if value}, {
        key: value for key, value in kept.items() if value or (key in data and data[key] == value)
    }


def _meaning(rules: Ruleset) -> object:
    return (
        rules.plugins,
        evolve(flatten(rules.mix), sections={}),
        {i.key: i.data for i in rules.mix.items if i.name},
    )
