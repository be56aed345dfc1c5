"""The hooks that the common rules add."""

from collections.abc import Callable

from sixgun.core import Figure, Game, Offer, Wound, hookspec


@hookspec(firstresult=True)
def can_hit(game: Game, offer: Offer) -> bool | None:
    """Return False if no roll or card could make the shot of `offer` hit, and it is then not offered.

    The attack provider answers, and changes nothing. `View.prepare` gives the modifiers without questioning a
    real table. Covering fire, at a target that has ducked, need not hit, and is not asked about.
    """


@hookspec(firstresult=True)
def apply_wound(game: Game, figure: Figure, wound: Wound) -> bool | None:
    """Take from `figure` the abilities that `wound` costs it, such as the use of an arm, and return True.

    The damage provider answers. The `wound` effect asks, having given the figure a wound without a hit.
    """


@hookspec(firstresult=True)
def renewal(game: Game, figure: Figure, condition: str) -> Callable[[], None] | None:
    """Return a function that restarts the time for which `figure` has `condition`, if that would lengthen it.

    The plugin that times the condition answers, and changes nothing. The `impose` effect asks.
    """
