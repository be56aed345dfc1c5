"""Writing a mix as a variant file."""

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun.core import InputError, Name, listing, normalise
from sixgun.core._internal import Mix, Variant
from sixgun.files._internal import Library, flatten, mix_of, variant_text, with_changes, write_file

from .._loading.setup import DEFAULT_VARIANT, Rules
from .differences import shipped_ancestor
from .rule_text import ROW_SECTIONS


def mix(
    rules: Rules, output: str | Path | None = None, *, name: str = "", flat: bool = False, force: bool = False
) -> str:
    """Return the text of a variant file for `rules`, and write it to the file `output` if that is given.

    `name` is the variant's name, by default that of the file. `force` allows a file to be overwritten. With
    `flat`, the variant extends the nearest shipped variant, and needs no other file. A variant that is
    written into a pack is also flattened if its parent is outside that pack and not installed.
    """
    whole = rules.ruleset().mix
    parent = rules.library.variant(rules.variant or DEFAULT_VARIANT)
    path = Path(output) if output else None
    if path and os.path.realpath(path) in [os.path.realpath(layer.source) for layer in whole.layers[:-1]]:
        raise InputError("the mix extends this file, so it cannot replace it", str(path))
    child, remark = path or Path("mix"), ""
    if not flat and path and _extends_outside_pack(path, parent.path, rules.library):
        flat = True
        remark = f"# {parent.path.name!r} is outside this pack, so what it says is copied here.\n"
    if flat:
        variant = _flatten_mix(whole, child, rules)
    else:
        items = mix_of(parent, rules.library, rules.catalog).items
        spelt = {normalise(item.name): Name(item.name) for item in items}
        variant = Variant(
            extends=(_parent_reference(parent.path, child, rules.library),),
            with_=tuple(dict.fromkeys(rules.changes.with_)),
            without=tuple(dict.fromkeys(spelt.get(each, each) for each in rules.changes.without)),
            options=rules.changes.options,
        )
        try:
            mix_of(parent, Library(), rules.catalog)
        except InputError:
            packs = listing(repr(pack.name) for pack in rules.library.given)
            remark = f"# What it extends has parents in other packs: give --pack for {packs}.\n"
    text = remark + variant_text(evolve(variant, name=name or (path.stem if path else "")))
    if path:
        write_file(path, text, force=force)
    return text


def _extends_outside_pack(child: Path, parent: Path, library: Library) -> bool:
    """Tell whether `child` is in a pack, and `parent` is in neither that pack nor an installed one."""
    own, theirs = library.pack_of(child), library.pack_of(parent)
    if own is None or theirs is None:
        return own is not None
    return not any(os.path.samefile(theirs.folder, pack.folder) for pack in (own, *Library().packs))


def _flatten_mix(whole: Mix, child: Path, rules: Rules) -> Variant:
    """Return a variant that holds everything that a mix changes in its nearest shipped ancestor."""
    base = shipped_ancestor(whole)
    inherited = mix_of(base, Library(), rules.catalog) if base else Mix()
    was, now = flatten(inherited), flatten(whole)
    had, kept = [(item.key, item.data) for item in inherited.items], [item.key for item in whole.items]
    rows: dict[str, Any] = {
        key: _changed_entries(getattr(was, key), getattr(now, key)) for key in ("options", *ROW_SECTIONS)
    }
    variant = Variant(
        extends=(_parent_reference(base.path, child, rules.library),) if base else (),
        sections=flatten(Mix(items=tuple(i for i in whole.items if (i.key, i.data) not in had))).sections,
        **rows,
    )
    if (was.units, was.scale) != (now.units, now.scale):
        variant = evolve(variant, units=now.units, scale=now.scale)
    # List only the plugins that are not implied: a section adds its plugin, and a provider replaces another.
    chosen = with_changes(inherited, variant, str(child), rules.catalog).chosen
    variant = evolve(variant, with_=tuple(Name(name) for name in whole.chosen if name not in chosen))
    chosen = with_changes(inherited, variant, str(child), rules.catalog).chosen
    without = [name for name in chosen if name not in whole.chosen]
    without += [item.name for item in inherited.items if item.key not in kept]
    return evolve(variant, without=tuple(map(Name, without)))


def _changed_entries(was: Mapping[Any, Any], now: Mapping[Any, Any]) -> dict[Any, Any]:
    """Return the entries of `now` that differ from `was`, comparing nested tables key by key."""
    tables = [key for key in was if isinstance(was[key], Mapping) and isinstance(now.get(key), Mapping)]
    return {
        key: _changed_entries(was[key], value) if key in tables else value
        for key, value in now.items()
        if value != was.get(key)
    }


def _parent_reference(parent: Path, child: Path, library: Library) -> str:
    """Return the shortest name or path by which the file `child` can extend `parent`.

    The result finds the same file with or without the extra packs of `library`.
    """
    pack, real = library.pack_of(parent), os.path.realpath(parent)
    for name in (parent.stem, f"{pack.name}/{parent.stem}") if pack else ():
        with contextlib.suppress(InputError):
            if {os.path.realpath(each.variant(name, child).path) for each in (library, Library())} == {real}:
                return name
    where = Path(os.path.realpath(parent.parent), parent.name)
    with contextlib.suppress(ValueError):  # Windows has no relative path from one drive to another
        where = Path(os.path.relpath(where, os.path.realpath(child.parent)))
    reads_as_path = where.suffix.lower() == ".toml" or where.is_absolute()
    return where.as_posix() if reads_as_path else f"./{where.as_posix()}"
