"""The saved state of house rules, and the `reserve` figure key."""

import functools

from attrs import Factory, define, frozen

from sixgun.core import Deck, Part
from sixgun.core import Moment as Moment

from .effect_limit import EffectCount

WHOLE_TURN = 720_720
"""The amount by which `HouseRulesState.turns_each` grows when every figure has had one turn.

It is divisible by every number of figures up to 16, so that one figure's share is a whole number.
"""


@frozen
class Keys:
    """The key that this plugin reads from a figure's entry in a scenario."""

    reserve: bool = False
    """The figure waits off the table until a rule says `arrive`."""


@define
class HouseRulesState(Part):
    """What house rules remember during a game."""

    used: dict[str, list[str]] = Factory(dict)
    """For each of "turn", "round" and "game", the `once_per` rules that have been used in it."""
    lasting: dict[str, dict[str, int]] = Factory(dict)
    """For each figure, how many more turns or rounds each of its custom conditions lasts."""
    unknown: list[str] = Factory(list)
    """The secret rules of other sides, which are ignored while odds are worked out for one side."""
    decks: dict[str, Deck] = Factory(dict)
    """The deck of each table that uses numbered cards, by the table's name."""
    turns_each: int = 0
    """The average number of turns that a figure has had, multiplied by `WHOLE_TURN`."""

    @functools.cached_property
    def effect_counts(self) -> dict[bool, EffectCount]:
        """The effects in this step, by `Game.supposed`. They are not saved, as no count outlasts a step."""
        return {False: EffectCount(), True: EffectCount()}
