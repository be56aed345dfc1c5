"""Bots' estimates for shaking off Disordered and Stunned."""

from sixgun.core import Option, hookimpl

from .conditions import SHAKE_OFF


@hookimpl
def appraise(option: Option) -> float | None:
    """Value shaking off a condition below a fair shot, since the figure can fight without doing so."""
    return 0.2 if option.name == SHAKE_OFF else None
