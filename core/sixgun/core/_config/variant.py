"""`Variant`, and `Mix`: the plugins and layers of changes that variants, scenarios and flags add up to."""

from typing import Any, Literal

from attrs import Factory, evolve, field, frozen, validators

from .._model.names import Name, normalise
from .convert import merge

Rows = dict[Name, dict[str, Any]]
"""Tables of keys and values, each under the name of a plugin, class, weapon or terrain kind."""

SECTIONS = ("options", "classes", "weapons", "terrain_kinds")
"""The fields of `Changes` that hold `Rows`, which each layer merges over those of the layer before."""


@frozen(kw_only=True)
class Changes:
    """The changes to the rules that one variant, scenario or set of flags makes."""

    with_: tuple[Name, ...] = ()
    """The plugins to add."""
    without: tuple[Name, ...] = ()
    """The plugins to drop."""
    options: Rows = Factory(dict)
    classes: Rows = Factory(dict)
    weapons: Rows = Factory(dict)
    terrain_kinds: Rows = Factory(dict)
    units: Literal["inches", "cm"] | None = None
    scale: float | None = field(default=None, validator=validators.optional(validators.ge(0.01)))
    """How many `units` an inch of the rules is shown as: by default 1, or 2.54 for centimetres."""
    sections: dict[str, Any] = field(factory=dict, metadata={"rest": True})
    """The other top-level keys, which belong to plugins."""


@frozen(kw_only=True)
class Variant(Changes):
    """A variant file, as written."""

    name: str = ""
    summary: str = ""
    extends: tuple[str, ...] = ()


@frozen
class Layer:
    """One set of changes, and the file or flag that an error in them should name."""

    changes: Changes
    source: str


@frozen
class Item:
    """One entry in a plugin's section of a file, such as a house rule.

    - `section`: the normalised top-level key that it is under.
    - `name`: its name, which may be empty.
    - `data`: its other keys, as plain data.
    - `source`, `place`: the file and the path of keys for an `InputError` about it.
    """

    section: str
    name: str
    data: dict[str, Any]
    source: str
    place: str

    @property
    def key(self) -> tuple[str, str]:
        """The identity by which a later file's item replaces this one. An unnamed item is never replaced."""
        return self.section, normalise(self.name) or f"{self.source} {self.place}"


@frozen
class Mix:
    """The plugins chosen so far, and the layers of changes to their numbers. A later layer overrides."""

    chosen: tuple[str, ...] = ()
    layers: tuple[Layer, ...] = ()
    name: str = ""
    items: tuple[Item, ...] = ()

    def flatten(self) -> Changes:
        """Return the whole mix as one `Changes`, which needs no variant to extend."""
        flat = Changes(with_=tuple(map(Name, self.chosen)))
        for item in self.items:
            named = {"name": item.name} if item.name else {}
            flat.sections.setdefault(item.section.replace("-", "_"), []).append(named | item.data)
        for layer in self.layers:
            merged: Any = {s: merge(getattr(flat, s), getattr(layer.changes, s)) for s in SECTIONS}
            flat = evolve(flat, **merged, scale=layer.changes.scale or flat.scale)
            if layer.changes.units:
                flat = evolve(flat, units=layer.changes.units, scale=layer.changes.scale)
        return flat
