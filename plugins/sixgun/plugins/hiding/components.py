"""The markers that a spotter lays, to print."""

from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl

from .state import Options, hidden_enemies

GROUP = "Hiding"


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """Each side may have a marker of either sort for each enemy who is hidden from it."""
    sought = {
        (each.side, enemy.name) for each in game.figures.values() for enemy in hidden_enemies(game, each)
    }
    near = f"Within {game.rules.length(game.options(Options).marker_within)}"
    yield Component(
        "chit", "Direction", "Somewhere this way", copies=len(sought), group=GROUP, emblem="arrow"
    )
    yield Component("chit", "Position", near, copies=len(sought), group=GROUP, emblem="target")
