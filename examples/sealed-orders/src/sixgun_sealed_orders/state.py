"""The numbers, and the orders that wait between steps."""

from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Part, Point

RULE, VOLLEY = "sealed-orders", "sealed-volley"


@frozen
class Options:
    move: float = field(validator=[validators.ge(1), validators.le(100)])


@frozen
class Order:
    """An `Offer` cannot be saved, so an order keeps its `key`, and finds it again."""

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
    to_give: list[str] = Factory(list)
    """The figures that are waiting for theirs."""
    sealed: list[Order] = Factory(list)

    def seen_by(self, side: str) -> Self:
        return type(self)(sealed=[order for order in self.sealed if order.side == side])

    def describe(self) -> list[str]:
        return [str(order) for order in self.sealed]

    def secrets(self, side: str) -> list[str]:
        return [text for order in self.sealed if order.side != side for text in (str(order), repr(order))]
