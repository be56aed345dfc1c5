"""Hiding's printed components: the direction and position markers."""

from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl

from .state import Options, hidden_enemies

COMPONENT_GROUP = "Hiding"


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """Yield a direction marker and a position marker for each side and each enemy hidden from that side."""
    sought = {
        (each.side, enemy.name) for each in game.figures.values() for enemy in hidden_enemies(game, each)
    }
    near = f"Within {game.rules.length(game.options(Options).marker_within)}"
    yield Component(
        "chit", "Direction", "Somewhere this way", copies=len(sought), group=COMPONENT_GROUP, emblem="arrow"
    )
    yield Component("chit", "Position", near, copies=len(sought), group=COMPONENT_GROUP, emblem="target")
