"""The saved state of house rules, and the figure keys that they read."""

import functools
from typing import Self

from attrs import Factory, define, evolve, frozen

from sixgun.core import Deck, Figure, Game, Part, Window, listing
from sixgun.core import Moment as Moment

from .definitions import Definitions
from .play.effect_limit import EffectCount
from .play.recent import Recent

WHOLE_TURN = 720_720
"""The amount by which `HouseRulesState.turns_each` grows when every figure has had one turn.

It is divisible by every number of figures up to 16, so that one figure's share is a whole number.
"""
_FACE_DOWN = ""
"""What a side sees of a card in another side's hand."""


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
class Hands:
    """A deck whose cards are held in hand, and the cards that each side has `held`. `name` is the deck's."""

    name: str
    deck: Deck = Factory(Deck)
    held: dict[str, list[str]] = Factory(dict)

    def seen_by(self, side: str) -> Self:
        held = {
            who: [card if who == side else _FACE_DOWN for card in hand] for who, hand in self.held.items()
        }
        return type(self)(self.name, held=held)

    def describe(self) -> list[str]:
        hands = {
            side: f"{len(hand)} card{'s' * (len(hand) > 1)}" if _FACE_DOWN in hand else listing(hand)
            for side, hand in self.held.items()
            if hand
        }
        return [f"{self.name} cards held by {side}: {cards}." for side, cards in hands.items()]


@define
class Reacting:
    """What keeps custom reactions from going on for ever."""

    depth: int | None = None
    """The `Game.depth` at which a custom reaction is under way, if one is."""
    moved: bool | None = None
    """The `Figure.moved` to give back to the figure that has just reacted."""
    _windows: dict[int, tuple[Window, set[tuple[str, str]]]] = Factory(dict)

    def taken_in(self, window: Window, depth: int) -> set[tuple[str, str]]:
        """Return the names of each figure and reaction so far in `window`, which is open at `depth`."""
        if depth not in self._windows or self._windows[depth][0] is not window:
            self._windows[depth] = (window, set())
        return self._windows[depth][1]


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
    hands: dict[str, Hands] = Factory(dict)
    """The cards of each deck that is held in hand, by its normalised name."""
    spent: dict[str, list[str]] = Factory(dict)
    """For each side, the once-a-game rules that it knows to have been used."""

    def seen_by(self, side: str) -> Self:
        return type(self)(
            used={"game": list(self.spent.get(side, ()))},
            turns_each=self.turns_each,
            counters={key: tally.seen_by(side) for key, tally in self.counters.items()},
            hands={key: hands.seen_by(side) for key, hands in self.hands.items()},
        )

    def describe(self) -> list[str]:
        counts = [
            f"{tally.name}{f' for {holder}' if holder else ''}: {tally.shown(holder)}."
            for tally in self.counters.values()
            for holder in (tally.counts if tally.on != "figure" else ())
        ]
        return [*counts, *(line for hands in self.hands.values() for line in hands.describe())]

    def describe_figure(self, figure: Figure) -> list[str]:
        tallies = [each for each in self.counters.values() if each.on == "figure"]
        return [f"{each.name}: {each.shown(figure.name)}" for each in tallies if figure.name in each.counts]

    def secrets(self, side: str) -> list[str]:
        held = [
            (who, card) for each in self.hands.values() for who, hand in each.held.items() for card in hand
        ]
        return [card for _, card in held if (side, card) not in held]

    def faults(self, game: Game) -> list[str]:
        found = []
        for key, each in self.hands.items():
            cards = [*each.deck.cards, *each.deck.discards, *(c for hand in each.held.values() for c in hand)]
            if sorted(cards) != sorted(game.options(Definitions).pack(key)):
                found.append(f"{len(cards)} {each.name} cards, which are not the whole deck")
        return found

    @functools.cached_property
    def reacting(self) -> Reacting:
        """The reactions of this step. They are not saved."""
        return Reacting()

    @functools.cached_property
    def effect_counts(self) -> dict[bool, EffectCount]:
        """The effects in this step, by `Game.supposed`. They are not saved, as no count outlasts a step."""
        return {False: EffectCount(), True: EffectCount()}

    @functools.cached_property
    def recent(self) -> Recent:
        """What facts need to know of this step. It is not saved."""
        return Recent()
