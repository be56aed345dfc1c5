"""All that the Rules tab shows besides the draft's own data."""

import contextlib
from pathlib import Path

from sixgun.api._internal import LEGEND, Kind, PluginText, in_schema_spelling, make_ruleset
from sixgun.core import InputError, Item, PluginFault, Ruleset, Slot, normalise
from sixgun.core._internal import Mix

from ..._map.payloads import Json
from ..._storage import file_listing
from ..._storage.game_store import GameStore
from ..drafts import Draft
from ..schemas import schema_of
from . import numbers, recipes
from .changes import changes
from .entries import own_items, spelt
from .parents import Inheritance, inheritance_of, parent_called, parents_named, rules_of


def sheet(store: GameStore, draft: Draft, plugin: str = "") -> Json:
    """Describe a draft's rules, or its parents' while its own cannot be read.

    `rules` has the rules of `plugin` in words.
    """
    inheritance = inheritance_of(store, draft)
    own, inherited = rules_of(store, draft), _ruleset(store, inheritance.mix)
    rules = own or inherited
    texts = {each.name: PluginText(each, rules) for each in rules.plugins} if rules else {}
    before = rules and _ruleset(store, Mix(rules.mix.chosen, inheritance.mix.layers))
    files = {path.resolve(): id_ for id_, path in file_listing.files(store, "variants").items()}
    return {
        "variants": [row for row in file_listing.rows(store, "variants") if row["id"] != draft.file],
        "parents": [_parent_id(store, name, files) for name in parents_named(draft)],
        "parent_name": inheritance.name,
        "slots": [{"name": slot, "optional": slot is Slot.MORALE} for slot in Slot],
        "chosen": inheritance.agreed(store.rules.catalog),
        "measure": inheritance.mix.measure(),
        "plugins": {name: _plugin(text, inheritance) for name, text in texts.items()},
        "rules": {plugin: texts[plugin].rules()} if plugin in texts else {},
        "legend": LEGEND,
        "rows": numbers.rows(list(texts.values()), before, inheritance) if texts else {},
        "inherited": [_inherited(store, item, inherited) for item in inheritance.mix.items if item.name],
        "sentences": [_entry(item, own) for item in own_items(own)] if own else [],
        "changes": own and changes(own, inheritance.mix),
        "recipes": recipes.rows(store, draft),
    }


def _ruleset(store: GameStore, mix: Mix) -> Ruleset | None:
    with contextlib.suppress(InputError, PluginFault):
        return make_ruleset(store.rules.catalog, mix)
    return None


def _parent_id(store: GameStore, name: object, files: dict[Path, str]) -> str | None:
    parent = parent_called(store, name)
    return files.get(parent.path.resolve()) if parent else None


def _plugin(text: PluginText, inheritance: Inheritance) -> Json:
    plugin, rules = text.plugin, text.ruleset
    return {
        "asleep": plugin not in rules.awake,
        "needed_by": [
            each.name for each in rules.plugins if plugin.name in [*map(normalise, each.manifest.needs)]
        ],
        "has_entries": any(map(rules.items, plugin.manifest.sections)),
        "options": numbers.options(text, inheritance),
        "overruled": numbers.overruling(text),
    }


def _entry(item: Item, rules: Ruleset | None) -> Json:
    """Return an entry's words as the rulebook has them. It may be there as `Ammo (counter)`."""
    printed = {normalise(id_): rule for id_, rule in (rules.house_rules if rules else {}).items()}
    with_its_sort = normalise(f"{item.name} ({item.section.removesuffix('s')})")
    rule = printed.get(with_its_sort) or printed.get(normalise(item.name))
    return {"section": spelt(item.section), "name": item.name, "words": rule.text if rule else ""}


def _inherited(store: GameStore, item: Item, rules: Ruleset | None) -> Json:
    section = spelt(item.section)
    data = in_schema_spelling({section: [{"name": item.name, **item.data}]}, schema_of(store, Kind.VARIANT))
    return _entry(item, rules) | {"data": data[section][0]}
