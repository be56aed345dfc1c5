"""The variants that a draft starts from, and what it inherits from them."""

from functools import cached_property
from pathlib import Path
from typing import Any

from attrs import frozen

from sixgun.api._internal import DEFAULT_VARIANT, Kind
from sixgun.core import Catalog, InputError, Ruleset, listing, structure
from sixgun.core._internal import Changes, Mix
from sixgun.files._internal import flatten, mix_of, with_changes

from ..._storage.game_store import GameStore
from ..drafts import Draft
from ..reports import inspection_of


@frozen
class Parent:
    name: str
    path: Path
    mix: Mix

    @cached_property
    def flat(self) -> Changes:
        return flatten(self.mix)


@frozen
class Inheritance:
    parents: list[Parent]
    mix: Mix
    """The parents' rules together. Where they disagree, the last has its way."""

    @cached_property
    def flat(self) -> Changes:
        return flatten(self.mix)

    @property
    def name(self) -> str:
        return listing(parent.name for parent in self.parents)

    def agreed(self, catalog: Catalog) -> list[str]:
        """Return the plugins that the parents choose, less any provider that they disagree about."""
        overruled = {name for parent in self.parents for name in parent.mix.chosen} - set(self.mix.chosen)
        disputed = {catalog.get(name).manifest.slot for name in overruled} - {None}
        return [name for name in self.mix.chosen if catalog.get(name).manifest.slot not in disputed]


def rules_of(store: GameStore, draft: Draft) -> Ruleset | None:
    """Return a draft's rules with its mistakes set aside, unless that would give it other parents."""
    found = inspection_of(store, draft)
    is_orphaned = any(keys and keys[0] in ("variant", "extends") for _, keys in found.mistakes)
    return None if is_orphaned else found.ruleset


def parents_named(draft: Draft) -> list[Any]:
    """Return the draft's parents as it writes them."""
    is_scenario = draft.kind == Kind.SCENARIO
    written = (draft.data.get("variant") or DEFAULT_VARIANT) if is_scenario else draft.data.get("extends", [])
    return written if isinstance(written, list) else [written]


def parent_called(store: GameStore, name: object) -> Parent | None:
    """Return the variant that a draft means by a name, or None if it cannot be read."""
    library = store.rules.library
    try:
        variant = library.variant(structure(str, name), beside=store.folder / ".draft.toml")
        return Parent(variant.value.name, variant.path, mix_of(variant, library, store.rules.catalog))
    except InputError:
        return None


def inheritance_of(store: GameStore, draft: Draft) -> Inheritance:
    """Return what a draft inherits from those of its parents that can be read."""
    parents = [parent for name in parents_named(draft) if (parent := parent_called(store, name))]
    mix = parents[0].mix if parents else Mix()
    for parent in parents[1:]:
        mix = with_changes(mix, parent.flat, str(parent.path), store.rules.catalog)
    return Inheritance(parents, mix)
