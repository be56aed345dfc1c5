"""Bots' estimates for shaking off Disordered and Stunned."""

from sixgun.core import Option, hookimpl

from .conditions import SHAKE_OFF


@hookimpl
def appraise(option: Option) -> float | None:
    """Score shaking off a condition lower than a fair shot, since the figure can still fight with it."""
    return 0.2 if option.name == SHAKE_OFF else None
