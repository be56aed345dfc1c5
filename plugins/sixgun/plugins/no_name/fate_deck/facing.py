"""Turning a figure to any facing that its side likes."""

import math

from sixgun.core import COMPASS, Figure, Game, Option, Sight, Tone, View, hookimpl

ENEMY, SAME, BEARING = "face-enemy", "face-as-now", "face-bearing"


def choose_facing(game: Game, figure: Figure, rule: str) -> None:
    """At a real table, the player turns the miniature without being asked."""
    if not game.space.mapped or "turn" in figure.cannot:
        return
    enemies = game.space.within(figure, math.inf, game.enemies(figure))
    options = [
        *(Option(ENEMY, f"Face {enemy}", figure, enemy) for enemy in enemies),
        Option(SAME, "Keep this facing", figure),
        *(Option(BEARING, f"Face {word}", figure, word) for word in COMPASS),
    ]
    chosen = game.choose(figure.side, f"Which way does {figure} face?", options)
    if chosen.name != SAME:
        toward = chosen.value
        game.space.face(figure, toward if chosen.name == ENEMY else 45.0 * COMPASS.index(toward))
        game.say("{who} turns to face {toward}.", figure, rule=rule, tone=Tone.SEQUEL, toward=toward)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Face the nearest enemy, and one in sight before one who is not."""
    if option.name != ENEMY or option.figure is None:
        return None
    seen = view.situation(option.figure, option.value)
    return (0.05 if seen.sight is Sight.BLOCKED else 0.2) / (1 + seen.range / 6) if seen else None
