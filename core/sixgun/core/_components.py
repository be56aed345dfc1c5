"""The things that a mix needs on a real table."""

from typing import Literal

from attrs import field, frozen

from ._figures import Figure


@frozen
class Component:
    """A card, a chit or a template to print."""

    shape: Literal["card", "chit", "template"]
    title: str
    text: str = ""
    """What it does, in a sentence or two."""
    copies: int = field(default=1, kw_only=True)
    group: str = field(default="", kw_only=True)
    """The heading that it is printed under: `Wound chits`."""
    card: str | None = field(default=None, kw_only=True)
    """Its name in the turn deck. The deck then says how many there are, if it holds any at the start."""
    figure: Figure | None = field(default=None, kw_only=True)
    """It is this figure's own card, and shows its class, weapons and portrait."""
    radius: float = field(default=0.0, kw_only=True)
    """Of a template, in inches."""
