"""The classes that hold orders once they are parsed."""

from typing import Literal, NamedTuple

from attrs import Factory, frozen

from sixgun.core import Point
from sixgun.plugins.house_rules import Test

ENEMY = "enemy"
"""The word for the nearest enemy, in place of a name."""


class Command(NamedTuple):
    """One thing that an order tells a figure to do, with the normalised name or the point that it gives."""

    verb: Literal["go_to", "hold", "escort", "flee", "shoot", "hold_fire"]
    place: str | Point | None = None


@frozen
class Order:
    """One of a file's `[[orders]]`. `name` is its ID among the house rules."""

    name: str
    who: Test
    when: Test
    unless: Test
    commands: dict[str, Command]
    """What it says about `moving`, about `firing`, or about both."""
    figures: frozenset[str]
    """The names of the scenario's figures that `who` can ever fit."""
    choosy: bool
    """Whether `who` also tests what changes in play, such as wounds."""

    @property
    def rank(self) -> tuple[bool, int]:
        """Of two orders that apply, the one with the lower rank is obeyed."""
        return not (self.choosy or self.when.parts or self.unless.parts), len(self.figures)


@frozen
class Orders:
    """A ruleset's orders, from the lowest rank to the highest."""

    ranked: list[Order] = Factory(list)
