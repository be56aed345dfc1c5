"""What a move does for the goals that plugins have set a figure."""

from sixgun.core import Figure, Goal, Point, View
from sixgun.table._internal import Spot, best_goals, distance

_A_WHOLE_MOVE = 8.0
_BY_EYE = 0.7  # a straight line may be no way at all


def progress(view: View, figure: Figure, spot: Spot) -> float:
    """Toward the best goal; or toward the next best, if that is better and the figure is not at the first."""
    at, goals = figure.at, best_goals(view, figure)
    if not (at and goals):
        return 0.0
    if not _off(goals[0], at):
        del goals[1:]
    return max(goal.worth * _share(goal, at, spot) * 0.9**rank for rank, goal in enumerate(goals))


def _off(goal: Goal, point: Point) -> float:
    return round(distance(point, goal.area.nearest(point)), 2)


def _share(goal: Goal, at: Point, spot: Spot) -> float:
    here, there = _off(goal, at), _off(goal, spot.point)
    if not here:
        return -min(1.0, 0.5 + there / _A_WHOLE_MOVE) if there else 0.0
    if not there:
        return 1.0
    gained = spot.inches if spot.goal is goal else min(here - there, _BY_EYE * (here - there))
    return 0.9 * max(-1.0, min(1.0, gained / min(_A_WHOLE_MOVE, here + 2)))
