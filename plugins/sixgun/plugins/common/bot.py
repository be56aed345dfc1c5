"""What the common actions are worth to a bot."""

from sixgun.core import BROKEN, DUCKED, PASS, Figure, Option, View, hookimpl

from .broken import HIDE, RUN, SURRENDER
from .climbing import CLIMB
from .conditions import DUCK, GET_UP, RECOVER
from .guns import FIX, RELOAD

_WORTH_BY_OFFER_NAME = {RECOVER: 0.4, GET_UP: 0.4, DUCK: -0.1}


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    figure, name = option.figure, option.name
    if name in _WORTH_BY_OFFER_NAME or figure is None:
        return _WORTH_BY_OFFER_NAME.get(name)
    if name in (RELOAD, FIX):
        return (0.4 if name == RELOAD else 0.2) * (0.3 if view.rules.ready_guns(figure) else 1.0)
    if name == CLIMB:
        return _climb_worth(view, figure)
    if BROKEN in figure.conditions and not option.grants_turn:
        return _broken_action_worth(view, figure, name)
    return None


def _climb_worth(view: View, figure: Figure) -> float:
    """Favour climbing up when an enemy is on a roof nearby, and climbing down when no enemy is."""
    if BROKEN in figure.conditions:
        return 0.25
    above = [enemy for enemy in view.within(figure, 8) if enemy.height and view.hostile(figure, enemy)]
    return 0.08 if bool(above) != bool(figure.height) else -0.05


def _broken_action_worth(view: View, figure: Figure, action: str) -> float | None:
    """Favour hiding and staying hidden, since a figure that runs or surrenders hurts its friends' morale."""
    if DUCKED in figure.conditions:
        return 0.5 if action == PASS else None
    if action == SURRENDER:
        cornered = any(view.hostile(figure, near) and near.able for near in view.within(figure, 3))
        return 0.3 if cornered else 0.01
    return {HIDE: 0.2, RUN: 0.1}.get(action)
