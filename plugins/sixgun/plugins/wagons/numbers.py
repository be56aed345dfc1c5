"""The class that the options of wagons.toml are read into."""

from attrs import field, frozen

from sixgun.core import between


@frozen(kw_only=True)
class Options:
    """The `[options]` of wagons.toml, whose labels explain them."""

    seats: int = field(validator=between(1, 8))
    jolting: int = field(validator=between(-20, 0))
    boarding_reach: float = field(validator=between(0, 1000))

    turn: int = field(validator=between(0, 180))
    dice: int = field(validator=between(1, 12))
    coasting_dice: int = field(validator=between(0, 12))
    cornering_dice: int = field(validator=between(0, 12))

    overturns: int = field(validator=between(0, 6))
    runaway_dice: int = field(validator=between(1, 20))
    strikes_team: int = field(validator=between(0, 6))
    fells_horse: int = field(validator=between(1, 7))
