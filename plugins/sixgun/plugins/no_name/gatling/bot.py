"""What firing, sweeping and moving a Gatling are worth to a bot."""

from sixgun.core import Kind, Offer, Option, View, hookimpl

from .firing import fires_a_gatling, has_only_gatlings
from .numbers import Options
from .sweeping import Sweep

# Costs and gains, where 1 is a certain hit on an enemy.
_FIRING = 0.2
_ENEMY_CAUGHT = 0.4
_OTHER_FIGURE_CAUGHT = -0.6
_MOVING = -0.05


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Favour a first target with other enemies near it, and a sweep that catches enemies and nobody else."""
    gunner = option.figure
    if isinstance(option, Sweep) and gunner:
        enemies = sum(view.hostile(gunner, other) for other in option.catches)
        return _ENEMY_CAUGHT * enemies + _OTHER_FIGURE_CAUGHT * (len(option.catches) - enemies)
    if not isinstance(option, Offer):
        return None
    if (attack := option.attack) and fires_a_gatling(view, attack):
        near = view.within(attack.target, view.options(Options).span(attack.situation.range))
        return _FIRING * (1 + any(other.awake and view.hostile(option.figure, other) for other in near))
    return _MOVING if option.kind is Kind.MOVE and has_only_gatlings(view, option.figure) else None
