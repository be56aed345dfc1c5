"""The answers for attack and damage providers that lack `reach`, `count_steps` or `wound_locations`."""

import math

from sixgun.core import Game, Weapon, hookimpl

from .numbers import Options


@hookimpl(trylast=True)
def reach(game: Game, weapon: Weapon) -> float:
    """Give a gun any range. Whoever asks must still get the shot itself from the provider's offers."""
    return math.inf if game.rules.weapons[weapon.name].shoots else 0.0


@hookimpl(trylast=True)
def count_steps(game: Game, steps: int) -> int:
    """Count a step as one die or point, and stop penalties before a fair shot is likely to be hopeless."""
    return max(steps, game.options(Options).worst_steps)


@hookimpl(trylast=True)
def wound_locations() -> dict[str, list[str]]:
    """Give the parts of a human body, for a game master to choose from."""
    return {
        "head": [],
        "chest": [],
        "belly": ["move", "turn"],
        "right arm": ["right arm"],
        "left arm": ["left arm"],
        "legs": ["move", "turn"],
    }
