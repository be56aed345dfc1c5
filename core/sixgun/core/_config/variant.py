"""`Variant`, and `Mix`: the plugins and layers of changes that variants, scenarios and flags add up to."""

from typing import Any, Literal

from attrs import Factory, field, frozen, validators

from .._model.names import Name, normalise

Rows = dict[Name, dict[str, Any]]
"""Tables of keys and values, each under the name of a plugin, class, weapon or terrain kind."""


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

    def measure(self) -> tuple[Literal["inches", "cm"] | None, float | None]:
        """Return the last `units` and `scale` given. A layer that gives `units` drops an earlier scale."""
        units, scale = None, None
        for changes in (layer.changes for layer in self.layers):
            units, scale = changes.units or units, changes.scale or (None if changes.units else scale)
        return units, scale
