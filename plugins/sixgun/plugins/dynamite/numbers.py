"""The options of dynamite.toml and the figure key `dynamite`, with their limits."""

from typing import Literal

from attrs import field, frozen

from sixgun.core import between

_D6_FACES_VALIDATOR = between(0, 6)
_HIT_COUNT_VALIDATOR = between(0, 20)
_INCHES_VALIDATOR = between(0, 100)
_FRACTION_VALIDATOR = between(0, 1)


@frozen(kw_only=True)
class Options:
    """The `[options]` of dynamite.toml, whose labels explain the fields not explained here.

    Distances are in inches.
    """

    longest_throw: float = field(validator=between(1, 100))
    estimate: Literal["dice", "exact", "ask"]
    dead_accurate: float = field(validator=_INCHES_VALIDATOR)
    accurate_scatter: float = field(validator=_FRACTION_VALIDATOR)
    weak_throw: float = field(validator=_FRACTION_VALIDATOR)

    scatter: Literal["scatter-die", "home-made", "d6-table", "two-dice"]
    two_dice: Literal["difference", "sum"]
    bullseyes: int = field(validator=_D6_FACES_VALIDATOR)
    home_made_bullseyes: int = field(validator=_D6_FACES_VALIDATOR)
    bounces: int = field(validator=between(0, 10))

    throw_back_within: float = field(validator=_INCHES_VALIDATOR)
    """How near a landed stick a figure must be to throw it back."""
    arms_length: float = field(validator=_INCHES_VALIDATOR)
    throws_back: int = field(validator=_D6_FACES_VALIDATOR)
    throw_back_dice: int = field(validator=between(1, 20))
    """How many d6 are added up for the inches that a stick is thrown back."""

    blast_radius: float = field(validator=between(0.5, 100))
    hits: int = field(validator=_HIT_COUNT_VALIDATOR)
    """How many hits a figure in the open takes from a blast."""
    hits_behind_cover: int = field(validator=_HIT_COUNT_VALIDATOR)
    hits_in_building: int = field(validator=_HIT_COUNT_VALIDATOR)
    power: int = field(validator=between(-10, 10))
    """The power of each hit from a blast."""

    touching: float = field(validator=_INCHES_VALIDATOR)
    collapses: int = field(validator=_D6_FACES_VALIDATOR)
    burns: Literal["collapse", "blast"]
    fire_hits: int = field(validator=_D6_FACES_VALIDATOR)
    smoke_rounds: int = field(validator=between(1, 1000))
    smoke_radius: float = field(validator=_INCHES_VALIDATOR)
    through_smoke: int = field(validator=between(-30, 0))
    """The modifier to a shot that passes through smoke."""


@frozen
class Keys:
    """The figure key `dynamite`: how many sticks the figure starts with."""

    dynamite: int = field(default=0, validator=between(0, 99))
