"""Scores a move by how much nearer it brings a figure to the goals that plugins give the figure."""

from sixgun.core import Figure, Goal, Point

from . import Ground, Spot, distance

_FULL_MOVE_INCHES = 8.0
"""The progress towards a goal that earns a move the full score."""
_STRAIGHT_LINE_DISCOUNT = 0.7
"""The share of progress that counts when measured in a straight line, which may be blocked."""


def goals_to_serve(ground: Ground, figure: Figure) -> list[Goal]:
    """Return the figure's best goals. One that is already at its first goal considers only that."""
    goals = ground.goals(figure)
    return goals[:1] if goals and figure.at and not _inches_from_goal(goals[0], figure.at) else goals


def goal_progress(goals: list[Goal], at: Point, spot: Spot) -> float:
    """Return the worth of a move from `at` to `spot`, for whichever of `goals` it serves most."""
    if not goals:
        return 0.0
    return max(goal.worth * _score_progress(goal, at, spot) * 0.9**rank for rank, goal in enumerate(goals))


def _inches_from_goal(goal: Goal, point: Point) -> float:
    return round(distance(point, goal.area.nearest(point)), 2)


def _score_progress(goal: Goal, at: Point, spot: Spot) -> float:
    """Score a move from `at` to `spot`, from -1 for leaving the goal to 1 for reaching the goal."""
    here, there = _inches_from_goal(goal, at), _inches_from_goal(goal, spot.point)
    if not here:
        return -min(1.0, 0.5 + there / _FULL_MOVE_INCHES) if there else 0.0
    if not there:
        return 1.0
    gained = spot.inches if spot.goal is goal else min(here - there, _STRAIGHT_LINE_DISCOUNT * (here - there))
    return 0.9 * max(-1.0, min(1.0, gained / min(_FULL_MOVE_INCHES, here + 2)))
