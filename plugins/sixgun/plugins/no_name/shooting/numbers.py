"""The options, class rows and weapon rows of shooting.toml, with their checks."""

import math
from bisect import bisect_left
from itertools import pairwise
from typing import Any, Literal

from attrs import Attribute, field, frozen, validators

from sixgun.core import between


def _check_ranges_rise(_: object, key: "Attribute[Any]", ranges: tuple[float, ...]) -> None:
    if any(nearer >= farther for nearer, farther in pairwise((0, *ranges))):
        raise ValueError(f"{key.name} must start above 0, and each must be longer than the one before")


TOO_DENSE = 6
"""The density of scrub and woods at which no shot is possible, since no d6 can beat it (NN-24)."""

_STEPS = between(-30, 30)
_COUNT = between(0, 30)
_FACE = between(0, 6)


@frozen(kw_only=True)
class Options:
    ammo: Literal["blaze", "all"]
    range_names: tuple[str, ...] = field(validator=validators.min_len(1))
    cover: int = field(validator=_STEPS)
    after_moving: int = field(validator=_STEPS)
    after_moving_long_gun: int = field(validator=_STEPS)
    two_pistols: int = field(validator=_STEPS)
    off_hand: int = field(validator=_STEPS)
    backshooting: int = field(validator=_STEPS)
    knocked_down: int = field(validator=_STEPS)
    into_a_fight: int = field(validator=_STEPS)
    beside_the_target: int = field(validator=_STEPS)
    strikes_friend: int = field(validator=_FACE)
    strikes_figure_in_the_way: int = field(validator=_FACE)
    lucky_dice: int = field(validator=between(1, 30))
    lucky_sixes: int = field(validator=between(1, 30))
    jam_margin: int = field(validator=between(1, 200))
    defend_side: int = field(validator=_STEPS)
    defend_rear: int = field(validator=_STEPS)


@frozen(kw_only=True)
class ClassRow:
    shooting_dice: int = field(default=0, validator=_STEPS)
    fighting_dice: int = field(default=0, validator=_STEPS)
    deliberate_fire: bool = True


@frozen(kw_only=True)
class WeaponRow:
    ranges: tuple[float, ...] = field(default=(), validator=_check_ranges_rise)
    dice: tuple[int, ...] = field(default=(), validator=_STEPS)
    blaze_dice: int = field(default=0, validator=_STEPS)
    most_hits: int = field(default=1, validator=between(1, 30))
    aim_dice: int = field(default=4, validator=_STEPS)
    one_shot: bool = False
    spread: float = field(default=0.0, validator=_COUNT)
    shot_power_ranges: tuple[float, ...] = field(default=(), validator=_check_ranges_rise)
    shot_power: tuple[int, ...] = field(default=(0,), validator=_STEPS)
    attack_dice: int = field(default=3, validator=_COUNT)
    defence_dice: int = field(default=2, validator=_COUNT)

    def __attrs_post_init__(self) -> None:
        if len(self.dice) - len(self.ranges) not in (0, 1):
            raise ValueError(
                f"there are {len(self.ranges)} ranges and {len(self.dice)} numbers of dice; "
                "give dice for each range, and one more if it can shoot beyond the last"
            )
        if len(self.shot_power) != len(self.shot_power_ranges) + 1:
            raise ValueError("shot_power needs a number for each of shot_power_ranges, and one for beyond")

    def band(self, inches: float) -> int | None:
        """Return the index into `dice` for a shot at this range, or None if the target is out of range."""
        band = bisect_left(self.ranges, inches)
        return band if band < len(self.dice) else None

    @property
    def longest_range(self) -> float:
        """The end of the last range band, or `math.inf` if there are dice for any range beyond it."""
        return math.inf if len(self.dice) > len(self.ranges) else max(self.ranges, default=0.0)

    def power(self, inches: float) -> int:
        """Return the power of a hit at this range."""
        return self.shot_power[bisect_left(self.shot_power_ranges, inches)]
