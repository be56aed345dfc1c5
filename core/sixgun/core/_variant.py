"""Variants, and how one is laid over another."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import Factory, evolve, frozen

from ._catalog import Catalog
from ._convert import merge
from ._errors import InputError
from ._manifest import Slot
from ._names import Name, normalise

Rows = dict[Name, dict[str, Any]]

SECTIONS = ("options", "classes", "weapons", "terrain_kinds")


@frozen(kw_only=True)
class Changes:
    """What a variant, a scenario or some flags say about the rules."""

    with_: tuple[Name, ...] = ()
    without: tuple[Name, ...] = ()
    options: Rows = Factory(dict)
    classes: Rows = Factory(dict)
    weapons: Rows = Factory(dict)
    terrain_kinds: Rows = Factory(dict)


@frozen(kw_only=True)
class Variant(Changes):
    """A variant file, as written."""

    name: str = ""
    summary: str = ""
    extends: tuple[str, ...] = ()


@frozen
class Layer:
    """Some changes, and the file or flag that an error in them should name."""

    changes: Changes
    source: str


@frozen
class Mix:
    """The plugins chosen so far, and the layers of numbers that go with them, the later winning."""

    chosen: tuple[str, ...] = ()
    layers: tuple[Layer, ...] = ()
    name: str = ""

    def plus(self, changes: Changes, source: str, catalog: Catalog) -> "Mix":
        """A provider takes the place of the one that held its slot."""
        chosen = list(self.chosen)
        try:
            added = _slots(changes.with_, catalog)
        except InputError as error:
            raise error.under("with", source) from None
        for name in changes.without:
            try:
                if name in changes.with_:
                    raise InputError(f"{name} is both added and dropped")
                if name not in catalog.broken:
                    catalog.get(name)
            except InputError as error:
                raise error.under("without", source) from None
        chosen = [n for n in chosen if n not in changes.without and catalog.get(n).manifest.slot not in added]
        return Mix(tuple(sorted({*chosen, *changes.with_})), (*self.layers, Layer(changes, source)))

    @staticmethod
    def of_parents(parents: Mapping[str, "Mix"], child: Changes, catalog: Catalog) -> "Mix":
        """Parents may disagree only about what their child settles."""
        settled = _slots(child.with_, catalog)
        said: dict[str, tuple[str, object]] = {}
        for parent, mix in parents.items():
            kept = [name for name in mix.chosen if name not in child.without]
            claims: dict[str, object] = {
                f"the {slot} provider": name
                for slot, name in _slots(kept, catalog).items()
                if slot not in settled
            }
            claims |= {k: v for k, v in _values(mix.flatten()).items() if k not in _values(child)}
            for what, value in claims.items():
                other, theirs = said.setdefault(what, (parent, value))
                if theirs != value:
                    raise InputError(
                        f"{other} and {parent} disagree about {what} ({theirs} and {value}); "
                        "settle it in this file"
                    )
        layers = {id(layer): layer for mix in parents.values() for layer in mix.layers}
        chosen = sorted({name for mix in parents.values() for name in mix.chosen})
        return Mix(tuple(chosen), tuple(layers.values()))

    def flatten(self) -> Changes:
        """The same as one layer, which needs no parent."""
        flat = Changes(with_=tuple(map(Name, self.chosen)))
        for layer in self.layers:
            merged: Any = {s: merge(getattr(flat, s), getattr(layer.changes, s)) for s in SECTIONS}
            flat = evolve(flat, **merged)
        return flat


def _slots(names: Sequence[str], catalog: Catalog) -> dict[Slot, str]:
    held: dict[Slot, str] = {}
    for name in names:
        slot = catalog.get(name).manifest.slot
        if slot and held.setdefault(slot, name) != name:
            raise InputError(f"{held[slot]} and {name} both provide {slot}; keep one of them")
    return held


def _values(changes: Changes) -> dict[str, object]:
    return dict(leaf for section in SECTIONS for leaf in _leaves(section, getattr(changes, section)))


def _leaves(path: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _leaves(f"{path}.{normalise(key)}", item)
    else:
        yield path, value
