"""What firing, sweeping and moving a Gatling are worth to a bot."""

from sixgun.core import Kind, Offer, Option, View, hookimpl

from .firing import fires_a_gatling, has_only_gatlings
from .numbers import Options
from .sweeping import SweepOption

# Costs and gains, where 1 is a certain hit on an enemy.
_FIRING_WORTH = 0.2
_WORTH_PER_ENEMY_SWEPT = 0.4
_WORTH_PER_NON_ENEMY_SWEPT = -0.6
_MOVING_WORTH = -0.05


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Favour a first target with other enemies near it, and a sweep that catches enemies and nobody else."""
    gunner = option.figure
    if isinstance(option, SweepOption) and gunner:
        enemies = sum(view.hostile(gunner, other) for other in option.catches)
        return _WORTH_PER_ENEMY_SWEPT * enemies + _WORTH_PER_NON_ENEMY_SWEPT * (len(option.catches) - enemies)
    if not isinstance(option, Offer):
        return None
    if (attack := option.attack) and fires_a_gatling(view, attack):
        near = view.within(attack.target, view.options(Options).longest_sweep(attack.situation.range))
        return _FIRING_WORTH * (1 + any(other.awake and view.hostile(option.figure, other) for other in near))
    return _MOVING_WORTH if option.kind is Kind.MOVE and has_only_gatlings(view, option.figure) else None
