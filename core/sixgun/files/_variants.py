"""Resolving a variant's `extends` into a `Mix`, and writing a variant as TOML."""

import os
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun.core import Catalog, InputError
from sixgun.core._internal import Mix, Variant, unstructure

from ._library import Library, Sourced
from ._mixing import join_parents, with_changes
from ._text import FORMAT, toml_text

_MAX_EXTENDS_DEPTH = 20


def mix_of(variant: Sourced[Variant], library: Library, catalog: Catalog) -> Mix:
    """Return the `Mix` of a variant, applied on top of all the variants that it extends.

    Raise `InputError` if a pack that is used needs a plugin that is not in `catalog`.
    """
    for given in library.given:
        given.check_needs(catalog)
    done: dict[str, Mix] = {}

    def resolve(child: Sourced[Variant], descendants: tuple[str, ...]) -> Mix:
        here, source = os.path.realpath(child.path), str(child.path)
        if here in descendants:
            circle = " extends ".join(
                Path(path).name for path in (*descendants[descendants.index(here) :], here)
            )
            raise InputError(f"it goes round in a circle: {circle}")
        if len(descendants) > _MAX_EXTENDS_DEPTH:
            raise InputError(
                f"variants extend one another more than {_MAX_EXTENDS_DEPTH} deep, which is the limit"
            )
        if here not in done:
            if pack := library.pack_of(child.path):
                pack.check_needs(catalog)
            child = library.as_meant(child, catalog)
            # Check the variant alone, so that its own errors are reported before its parents' errors.
            with_changes(Mix(), evolve(child.value, without=()), source, catalog)
            try:
                parents = {
                    name: resolve(library.variant(name, beside=child.path), (*descendants, here))
                    for name in dict.fromkeys(child.value.extends)
                }
                inherited = join_parents(parents, child.value, catalog)
            except InputError as error:
                raise error.under("extends", source) from None
            done[here] = with_changes(inherited, child.value, source, catalog)
        return done[here]

    return resolve(variant, ())


def variant_text(variant: Variant) -> str:
    """Return the text of a TOML file for `variant`."""
    data: dict[str, Any] = unstructure(variant)
    if len(variant.extends) == 1:
        data["extends"] = variant.extends[0]
    first: dict[str, Any] = {key: data[key] for key in ("name", "summary", "extends") if key in data}
    return toml_text({"format": FORMAT, **first, **data})
