"""Has bots play the cards in their hands by `worth`, and discard those that are worth the least."""

from sixgun.core import Option, View, hookimpl, normalise

from ..definitions import Definitions
from ..play.hands import DISCARD


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    defined = view.options(Definitions)
    if option.name == DISCARD:
        return -defined.cards[normalise(option.value)].worth
    card = defined.playable.get(option.name)
    return card.worth if card and card.deck else None
