"""Following a variant's `extends`, and writing a variant."""

import os
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun.core import Catalog, InputError
from sixgun.core._internal import Mix, Variant, unstructure

from ._library import Library, Sourced
from ._mixing import join_parents, with_changes
from ._text import FORMAT, toml_text

_DEEPEST = 20


def mix_of(variant: Sourced[Variant], library: Library, catalog: Catalog) -> Mix:
    """The variant laid over its parents, and they over theirs. Their packs must have what they need."""
    for given in library.given:
        given.check_needs(catalog)
    done: dict[str, Mix] = {}

    def follow(child: Sourced[Variant], trail: tuple[str, ...]) -> Mix:
        here, source = os.path.realpath(child.path), str(child.path)
        if here in trail:
            circle = " extends ".join(Path(path).name for path in (*trail[trail.index(here) :], here))
            raise InputError(f"it goes round in a circle: {circle}")
        if len(trail) > _DEEPEST:
            raise InputError(f"variants extend one another more than {_DEEPEST} deep, which is the limit")
        if here not in done:
            if pack := library.pack_of(child.path):
                pack.check_needs(catalog)
            with_changes(
                Mix(), evolve(child.value, without=()), source, catalog
            )  # its own mistakes come first
            try:
                parents = {
                    name: follow(library.variant(name, beside=child.path), (*trail, here))
                    for name in dict.fromkeys(child.value.extends)
                }
                inherited = join_parents(parents, child.value, catalog)
            except InputError as error:
                raise error.under("extends", source) from None
            done[here] = with_changes(inherited, child.value, source, catalog)
        return done[here]

    return follow(variant, ())


def variant_text(variant: Variant) -> str:
    data: dict[str, Any] = unstructure(variant)
    if len(variant.extends) == 1:
        data["extends"] = variant.extends[0]
    first: dict[str, Any] = {key: data[key] for key in ("name", "summary", "extends") if key in data}
    return toml_text({"format": FORMAT, **first, **data})
