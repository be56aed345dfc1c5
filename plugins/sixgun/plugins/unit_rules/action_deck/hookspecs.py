"""The hook that the action deck adds."""

from sixgun.core import Figure, Game, hookspec

from .cards import Activation


@hookspec
def adjust_activation(game: Game, figure: Figure, activation: Activation) -> None:
    """Change the `card` or `points` of an `activation` that `figure` is about to begin.

    A figure that is left with no points takes no action.
    """
