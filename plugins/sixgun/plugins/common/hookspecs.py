"""The hook that the common rules add."""

from sixgun.core import Game, Offer, hookspec


@hookspec(firstresult=True)
def can_hit(game: Game, offer: Offer) -> bool | None:
    """Return False if no roll or card could make the shot of `offer` hit, and it is then not offered.

    The attack provider answers, and changes nothing. `View.prepare` gives the modifiers without questioning a
    real table. Covering fire, at a target that has ducked, need not hit, and is not asked about.
    """
