"""The action deck's printed cards."""

from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl

from .cards import Options, format_points


@hookimpl
def components(game: Game) -> Iterator[Component]:
    options = game.options(Options)
    text = (
        "For one figure that has yet to act, up to its Limit. "
        f"An action costs 1, or {options.repeat_cost} to do it again."
    )
    for points, count in enumerate(options.cards, 1):
        yield Component(
            "card", format_points(points), text, copies=count, group="Action deck", emblem=str(points)
        )
