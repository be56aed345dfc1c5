"""The actions of a figure whose morale has broken: Hide, Run and Surrender."""

from collections.abc import Iterator

from sixgun.core import (
    BROKEN,
    DUCKED,
    FLED,
    SURRENDERED,
    Game,
    Kind,
    Offer,
    Turn,
    hookimpl,
)

RULE = "CO-25"
# Offer names.
HIDE, RUN, SURRENDER = "hide", "run", "surrender"


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if BROKEN in figure.conditions:
        yield Offer(HIDE, "Hide", figure=figure, kind=Kind.MOVE, perform=_hide, rule=RULE)
        yield Offer(RUN, "Run for the table's edge", figure=figure, kind=Kind.MOVE, perform=_run, rule=RULE)
        yield Offer(SURRENDER, "Surrender", figure=figure, perform=_surrender, rule=RULE)


def _hide(game: Game, offer: Offer) -> None:
    figure = offer.figure
    inches = game.stride(figure, offer.pace)
    if not inches:
        return
    route = game.space.route_to_cover(figure, inches)
    if route.length and not game.move(figure, route, rule=RULE, verb="scrambles"):
        return
    if route.arrives:
        game.impose(figure, DUCKED, because=RULE, words="hides")
    elif not route.length:
        game.say("{who} finds nowhere to hide.", figure, rule=RULE)


def _run(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if inches := game.stride(figure, offer.pace):
        route = game.space.route_to_edge(figure, inches)
        if game.move(figure, route, rule=RULE, verb="flees") and route.arrives and figure.present:
            game.impose(figure, FLED, because=RULE)


def _surrender(game: Game, offer: Offer) -> None:
    game.impose(offer.figure, SURRENDERED, because=RULE)
