"""The Pass, Recover, Get up and Duck back actions, and the roll to come round after being knocked out."""

from collections.abc import Iterator

from sixgun.core import (
    DAZED,
    DUCKED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    PASS,
    Figure,
    Game,
    Kind,
    Offer,
    Tone,
    Turn,
    hookimpl,
)

RULE = "CO-24"
# Offer names.
RECOVER, GET_UP, DUCK = "recover", "get-up", "duck-back"


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if not turn.wants(Kind.OTHER):
        return
    figure = turn.figure
    yield Offer(PASS, "Pass", figure=figure, perform=_pass)
    if DAZED in figure.conditions or DUCKED in figure.conditions:
        yield Offer(RECOVER, "Recover", figure=figure, perform=_recover, rule=RULE)
    elif KNOCKED_DOWN in figure.conditions:
        yield Offer(GET_UP, "Get up", figure=figure, perform=_get_up, rule=RULE)
    elif game.space.by_cover(figure):
        yield Offer(DUCK, "Duck back", figure=figure, perform=_duck, rule=RULE)


def _pass(game: Game, offer: Offer) -> None:
    game.say("{who} waits.", offer.figure)


def _recover(game: Game, offer: Offer) -> None:
    figure = offer.figure
    words = "gathers {his} wits" if DAZED in figure.conditions else "comes up from cover"
    game.say("{who} " + words + ".", figure, rule=RULE)
    for condition in (DAZED, DUCKED):
        game.clear(figure, condition, because=RULE)


def _get_up(game: Game, offer: Offer) -> None:
    game.say("{who} gets to {his} feet.", offer.figure, rule=RULE)
    game.clear(offer.figure, KNOCKED_DOWN, because=RULE)


def _duck(game: Game, offer: Offer) -> None:
    game.impose(offer.figure, DUCKED, because=RULE)


@hookimpl
def each_turn(game: Game, figure: Figure) -> bool | None:
    """Spend a knocked-out figure's turn on a roll to come round."""
    if KNOCKED_OUT not in figure.conditions:
        return None
    roll = game.prepare("coming-round", figure)
    tone = Tone.DICE if roll.modifiers else Tone.DETAIL
    caption = "coming round, on"
    game.throw(roll, 1, rule=RULE, passes=lambda die: die[0] + roll.steps >= 6, caption=caption, tone=tone)
    if roll.passed:
        game.impose(figure, KNOCKED_DOWN, because=RULE, words="")
        game.impose(figure, DAZED, because=RULE, words="")
        game.clear(figure, KNOCKED_OUT, because=RULE)
    else:
        game.say("{who} is still out cold.", figure, rule=RULE, tone=Tone.STORY)
    return True
