"""Keeps a scenario's reserves off the table until they `arrive`."""

from sixgun.core import WAITING, Figure, Game, hookimpl

from ..state import Keys


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    """Start a figure that has `reserve = true` off the table."""
    if game.keys(Keys, figure).reserve:
        figure.conditions.append(WAITING)
