"""Bots' estimates for Liberty's cards: a choice of card is worth the score that it carries."""

from sixgun.core import Option, hookimpl

from .choosing import CardChoice


@hookimpl
def appraise(option: Option) -> float | None:
    return option.worth if isinstance(option, CardChoice) else None
