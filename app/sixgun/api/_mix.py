"""Writing a mix as a variant file."""

import contextlib
import os
from pathlib import Path

from sixgun.core import InputError, Name, Variant, listing, normalise
from sixgun.files import Library, mix_of, variant_text, write_file

from ._setup import DEFAULT_VARIANT, Rules


def mix(rules: Rules, output: str | Path | None = None, *, name: str = "", force: bool = False) -> str:
    """These rules as the text of a variant file, which is written to `output` if that is given."""
    layers = rules.ruleset().mix.layers
    parent = rules.library.variant(rules.variant or DEFAULT_VARIANT)
    path = Path(output) if output else None
    if path and os.path.realpath(path) in [os.path.realpath(layer.source) for layer in layers[:-1]]:
        raise InputError("the mix extends this file, so it cannot replace it", str(path))
    items = mix_of(parent, rules.library, rules.catalog).items
    spelt = {normalise(item.name): Name(item.name) for item in items}
    variant = Variant(
        name=name or (path.stem if path else ""),
        extends=(_reference(parent.path, path or Path("mix"), rules.library),),
        with_=tuple(dict.fromkeys(rules.changes.with_)),
        without=tuple(dict.fromkeys(spelt.get(each, each) for each in rules.changes.without)),
        options=rules.changes.options,
    )
    text = variant_text(variant)
    try:
        mix_of(parent, Library(), rules.catalog)
    except InputError:
        packs = listing(repr(pack.name) for pack in rules.library.given)
        text = f"# What it extends has parents in other packs: give --pack for {packs}.\n{text}"
    if path:
        write_file(path, text, force=force)
    return text


def _reference(parent: Path, child: Path, library: Library) -> str:
    """The shortest way for `child` to name `parent` that means the same with or without `library`'s packs."""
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
