"""Finds the targets that are near enough to attack, without tracing a line of sight to every other enemy."""

from sixgun.core import Figure, Situation, Turn, hookspecs

_WIDEST_CONTACT_INCHES = 2.0
"""More than the distance between the centres of any two figures that are in contact."""


def targets_within(turn: Turn, inches: float) -> list[tuple[Figure, Situation]]:
    """Return those of `turn.targets` that are within `inches` or in contact, and perhaps some others.

    None is left out at a real table, or if a plugin could change a target's range or contact.
    """
    game, figure = turn.game, turn.figure
    if not figure.at or turn.among is not None or game.hooks.bound(hookspecs.adjust_situation):
        return turn.targets
    enemies = game.enemies(figure)
    near = set(game.space.within(figure, max(inches, _WIDEST_CONTACT_INCHES), enemies))
    return game.targets(figure, [enemy for enemy in enemies if enemy in near]) if near else []
