"""Converts points and distances between the rules' inches and the units that players read and type."""

import re

from sixgun.core import Point, Ruleset

_CM_PER_UNIT = {"cm": 1.0, "inches": 2.54}
_NUMBER_PATTERN = r"(\d{1,5}(?:\.\d*)?|\.\d+)"
_LENGTH_PATTERN = rf"{_NUMBER_PATTERN} ?(cm|inches|inch|in|''|[\"\u2033\u201d])?"


def coordinates(rules: Ruleset, point: Point) -> str:
    """Format a point in the players' units, such as `12, 7.5`."""
    return ", ".join(f"{round(each * rules.scale, 1 if rules.units == 'cm' else 2):g}" for each in point)


def read_length(rules: Ruleset, text: str) -> float | None:
    """Parse a typed distance into the rules' inches, or return None. A suffix can say cm or inches."""
    typed = re.fullmatch(_LENGTH_PATTERN, " ".join(text.lower().replace(",", ".").split()))
    return _to_inches(rules, typed[1], typed[2]) if typed else None


def read_point(rules: Ruleset, text: str) -> Point | None:
    """Parse a typed `x, y` into a point, or return None. A suffix on one number applies to both."""
    typed = re.fullmatch(
        rf"[(\[]?{_LENGTH_PATTERN} ?[,; ] ?{_LENGTH_PATTERN}[)\]]?", " ".join(text.lower().split())
    )
    if not typed:
        return None
    x, x_suffix, y, y_suffix = typed.groups()
    return _to_inches(rules, x, x_suffix or y_suffix), _to_inches(rules, y, y_suffix or x_suffix)


def _to_inches(rules: Ruleset, number: str, suffix: str | None) -> float:
    """Convert a typed number to the rules' inches, undoing display rounding: 30.5 cm is exactly 12"."""
    measured_in = rules.units if suffix is None else "cm" if suffix == "cm" else "inches"
    shown = float(number) * (_CM_PER_UNIT[measured_in] / _CM_PER_UNIT[rules.units])
    nearest = round(2 * shown / rules.scale) / 2
    return nearest if round(nearest * rules.scale, 1) == shown else round(shown / rules.scale, 2)
