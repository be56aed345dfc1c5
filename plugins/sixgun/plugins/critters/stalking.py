"""Whom a critter would go after, and by which way."""

from collections.abc import Sequence
from itertools import pairwise

from sixgun.core import BROKEN, Figure, Game, View

from .deeds import Hunt
from .going import Met, in_the_way, meaning
from .siege import sheltered

_ANY_DISTANCE = 1000.0
_SHORTEST_LEG = 2.5
_SWERVES = range(20, 360, 20)
_ROUNDS_TO_A_HAND = 8


def quarry(game: Game, animals: Sequence[Figure]) -> list[tuple[Figure, Figure]]:
    """Their enemies, the likeliest prey first, each after the animal that is nearest to it."""
    if not game.space.mapped:
        return []
    found = []
    for enemy in game.enemies(animals[0]):
        nearest = game.space.within(enemy, _ANY_DISTANCE * 2, animals)[0]
        no_prize = sheltered(game, nearest, enemy) or BROKEN in enemy.conditions or not enemy.counts
        found.append(((no_prize, game.space.distance(nearest, enemy)), (nearest, enemy)))
    return [pair for _, pair in sorted(found, key=lambda each: each[0])]


def stalk(
    game: Game,
    animals: Sequence[Figure],
    pair: tuple[Figure, Figure],
    actions_left: int,
    may_attack: bool,
    leaping: bool,
) -> Hunt:
    pilot, prey = pair
    bearing, inches = _first_leg(game, pilot, prey)
    return Hunt(
        animals=animals,
        pilot=pilot,
        prey=prey,
        bearing=bearing,
        inches=inches,
        actions_left=actions_left,
        may_attack=may_attack,
        leaping=leaping,
    )


def _first_leg(game: Game, critter: Figure, prey: Figure) -> tuple[float, float]:
    """Straight if it can, else as a person would walk, and round whatever is left in the way."""
    space, view = game.space, View(game, critter.side)
    bearing, inches = space.bearing(critter, prey), space.distance(critter, prey)
    hands: tuple[int, ...] = (1, -1)
    if space.run(critter, inches - critter.radius, bearing).blocked:
        points = space.route(critter, prey.at, _ANY_DISTANCE).points
        crossed = [piece for leg in pairwise(points) for piece in space.terrain_between(*leg)]
        if any(piece.kind.movement == "doors" for piece in crossed) and not sheltered(game, critter, prey):
            # The way on foot is through a building. Keep to one hand, so as to get right round it.
            hands = (1,) if game.state.round // _ROUNDS_TO_A_HAND % 2 else (-1,)
        elif corner := next((point for point in points if space.distance(critter, point) > 0.3), None):
            bearing = space.bearing(critter, corner)
            inches = max(space.distance(critter, corner), _SHORTEST_LEG)
        if sheltered(game, critter, prey):
            return bearing, inches
    for swerve in (0, *(hand * degrees for degrees in _SWERVES for hand in hands)):
        if _is_open(view, critter, prey, (bearing + swerve) % 360):
            return round(bearing + swerve, 2) % 360, _SHORTEST_LEG if swerve else inches
    return bearing, inches


def _is_open(view: View, critter: Figure, prey: Figure, bearing: float) -> bool:
    route = view.run(critter, _SHORTEST_LEG, bearing)
    assert route
    for met in in_the_way(route):
        if met.figure and meaning(view, critter, met) is not Met.HERD_MATE:
            return met.figure is prey or (met.figure.awake and view.hostile(critter, met.figure))
    return not route.blocked
