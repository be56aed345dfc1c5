"""Bots' estimates for the action deck: which figure gets a card, and when to end an activation."""

import tomllib
from pathlib import Path

from sixgun.core import BROKEN, PASS, Option, View, hookimpl
from sixgun.plugins.unit_rules.checks import attribute

from .turns import ACTIVATE_OPTION, END_ACTIVATION

_WEIGHTS: dict[str, float] = tomllib.loads(Path(__file__).with_name("weights.toml").read_text("utf-8"))


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Penalise giving a card to a figure whose Limit would waste its points.

    A broken figure prefers ending its activation to spending a spare point on surrender.
    """
    if option.name == "bot-weight":
        return _WEIGHTS.get(option.value)
    if option.name == ACTIVATE_OPTION and option.figure:
        wasted_points: int = max(0, option.value - attribute(view, option.figure, "limit"))
        return -0.03 * wasted_points
    if option.name == PASS and option.value == END_ACTIVATION and option.figure:
        return 0.02 if BROKEN in option.figure.conditions else None
    return None
