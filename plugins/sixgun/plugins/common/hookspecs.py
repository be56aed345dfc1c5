"""The hooks that the common rules add."""

from collections.abc import Callable

from sixgun.core import Figure, Game, Offer, hookspec


@hookspec(firstresult=True)
def can_hit(game: Game, offer: Offer) -> bool | None:
    """Return False if no roll or card could make the shot of `offer` hit, and it is then not offered.

    The attack provider answers, and changes nothing. `View.prepare` gives the modifiers without questioning a
    real table. Covering fire, at a target that has ducked, need not hit, and is not asked about.
    """


@hookspec(firstresult=True)
def renewal(game: Game, figure: Figure, condition: str) -> Callable[[], None] | None:
    """Return a function that restarts the time for which `figure` has `condition`, if that would lengthen it.

    The plugin that times the condition answers, and changes nothing. The `impose` effect asks.
    """
