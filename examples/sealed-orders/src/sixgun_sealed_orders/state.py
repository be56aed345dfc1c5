"""The plugin's options, and the saved state of the orders that have yet to be carried out."""

from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Part, Point

RULE, VOLLEY = "sealed-orders", "sealed-volley"


@frozen
class Options:
    move: float = field(validator=[validators.ge(1), validators.le(100)])


@frozen
class Order:
    """A figure's chosen action. An `Offer` cannot be saved, so the order keeps the offer's `key`."""

    figure: str
    side: str
    key: str
    label: str
    attacks: bool
    point: Point | None = None

    def __str__(self) -> str:
        return f"Sealed for {self.figure}: {self.label}."


@define
class Orders(Part):
    """The round's orders. `sealed` holds the orders that have been given and not yet carried out."""

    to_give: list[str] = Factory(list)
    """The names of the figures that have yet to be given an order."""
    sealed: list[Order] = Factory(list)

    def seen_by(self, side: str) -> Self:
        return type(self)(sealed=[order for order in self.sealed if order.side == side])

    def describe(self) -> list[str]:
        return [str(order) for order in self.sealed]

    def secrets(self, side: str) -> list[str]:
        return [text for order in self.sealed if order.side != side for text in (str(order), repr(order))]
