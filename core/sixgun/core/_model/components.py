"""`Component`: a card, chit, template or track that a plugin needs printed for play at a real table."""

from typing import Literal

from attrs import field, frozen

from .figures import Figure


@frozen
class Component:
    """A card, a chit or a template to print, or a track: a line of boxes to tick on a status sheet."""

    shape: Literal["card", "chit", "template", "track"]
    title: str
    text: str = ""
    """What the component does, in a sentence or two."""
    copies: int = field(default=1, kw_only=True)
    """How many to print. For a track, the number of boxes; with 0, it is a line to write on."""
    group: str = field(default="", kw_only=True)
    """The heading that it is printed under: `Wound chits`."""
    card: str | None = field(default=None, kw_only=True)
    """The card's name in the turn deck. If the deck starts with any, it sets the number of copies."""
    figure: Figure | None = field(default=None, kw_only=True)
    """The component's owner. A card shows that figure's class, weapons and portrait.

    A track with no figure and no `side` is printed for every human figure.
    """
    side: str | None = field(default=None, kw_only=True)
    """The side that owns a track, which is then printed once, at the head of that side's sheet."""
    radius: float = field(default=0.0, kw_only=True)
    """A template's radius, in inches."""
    emblem: str = field(default="", kw_only=True)
    """A drawing (`star`, `joker`, `blast`, `stick`, `cartridge`, `horseshoe`, `arrow`, `target`, `sack` or
    `lock`), or else up to three characters to print large.
    """
    seen_by: tuple[str, ...] | None = field(default=None, kw_only=True)
    """The sides that may know of the component, if it is secret."""
