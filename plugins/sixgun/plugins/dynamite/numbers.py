"""The numbers of dynamite.toml, as they are read and checked."""

from typing import Any, Literal

from attrs import Attribute, field, frozen


def _between(least: float, most: float) -> Any:
    def check(_: object, key: "Attribute[Any]", number: float) -> None:
        if not least <= number <= most:
            raise ValueError(f"{key.name} must be from {least} to {most}, not {number}")

    return check


_FACES = _between(0, 6)
_HITS = _between(0, 20)
_INCHES = _between(0, 100)
_SHARE = _between(0, 1)


@frozen(kw_only=True)
class Options:
    longest_throw: float = field(validator=_between(1, 100))
    estimate: Literal["dice", "exact", "ask"]
    dead_accurate: float = field(validator=_INCHES)
    accurate_scatter: float = field(validator=_SHARE)
    weak_throw: float = field(validator=_SHARE)

    scatter: Literal["scatter-die", "home-made", "d6-table", "two-dice"]
    two_dice: Literal["difference", "sum"]
    bullseyes: int = field(validator=_FACES)
    home_made_bullseyes: int = field(validator=_FACES)
    bounces: int = field(validator=_between(0, 10))

    throw_back_within: float = field(validator=_INCHES)
    throws_back: int = field(validator=_FACES)
    throw_back_dice: int = field(validator=_between(1, 20))

    blast_radius: float = field(validator=_between(0.5, 100))
    hits: int = field(validator=_HITS)
    hits_behind_cover: int = field(validator=_HITS)
    hits_in_building: int = field(validator=_HITS)
    power: int = field(validator=_between(-10, 10))

    collapses: int = field(validator=_FACES)
    burns: Literal["collapse", "blast"]
    fire_hits: int = field(validator=_FACES)
    smoke_rounds: int = field(validator=_between(1, 1000))
    smoke_radius: float = field(validator=_INCHES)
    through_smoke: int = field(validator=_between(-30, 0))


@frozen
class Keys:
    dynamite: int = field(default=0, validator=_between(0, 99))
