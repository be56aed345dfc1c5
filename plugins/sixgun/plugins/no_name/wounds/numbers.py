"""The charts, options and weapon rows of wounds.toml, with their checks."""

import functools
import re
from typing import Any, Literal, NamedTuple

from attrs import Attribute, field, frozen, validators

from sixgun.core import KNOCKED_DOWN, KNOCKED_OUT, Severity

Location = Literal["head", "chest", "right arm", "left arm", "belly", "legs"]
LOCATIONS: tuple[Location, ...] = ("head", "chest", "right arm", "left arm", "belly", "legs")

_SEVERITY_BY_CHART_WORD = {
    "none": Severity.NONE,
    "graze": Severity.GRAZE,
    "f": Severity.LIGHT,
    "s": Severity.SERIOUS,
    "dead": Severity.DEAD,
}
_CONDITION_BY_CHART_WORD = {"kd": KNOCKED_DOWN, "ko": KNOCKED_OUT}


class CellEffect(NamedTuple):
    """What one cell of a chart does."""

    severity: Severity
    conditions: tuple[str, ...] = ()


@functools.cache
def parse_cell(cell: str) -> CellEffect:
    """Parse a cell of a chart, such as `F KD`. Raise `ValueError` if the cell cannot be read."""
    words = re.findall(r"[^\s,+]+", cell.casefold())
    severities = [_SEVERITY_BY_CHART_WORD[word] for word in words if word in _SEVERITY_BY_CHART_WORD]
    conditions = [_CONDITION_BY_CHART_WORD[word] for word in words if word in _CONDITION_BY_CHART_WORD]
    if not words or len(severities) > 1 or len(conditions) > 1 or len(severities + conditions) < len(words):
        raise ValueError(
            f"cannot read {cell[:40]!r}; write none, graze, F, S or dead, or KD or KO, or one of each: 'F KD'"
        )
    return CellEffect(severities[0] if severities else Severity.NONE, tuple(conditions))


def _check_row(_: object, key: "Attribute[Any]", cells: tuple[str, ...]) -> None:
    name = key.name.replace("_", " ")
    if len(cells) != 6:
        raise ValueError(f"the {name} row needs 6 results, one for each face of the die, not {len(cells)}")
    for cell in cells:
        try:
            parse_cell(cell)
        except ValueError as error:
            raise ValueError(f"in the {name} row, {error}") from None


@frozen(kw_only=True)
class Chart:
    """The wound chart for shots: a row for each location, with a cell for each face of a d6."""

    head: tuple[str, ...] = field(validator=_check_row)
    chest: tuple[str, ...] = field(validator=_check_row)
    right_arm: tuple[str, ...] = field(validator=_check_row)
    left_arm: tuple[str, ...] = field(validator=_check_row)
    belly: tuple[str, ...] = field(validator=_check_row)
    legs: tuple[str, ...] = field(validator=_check_row)


@frozen(kw_only=True)
class BlowsTable:
    """The results of hand-to-hand hits: a row for each sort of weapon, with a cell for each face of a d6."""

    fist: tuple[str, ...] = field(validator=_check_row)
    club: tuple[str, ...] = field(validator=_check_row)
    blade: tuple[str, ...] = field(validator=_check_row)


def look_up_cell(table: Chart | BlowsTable, row: str, column: int) -> str:
    """Return one cell of a chart. A column below 1 counts as 1, and a column above 6 counts as 6."""
    cells: tuple[str, ...] = getattr(table, row.replace(" ", "_"))
    return cells[min(6, max(1, column)) - 1]


_MODIFIER_VALIDATORS = [validators.ge(-30), validators.le(30)]


@frozen(kw_only=True)
class Options:
    chart: Chart
    blows: BlowsTable
    chits: bool
    """True if a hit draws a paper token for its cell of the chart, in place of rolling dice."""
    chits_stay_out: bool
    """True if a drawn chit is not put back for the next draw."""
    # The locations that cover does not protect. At a corner, the gun arm is exposed as well.
    shows_over_cover: tuple[Location, ...]
    shows_at_a_corner: tuple[Location, ...]
    through_wood: int = field(validator=[validators.ge(0), validators.le(6)])
    """The highest d6 on which a hit gets through wooden cover."""
    through_wood_effect: int = field(validator=_MODIFIER_VALIDATORS)
    """The power added to a hit that has gone through wooden cover."""
    # The modifier, in steps, for each wound: first to shots, fights and draws, and then to moves.
    flesh_wound: int = field(validator=_MODIFIER_VALIDATORS)
    serious_wound: int = field(validator=_MODIFIER_VALIDATORS)
    flesh_wound_move: int = field(validator=_MODIFIER_VALIDATORS)
    serious_wound_move: int = field(validator=_MODIFIER_VALIDATORS)

    def __attrs_post_init__(self) -> None:
        if self.chits_stay_out and not self.chits:
            raise ValueError("chits_stay_out needs chits = true")


@frozen(kw_only=True)
class WeaponRow:
    blow_row: Literal["fist", "club", "blade"] = "club"
    """The row of the table of blows on which the weapon's hand-to-hand hits are rolled."""
