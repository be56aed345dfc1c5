"""The options of dynamite.toml and the figure key `dynamite`, with their limits."""

from typing import Literal

from attrs import field, frozen

from sixgun.core import between

_FACES = between(0, 6)
_HITS = between(0, 20)
_INCHES = between(0, 100)
_SHARE = between(0, 1)


@frozen(kw_only=True)
class Options:
    longest_throw: float = field(validator=between(1, 100))
    estimate: Literal["dice", "exact", "ask"]
    dead_accurate: float = field(validator=_INCHES)
    accurate_scatter: float = field(validator=_SHARE)
    weak_throw: float = field(validator=_SHARE)

    scatter: Literal["scatter-die", "home-made", "d6-table", "two-dice"]
    two_dice: Literal["difference", "sum"]
    bullseyes: int = field(validator=_FACES)
    home_made_bullseyes: int = field(validator=_FACES)
    bounces: int = field(validator=between(0, 10))

    throw_back_within: float = field(validator=_INCHES)
    throws_back: int = field(validator=_FACES)
    throw_back_dice: int = field(validator=between(1, 20))

    blast_radius: float = field(validator=between(0.5, 100))
    hits: int = field(validator=_HITS)
    hits_behind_cover: int = field(validator=_HITS)
    hits_in_building: int = field(validator=_HITS)
    power: int = field(validator=between(-10, 10))

    collapses: int = field(validator=_FACES)
    burns: Literal["collapse", "blast"]
    fire_hits: int = field(validator=_FACES)
    smoke_rounds: int = field(validator=between(1, 1000))
    smoke_radius: float = field(validator=_INCHES)
    through_smoke: int = field(validator=between(-30, 0))


@frozen
class Keys:
    dynamite: int = field(default=0, validator=between(0, 99))
