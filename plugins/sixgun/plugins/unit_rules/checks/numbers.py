"""The options of checks, and the attributes that a class or a figure may set."""

from typing import Any, Literal

from attrs import field, frozen, validators

from sixgun.core import Name, between

Attribute = Literal["quick", "mind", "aim", "grit", "fight", "limit"]
"""The name of an attribute."""

_SCORE: Any = validators.optional(between(0, 20))
_LIMIT: Any = validators.optional(between(1, 20))
_PENALTY_VALIDATORS = [validators.ge(-10), validators.le(0)]


def a_score(_: object, key: Any, value: int | None) -> None:
    """Validate an attribute for attrs: raise `ValueError` unless `value` is None or in the allowed range.

    `key` is the attrs field. The range is from 0 to 20, or from 1 for `limit`.
    """
    (_LIMIT if key.name == "limit" else _SCORE)(_, key, value)


@frozen
class Options:
    """The `[options]` of checks.toml."""

    pass_on: int = field(validator=[validators.ge(2), validators.le(30)])
    """The lowest total that passes a check."""
    disordered: int = field(validator=_PENALTY_VALIDATORS)
    """The modifier to the rolls of a Disordered figure."""
    stunned: int = field(validator=_PENALTY_VALIDATORS)
    """The modifier to the rolls of a Stunned figure."""
    hunkered: int = field(validator=_PENALTY_VALIDATORS)
    """The modifier to a shot at a Hunkered figure."""
    hindered_rolls: tuple[Name, ...]
    """The names of the rolls, besides checks, that Disordered and Stunned modify."""


@frozen
class Attributes:
    """The attributes of a class of figure.

    `quick` is the inches of a move, and is checked to dodge. `mind` is checked for morale, `aim` to shoot,
    `grit` to shrug off a hit, and `fight` to strike. `limit` is the most points that an action card gives.
    """

    quick: int = field(default=5, validator=_SCORE)
    mind: int = field(default=4, validator=_SCORE)
    aim: int = field(default=4, validator=_SCORE)
    grit: int = field(default=4, validator=_SCORE)
    fight: int = field(default=4, validator=_SCORE)
    limit: int = field(default=2, validator=_LIMIT)


@frozen
class OwnAttributes:
    """The attributes that a figure sets for itself. A figure's own `grit` is a key of the grit plugin."""

    quick: int | None = field(default=None, validator=_SCORE)
    mind: int | None = field(default=None, validator=_SCORE)
    aim: int | None = field(default=None, validator=_SCORE)
    fight: int | None = field(default=None, validator=_SCORE)
    limit: int | None = field(default=None, validator=_LIMIT)
