"""The options and class rows of duels.toml and the `holstered` figure key, with their checks."""

from typing import Literal

from attrs import field, frozen, validators

_MODIFIER_VALIDATORS = [validators.ge(-10), validators.le(10)]


@frozen(kw_only=True)
class Options:
    within: float = field(validator=[validators.ge(0), validators.le(1000)])
    """The longest range of a challenge, in inches."""
    close: int = field(validator=[validators.ge(0), validators.le(12)])
    """The most inches that a duellist may walk in one turn of the stand-off."""
    stand_off_turns: int = field(validator=[validators.ge(0), validators.le(20)])
    """How many turns each duellist has before all must draw."""
    foe_to_the_side: int = field(validator=_MODIFIER_VALIDATORS)
    """The dice added to a draw against a foe to the figure's side."""
    foe_to_the_rear: int = field(validator=_MODIFIER_VALIDATORS)
    """The dice added to a draw against a foe behind the figure."""
    ties: Literal["together", "count-down"]
    """Whether draws with equal 6s fire together, or are compared by their 5s, then 4s and so on."""
    exchanges: int = field(validator=[validators.ge(1), validators.le(100)])
    """The most exchanges of shots in one duel."""
    free_turns: int = field(validator=[validators.ge(0), validators.le(10)])
    """How many free turns the winner takes."""


@frozen(kw_only=True)
class ClassRow:
    draw_dice: int = field(default=4, validator=[validators.ge(0), validators.le(50)])
    """How many dice the class rolls to see who fires first."""


@frozen
class Keys:
    holstered: bool = False
    """True if the figure starts the game with its gun in the holster."""
