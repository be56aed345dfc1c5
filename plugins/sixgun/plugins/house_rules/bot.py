"""Gives bots the `worth` that a file sets for each of its custom actions."""

from sixgun.core import Offer, Option, View, hookimpl

from .definitions import Definitions


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    action = view.options(Definitions).actions.get(option.name)
    return action.worth if action and isinstance(option, Offer) else None
