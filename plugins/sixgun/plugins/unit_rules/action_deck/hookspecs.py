"""The hook that the action deck adds."""

from sixgun.core import Figure, Game, hookspec

from .cards import Activation


@hookspec
def adjust_activation(game: Game, figure: Figure, activation: Activation) -> None:
    """A figure is about to spend its card: change the `card` or its `points`. With none, it does nothing."""
