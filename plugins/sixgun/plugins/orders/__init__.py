"""Orders for bots: where a side or a figure goes, and whom it shoots. They never bind a person."""

from pathlib import Path
from typing import Literal

from sixgun.core import Manifest, Point, Wakes

from . import bot, parsing, real_table, standing

_FACTS = {"$ref": "#/definitions/house-rules.when"}

MANIFEST = Manifest(
    name="orders",
    summary="Orders that bots obey, as a variant or a scenario writes them. Any puts this in play.",
    needs=("house-rules",),
    after=("objectives",),
    wakes=Wakes(),
    data=Path(__file__).with_name("orders.toml"),
    sections=("orders",),
    written={
        "orders": parsing.WrittenOrder,
        "orders.who": (["figure or side"], Literal["all"], _FACTS),
        "orders.when": _FACTS,
        "orders.unless": _FACTS,
        "orders.go_to": (Literal["enemy"], "place", Point),
        "orders.hold": (bool, "zone"),
        "orders.escort": "figure",
        "orders.secret": "side",
    },
    prepare=parsing.read,
    state=real_table.Arrivals,
    modules=(standing, real_table, bot),
)

__all__ = ["MANIFEST"]
