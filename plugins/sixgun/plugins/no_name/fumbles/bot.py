"""What picking up a dropped gun is worth to a bot."""

from sixgun.core import Option, View, hookimpl

from .dropping import PICK_UP


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if option.name != PICK_UP or option.figure is None:
        return None
    armed = view.rules.ready_guns(option.figure)
    return 0.25 if armed else 0.7
