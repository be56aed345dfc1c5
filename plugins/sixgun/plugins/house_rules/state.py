"""The saved state of house rules, and the figure keys that they read."""

import functools
from typing import Self

from attrs import Factory, define, evolve, frozen

from sixgun.core import Deck, Figure, Part
from sixgun.core import Moment as Moment

from .effect_limit import EffectCount
from .recent import Recent

WHOLE_TURN = 720_720
"""The amount by which `HouseRulesState.turns_each` grows when every figure has had one turn.

It is divisible by every number of figures up to 16, so that one figure's share is a whole number.
"""


@frozen
class Keys:
    """The keys that this plugin reads from a figure's entry in a scenario."""

    reserve: bool = False
    """The figure waits off the table until a rule says `arrive`."""
    counters: dict[str, int] = Factory(dict)
    """The numbers at which the figure's or the side's counters start."""


@define
class Count:
    """The number that one figure, one side or the game has for a counter."""

    value: int
    hidden_from: list[str] = Factory(list)
    """The sides that may not know it."""


@define
class Tally:
    """A counter's counts, by the name of the figure or side. `name`, `on` and `most` are for showing them."""

    name: str
    on: str
    most: int | None = None
    counts: dict[str, Count] = Factory(dict)

    def seen_by(self, side: str) -> Self:
        known = {who: Count(each.value) for who, each in self.counts.items() if side not in each.hidden_from}
        return evolve(self, counts=known)

    def shown(self, holder: str) -> str:
        """Return the count of `holder` as players read it: `2`, or `2 of 6`."""
        return f"{self.counts[holder].value}" + (f" of {self.most}" if self.most else "")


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
    loot: dict[str, dict[str, int]] = Factory(dict)
    """The loot that house rules have given to each side, or taken from it, for a campaign."""
    turns_each: int = 0
    """The average number of turns that a figure has had, multiplied by `WHOLE_TURN`."""
    counters: dict[str, Tally] = Factory(dict)
    """The counts of each counter, by its normalised name."""

    def seen_by(self, side: str) -> Self:
        counters = {key: tally.seen_by(side) for key, tally in self.counters.items()}
        return type(self)(turns_each=self.turns_each, counters=counters)

    def describe(self) -> list[str]:
        return [
            f"{tally.name}{f' for {holder}' if holder else ''}: {tally.shown(holder)}."
            for tally in self.counters.values()
            for holder in (tally.counts if tally.on != "figure" else ())
        ]

    def describe_figure(self, figure: Figure) -> list[str]:
        tallies = [each for each in self.counters.values() if each.on == "figure"]
        return [f"{each.name}: {each.shown(figure.name)}" for each in tallies if figure.name in each.counts]

    @functools.cached_property
    def effect_counts(self) -> dict[bool, EffectCount]:
        """The effects in this step, by `Game.supposed`. They are not saved, as no count outlasts a step."""
        return {False: EffectCount(), True: EffectCount()}

    @functools.cached_property
    def recent(self) -> Recent:
        """What facts need to know of this step. It is not saved."""
        return Recent()
