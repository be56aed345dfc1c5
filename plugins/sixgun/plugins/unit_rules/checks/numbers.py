"""What a variant or a scenario may set: the options, and the attributes."""

from typing import Any, Literal

from attrs import field, frozen, validators

from sixgun.core import Name

Attribute = Literal["quick", "mind", "aim", "grit", "fight", "limit"]

_HIGHEST = 20
_PENALTY = [validators.ge(-10), validators.le(0)]


def a_score(_: object, key: Any, value: int | None) -> None:
    """An attrs validator for an attribute, which may be left out."""
    least = 1 if key.name == "limit" else 0
    if value is not None and not least <= value <= _HIGHEST:
        raise ValueError(f"{key.name} must be from {least} to {_HIGHEST}, not {value}")


@frozen
class Options:
    pass_on: int = field(validator=[validators.ge(2), validators.le(30)])
    disordered: int = field(validator=_PENALTY)
    stunned: int = field(validator=_PENALTY)
    hunkered: int = field(validator=_PENALTY)
    hindered_rolls: tuple[Name, ...]


@frozen
class Attributes:
    """A class's attributes."""

    quick: int = field(default=5, validator=a_score)
    mind: int = field(default=4, validator=a_score)
    aim: int = field(default=4, validator=a_score)
    grit: int = field(default=4, validator=a_score)
    fight: int = field(default=4, validator=a_score)
    limit: int = field(default=2, validator=a_score)


@frozen
class OwnAttributes:
    """Those that a figure gives for itself. Its own `grit` is a key of the grit plugin, which it wakes."""

    quick: int | None = field(default=None, validator=a_score)
    mind: int | None = field(default=None, validator=a_score)
    aim: int | None = field(default=None, validator=a_score)
    fight: int | None = field(default=None, validator=a_score)
    limit: int | None = field(default=None, validator=a_score)
