"""Lets a side turn one of its figures to face any way."""

import math

from sixgun.core import COMPASS, Figure, Game, Option, Tone

# Option names.
FACE_ENEMY, KEEP_FACING, FACE_BEARING = "face-enemy", "face-as-now", "face-bearing"


def choose_facing(game: Game, figure: Figure, rule: str) -> None:
    """Ask the figure's side which way it faces. Nothing is asked at a real table, where players turn it."""
    if not game.space.mapped or "turn" in figure.cannot:
        return
    enemies = game.space.within(figure, math.inf, game.enemies(figure))
    options = [
        *(Option(FACE_ENEMY, f"Face {enemy}", figure, enemy) for enemy in enemies),
        Option(KEEP_FACING, "Keep this facing", figure),
        *(Option(FACE_BEARING, f"Face {word}", figure, word) for word in COMPASS),
    ]
    chosen = game.choose(figure.side, f"Which way does {figure} face?", options)
    if chosen.name != KEEP_FACING:
        toward = chosen.value
        game.space.face(figure, toward if chosen.name == FACE_ENEMY else 45.0 * COMPASS.index(toward))
        game.say("{who} turns to face {toward}.", figure, rule=rule, tone=Tone.SEQUEL, toward=toward)
