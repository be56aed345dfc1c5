"""Bots' estimates for Teamwork."""

from sixgun.core import Option, hookimpl

from .rules import TEAMWORK


@hookimpl
def appraise(option: Option) -> float | None:
    """Give a small bonus for following a leader, since the figure then acts before the enemy can."""
    return 0.05 if option.name == TEAMWORK else None
