"""Warns of a fight that is hopelessly uneven."""

from collections.abc import Iterator

from sixgun import api
from sixgun.api._internal import Seeded
from sixgun.core import Answer

_HOPELESS_ODDS = 2
"""How many times a side's strength its strongest enemy must have. Strength is the sum of classes' ranks."""


def uneven_notes(setup: api.Setup) -> Iterator[str]:
    """In a campaign, yield a warning for each side that is far weaker than an enemy. Allies count."""
    if not setup.scenario.so_far:
        return
    game = setup.game(Seeded(0), lambda *_: Answer())
    sides = [side for side in game.sides.values() if not side.neutral]
    ranks = {
        side.name: [
            game.rules.classes[figure.class_].rank
            for figure in game.figures.values()
            if figure.counts and figure.side in (side.name, *side.allies)
        ]
        for side in sides
    }
    for side in sides:
        enemy = max((s.name for s in sides if side.opposes(s)), key=lambda s: sum(ranks[s]), default=None)
        own = ranks[side.name]
        if enemy and own and sum(ranks[enemy]) >= _HOPELESS_ODDS * sum(own) > 0:
            yield (
                f"the fight is hopelessly uneven: {side.name} has {len(own)} figure{'s' * (len(own) > 1)} "
                f"against {len(ranks[enemy])} for {enemy}, and by class is outmatched "
                f"{sum(ranks[enemy]) // sum(own):.0f} to 1; recruit for {side.name}, or rest some of {enemy}"
            )
