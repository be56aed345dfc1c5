"""The charts, options and weapon rows of wounds.toml, with their checks."""

import functools
import re
from typing import Any, Literal, NamedTuple

from attrs import Attribute, field, frozen, validators

from sixgun.core import KNOCKED_DOWN, KNOCKED_OUT, Severity

Location = Literal["head", "chest", "right arm", "left arm", "belly", "legs"]
LOCATIONS: tuple[Location, ...] = ("head", "chest", "right arm", "left arm", "belly", "legs")

_SEVERITIES = {
    "none": Severity.NONE,
    "graze": Severity.GRAZE,
    "f": Severity.LIGHT,
    "s": Severity.SERIOUS,
    "dead": Severity.DEAD,
}
_CONDITIONS = {"kd": KNOCKED_DOWN, "ko": KNOCKED_OUT}


class Effect(NamedTuple):
    """What one cell of a chart does."""

    severity: Severity
    conditions: tuple[str, ...] = ()


@functools.cache
def effect_of(cell: str) -> Effect:
    """Parse a cell of a chart, such as `F KD`. Raise `ValueError` if the cell cannot be read."""
    words = re.findall(r"[^\s,+]+", cell.casefold())
    severities = [_SEVERITIES[word] for word in words if word in _SEVERITIES]
    conditions = [_CONDITIONS[word] for word in words if word in _CONDITIONS]
    if not words or len(severities) > 1 or len(conditions) > 1 or len(severities + conditions) < len(words):
        raise ValueError(
            f"cannot read {cell[:40]!r}; write none, graze, F, S or dead, or KD or KO, or one of each: 'F KD'"
        )
    return Effect(severities[0] if severities else Severity.NONE, tuple(conditions))


def _check_row(_: object, key: "Attribute[Any]", cells: tuple[str, ...]) -> None:
    name = key.name.replace("_", " ")
    if len(cells) != 6:
        raise ValueError(f"the {name} row needs 6 results, one for each face of the die, not {len(cells)}")
    for cell in cells:
        try:
            effect_of(cell)
        except ValueError as error:
            raise ValueError(f"in the {name} row, {error}") from None


@frozen(kw_only=True)
class Chart:
    head: tuple[str, ...] = field(validator=_check_row)
    chest: tuple[str, ...] = field(validator=_check_row)
    right_arm: tuple[str, ...] = field(validator=_check_row)
    left_arm: tuple[str, ...] = field(validator=_check_row)
    belly: tuple[str, ...] = field(validator=_check_row)
    legs: tuple[str, ...] = field(validator=_check_row)


@frozen(kw_only=True)
class Blows:
    fist: tuple[str, ...] = field(validator=_check_row)
    club: tuple[str, ...] = field(validator=_check_row)
    blade: tuple[str, ...] = field(validator=_check_row)


def cell(table: Chart | Blows, row: str, column: int) -> str:
    """Return one cell of a chart. A column below 1 counts as 1, and a column above 6 counts as 6."""
    cells: tuple[str, ...] = getattr(table, row.replace(" ", "_"))
    return cells[min(6, max(1, column)) - 1]


_STEPS = [validators.ge(-30), validators.le(30)]


@frozen(kw_only=True)
class Options:
    chart: Chart
    blows: Blows
    chits: bool
    chits_stay_out: bool
    shows_over_cover: tuple[Location, ...]
    shows_at_a_corner: tuple[Location, ...]
    through_wood: int = field(validator=[validators.ge(0), validators.le(6)])
    through_wood_effect: int = field(validator=_STEPS)
    flesh_wound: int = field(validator=_STEPS)
    serious_wound: int = field(validator=_STEPS)
    flesh_wound_move: int = field(validator=_STEPS)
    serious_wound_move: int = field(validator=_STEPS)

    def __attrs_post_init__(self) -> None:
        if self.chits_stay_out and not self.chits:
            raise ValueError("chits_stay_out needs chits = true")


@frozen(kw_only=True)
class WeaponRow:
    blow_row: Literal["fist", "club", "blade"] = "club"
