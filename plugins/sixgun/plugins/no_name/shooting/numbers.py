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


BLOCKING_DENSITY = 6
"""The density of scrub and woods at which no shot is possible, since no d6 can beat it (NN-24)."""

_MODIFIER_VALIDATOR = between(-30, 30)
_ZERO_TO_30_VALIDATOR = between(0, 30)
_D6_THRESHOLD_VALIDATOR = between(0, 6)


@frozen(kw_only=True)
class Options:
    hits_on: int = field(validator=between(2, 6))
    """The lowest face on which a die scores, in a shot, a blow or a defence."""
    ammo: Literal["blaze", "all"]
    """Which shots can empty or jam a gun: only rapid fire (`blaze`), or `all`."""
    range_names: tuple[str, ...] = field(validator=validators.min_len(1))
    """The narration's name for each range band, the nearest first."""
    # From here to `beside_the_target`: the dice added to a shot in each circumstance.
    cover: int = field(validator=_MODIFIER_VALIDATOR)
    after_moving: int = field(validator=_MODIFIER_VALIDATOR)
    after_moving_long_gun: int = field(validator=_MODIFIER_VALIDATOR)
    two_pistols: int = field(validator=_MODIFIER_VALIDATOR)
    off_hand: int = field(validator=_MODIFIER_VALIDATOR)
    backshooting: int = field(validator=_MODIFIER_VALIDATOR)
    knocked_down: int = field(validator=_MODIFIER_VALIDATOR)
    into_a_fight: int = field(validator=_MODIFIER_VALIDATOR)
    beside_the_target: int = field(validator=_MODIFIER_VALIDATOR)
    """Applies to the roll against each other figure in a gun's `spread`."""
    strikes_friend: int = field(validator=_D6_THRESHOLD_VALIDATOR)
    """The highest d6 on which a hit strikes a figure that is fighting the target."""
    strikes_figure_in_the_way: int = field(validator=_D6_THRESHOLD_VALIDATOR)
    """The highest d6 on which a hit strikes a figure in the line of fire."""
    lucky_dice: int = field(validator=between(1, 30))
    """How many dice a shot rolls when its modifiers leave it none."""
    lucky_sixes: int = field(validator=between(1, 30))
    """How many of the `lucky_dice` must score to make a hit."""
    jam_margin: int = field(validator=between(1, 200))
    """The gun jams if the 1s outnumber the scoring dice by this many."""
    pins_only_on_a_hit: bool
    """Whether covering fire must score a hit to pin its target down."""
    never_pins_twice_running: bool
    """Whether a figure that has lost a Recover to covering fire is sure of its next."""
    # The dice added to a defence against a blow from the side, and from the rear.
    defend_side: int = field(validator=_MODIFIER_VALIDATOR)
    defend_rear: int = field(validator=_MODIFIER_VALIDATOR)


@frozen(kw_only=True)
class ClassRow:
    shooting_dice: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    fighting_dice: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    deliberate_fire: bool = True
    """False if the class can use only rapid fire, and cannot aim."""


@frozen(kw_only=True)
class WeaponRow:
    ranges: tuple[float, ...] = field(default=(), validator=_check_ranges_rise)
    """The inches at which each range band ends."""
    dice: tuple[int, ...] = field(default=(), validator=_MODIFIER_VALIDATOR)
    """The dice of a shot in each range band. One further number is for any longer range."""
    blaze_dice: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    """The dice added for rapid fire."""
    most_hits: int = field(default=1, validator=between(1, 30))
    """The most hits that one roll of rapid fire scores."""
    aim_dice: int = field(default=4, validator=_MODIFIER_VALIDATOR)
    """The dice added for having aimed."""
    one_shot: bool = False
    """True if every shot empties the gun."""
    spread: float = field(default=0.0, validator=_ZERO_TO_30_VALIDATOR)
    """Other figures within this many inches of the target are shot at too."""
    shot_power_ranges: tuple[float, ...] = field(default=(), validator=_check_ranges_rise)
    """The inches at which each number in `shot_power`, but the last, stops applying."""
    shot_power: tuple[int, ...] = field(default=(0,), validator=_MODIFIER_VALIDATOR)
    # The dice that the weapon rolls in a hand-to-hand fight.
    attack_dice: int = field(default=3, validator=_ZERO_TO_30_VALIDATOR)
    defence_dice: int = field(default=2, validator=_ZERO_TO_30_VALIDATOR)

    def __attrs_post_init__(self) -> None:
        if len(self.dice) - len(self.ranges) not in (0, 1):
            raise ValueError(
                f"there are {len(self.ranges)} ranges and {len(self.dice)} numbers of dice; "
                "give dice for each range, and one more if it can shoot beyond the last"
            )
        if len(self.shot_power) != len(self.shot_power_ranges) + 1:
            raise ValueError("shot_power needs a number for each of shot_power_ranges, and one for beyond")

    def range_band(self, inches: float) -> int | None:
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
