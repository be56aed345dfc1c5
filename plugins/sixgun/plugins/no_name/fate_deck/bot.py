"""What playing an action card, placing a figure, turning and stopping short are worth to a bot."""

import math
import tomllib
from pathlib import Path

from sixgun.core import BROKEN, Figure, Offer, Option, Point, Sight, View, hookimpl

from .action_cards import PLAY_ACTION_CARD
from .deployment import PLACE
from .facing import FACE_ENEMY
from .moving import STOP_SHORT

_CARD_WORTH_BY_OCCASION = {
    "last-chance": 0.05,
    "under-attack": -0.1,
    "friend-attacked": -0.2,
    "enemy-moving": -0.35,
    "between-turns": -0.4,
    "no-hurry": -1.0,
}
"""The cost of spending an action card, by its offer's tag. A bot adds the worth of the turn that it buys."""

_GOOD_STARTING_RANGE_INCHES = 10.0

_WEIGHTS: dict[str, float] = tomllib.loads(Path(__file__).with_name("weights.toml").read_text("utf-8"))


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if option.name == "bot-weight":
        return _WEIGHTS.get(option.value)
    figure = option.figure
    if option.name == PLAY_ACTION_CARD and isinstance(option, Offer):
        return _CARD_WORTH_BY_OCCASION["no-hurry" if BROKEN in option.figure.conditions else option.tags[0]]
    if option.name == PLACE and figure is not None and point is not None:
        return _starting_point_worth(view, figure, point)
    if option.name == FACE_ENEMY and figure is not None:
        return _facing_worth(view, figure, option.value)
    # The bot chose the move's goal as the best place to be, so it goes as far as the dice allow.
    return -0.01 if option.name == STOP_SHORT else None


def _starting_point_worth(view: View, figure: Figure, point: Point) -> float:
    """Favour a point that is near enough to the enemy to join the fight, and not far from a friend."""
    near = view.within(point, math.inf)
    enemy = next((other for other in near if view.hostile(figure, other)), None)
    friend = next((other for other in near if other.side == view.side), None)
    off_range = abs((view.distance(point, enemy) or 0.0) - _GOOD_STARTING_RANGE_INCHES) if enemy else 0.0
    apart = (view.distance(point, friend) or 0.0) if friend else 0.0
    return -0.01 * off_range - 0.003 * apart


def _facing_worth(view: View, figure: Figure, enemy: Figure) -> float | None:
    """Favour facing a near enemy over a far enemy, and an enemy in sight over an enemy out of sight."""
    seen = view.situation(figure, enemy)
    return (0.05 if seen.sight is Sight.BLOCKED else 0.2) / (1 + seen.range / 6) if seen else None
