"""The options and class rows of duels.toml and the `holstered` figure key, with their checks."""

from typing import Literal

from attrs import field, frozen, validators

_STEPS = [validators.ge(-10), validators.le(10)]


@frozen(kw_only=True)
class Options:
    within: float = field(validator=[validators.ge(0), validators.le(1000)])
    close: int = field(validator=[validators.ge(0), validators.le(12)])
    stand_off_turns: int = field(validator=[validators.ge(0), validators.le(20)])
    foe_to_the_side: int = field(validator=_STEPS)
    foe_to_the_rear: int = field(validator=_STEPS)
    ties: Literal["together", "count-down"]
    exchanges: int = field(validator=[validators.ge(1), validators.le(100)])
    free_turns: int = field(validator=[validators.ge(0), validators.le(10)])


@frozen(kw_only=True)
class ClassRow:
    draw_dice: int = field(default=4, validator=[validators.ge(0), validators.le(50)])


@frozen
class Keys:
    holstered: bool = False
