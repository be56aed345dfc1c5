"""Bots' estimates for The Quick and the Dead."""

from sixgun.core import Option, View, hookimpl
from sixgun.plugins.unit_rules.checks import attribute, odds

from .rules import DODGE


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Favour dodging the first attack, since there may be no second attack in the round."""
    if option.name == DODGE and option.figure:
        return 0.5 * odds(view, attribute(view, option.figure, "quick"))
    return None
