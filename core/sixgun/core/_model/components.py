"""The things that a mix needs on a real table."""

from typing import Literal

from attrs import field, frozen

from .figures import Figure


@frozen
class Component:
    """A card, a chit or a template to print, or a track: a line of boxes to tick on a status sheet."""

    shape: Literal["card", "chit", "template", "track"]
    title: str
    text: str = ""
    """What it does, in a sentence or two."""
    copies: int = field(default=1, kw_only=True)
    """Of a track, its boxes; with none, it is a line to write on."""
    group: str = field(default="", kw_only=True)
    """The heading that it is printed under: `Wound chits`."""
    card: str | None = field(default=None, kw_only=True)
    """Its name in the turn deck. The deck then says how many there are, if it holds any at the start."""
    figure: Figure | None = field(default=None, kw_only=True)
    """A figure's own card shows its class, weapons and portrait. A track with no figure is everyone's."""
    radius: float = field(default=0.0, kw_only=True)
    """Of a template, in inches."""
    emblem: str = field(default="", kw_only=True)
    """A drawing (`star`, `joker`, `blast`, `stick`, `cartridge`, `horseshoe`, `arrow`, `target`, `sack` or
    `lock`), or else up to three characters to print large.
    """
    seen_by: tuple[str, ...] | None = field(default=None, kw_only=True)
    """The sides that may know of it, if it is a secret."""
