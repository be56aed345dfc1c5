"""Ranks the enemies that a critter can head for, and finds the direction to set out in."""

import math
from collections.abc import Sequence
from itertools import pairwise

from sixgun.core import BROKEN, Figure, Game, View

from .actions import Pursuit
from .meetings import MeetingKind, classify_meeting, figures_in_path
from .stalemate import out_of_reach

_UNLIMITED_INCHES = 1000.0
"""A distance that no table is likely to reach, for a search that needs no limit."""
_SHORTEST_LEG_INCHES = 2.5
"""The least length of a leg: a straight stretch of a critter's way to its prey."""
_SWERVE_DEGREES = range(20, 360, 20)
"""The turns to try, smallest first, when the way ahead is blocked."""
_ROUNDS_BEFORE_SWERVING_OTHER_WAY = 8


def rank_prey(game: Game, animals: Sequence[Figure]) -> list[tuple[Figure, Figure]]:
    """Return (nearest animal, enemy) for each enemy, the best prey first. A real table gives no pairs."""
    if not game.space.mapped:
        return []
    found = []
    for enemy in game.enemies(animals[0]):
        nearest = game.space.within(enemy, math.inf, animals)[0]
        poor_target = out_of_reach(game, nearest, enemy) or BROKEN in enemy.conditions or not enemy.counts
        found.append(((poor_target, game.space.distance(nearest, enemy)), (nearest, enemy)))
    return [pair for _, pair in sorted(found, key=lambda each: each[0])]


def plan_pursuit(
    game: Game,
    animals: Sequence[Figure],
    pair: tuple[Figure, Figure],
    actions_left: int,
    may_attack: bool,
    leaping: bool,
) -> Pursuit:
    """Return the `Pursuit` of one (nearest animal, enemy) `pair` from `rank_prey`."""
    nearest, prey = pair
    bearing, inches = _first_leg(game, nearest, prey)
    return Pursuit(
        animals=animals,
        nearest=nearest,
        prey=prey,
        bearing=bearing,
        inches=inches,
        actions_left=actions_left,
        may_attack=may_attack,
        leaping=leaping,
    )


def _first_leg(game: Game, critter: Figure, prey: Figure) -> tuple[float, float]:
    """Return the bearing and the length of the first straight leg toward the prey.

    The leg goes straight at the prey if it can, and otherwise follows a person's walking route. In either
    case it swerves round whatever is directly ahead.
    """
    space, view = game.space, View(game, critter.side)
    bearing, inches = space.bearing(critter, prey), space.distance(critter, prey)
    ways: tuple[int, ...] = (1, -1)
    if space.run(critter, inches - critter.radius, bearing).blocked:
        points = space.route(critter, prey.at, _UNLIMITED_INCHES).points
        crossed = [piece for leg in pairwise(points) for piece in space.terrain_between(*leg)]
        if any(piece.kind.movement == "doors" for piece in crossed) and not out_of_reach(game, critter, prey):
            # The way on foot is through a building. Swerve to one side only, to get round it.
            ways = (1,) if game.state.round // _ROUNDS_BEFORE_SWERVING_OTHER_WAY % 2 else (-1,)
        elif corner := next((point for point in points if space.distance(critter, point) > 0.3), None):
            bearing = space.bearing(critter, corner)
            inches = max(space.distance(critter, corner), _SHORTEST_LEG_INCHES)
        if out_of_reach(game, critter, prey):
            return bearing, inches
    for swerve in (0, *(way * degrees for degrees in _SWERVE_DEGREES for way in ways)):
        if _is_way_open(view, critter, prey, (bearing + swerve) % 360):
            return round(bearing + swerve, 2) % 360, _SHORTEST_LEG_INCHES if swerve else inches
    return bearing, inches


def _is_way_open(view: View, critter: Figure, prey: Figure, bearing: float) -> bool:
    """Return whether a short run along `bearing` is unblocked, or is blocked first by an enemy."""
    route = view.run(critter, _SHORTEST_LEG_INCHES, bearing)
    assert route
    for met in figures_in_path(route):
        if met.figure and classify_meeting(view, critter, met) is not MeetingKind.HERD_MATE:
            return met.figure is prey or (met.figure.awake and view.hostile(critter, met.figure))
    return not route.blocked
