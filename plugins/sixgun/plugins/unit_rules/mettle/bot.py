"""Bots' estimates for Mettle."""

from sixgun.core import Option, View, hookimpl
from sixgun.plugins.unit_rules.checks import DISORDERED, SHAKE_OFF

from .rules import METTLE_TRAIT


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Favour shaking off Disordered, which lets Mettle stop another wound."""
    if option.name == SHAKE_OFF and option.value == DISORDERED and option.figure:
        return 0.3 if option.figure.has(METTLE_TRAIT) else None
    return None
