"""The options of Liberty's activation, and the saved state of the current round."""

import functools
from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Part, listing


@frozen
class Options:
    one_attack_a_round: bool
    group_gap: float = field(validator=validators.ge(0))
    """The most inches between neighbours in a group that moves on one card."""
    off_suit_share: float = field(validator=[validators.gt(0), validators.le(1)])
    """The share of its value that a card of the wrong suit gives as a move."""
    off_suit_moves: int = field(validator=validators.ge(0))
    """How many cards of the wrong suit a side may move on in a round, after the first shot."""
    paused_shot: int
    """The modifier, in steps, to a shot that a figure pauses its own move to make."""
    overwatch: int
    """The modifier, in steps, to a shot at an enemy in the middle of that enemy's move."""


@frozen
class ShotChance:
    """A point `along` inches into the current move, at which `shooter` might fire on `target`."""

    mover: str
    along: float
    shooter: str
    target: str | None
    """The name of the target, or None for any enemy."""
    last: bool
    """True if there is no later chance at this target, during the move or at its end."""


@define
class RoundState(Part):
    """The saved state of the current round. A "go" is a side's turn to buy actions for its figures."""

    order: list[str] = Factory(list)
    """The sides in order of play, starting with the current side. In 2017 a side is removed as its go ends.
    """
    going: str | None = None
    """The side whose go has begun."""
    leader: str | None = None
    """The side that led this round, in the 2013 edition."""
    passes: int = 0
    """How many sides have passed in a row, in the 2013 edition."""
    off_suit: dict[str, int] = Factory(dict)
    """How many cards of the wrong suit each side has moved on this round, since the first shot."""

    readied: list[str] = Factory(list)
    """The figures for which the `each_turn` hook has been called this round."""
    barred: list[str] = Factory(list)
    """The figures that may not act this round, because the `each_turn` hook used up their turn."""
    bolted: list[str] = Factory(list)
    """The broken figures that have had their free action this round."""
    attacked: list[str] = Factory(list)
    """The figures that have paid for an attack from the hand this round."""

    may_pause: list[str] = Factory(list)
    """The figures that are in the middle of a one-card move."""
    openings: list[ShotChance] = Factory(list)
    """The chances to shoot during the moves that are under way."""
    fired_on_by: dict[str, list[str]] = Factory(dict)
    """For each figure that has set off in its current turn, the sides that have fired on it on overwatch."""
    reach: dict[str, float] = Factory(dict)
    """Unused. Saved games of format 1 hold this field, so it is kept for them to open whole."""

    @functools.cached_property
    def bids(self) -> dict[str, str]:
        """The cards that lie face down while sides bid for the initiative. They never outlast a step."""
        return {}

    def seen_by(self, side: str) -> Self:
        return type(self)(list(self.order), self.going, self.leader, self.passes, dict(self.off_suit))

    def describe(self) -> list[str]:
        return [f"Order of play: {listing(self.order, 'then')}."] if self.order else []
