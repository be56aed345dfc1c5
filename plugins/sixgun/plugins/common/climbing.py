"""The Climb action, which takes a figure up the stairs to a roof or down again."""

from collections.abc import Iterator

from sixgun.core import Game, Kind, Move, Moved, Offer, Route, Turn, When, hookimpl

RULE = "CO-5"
# The offer's name.
CLIMB = "climb"


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if turn.wants(Kind.MOVE) and game.space.by_stairs(figure):
        label = "Climb down" if figure.height else "Climb to the roof"
        tags = ("broken",) if figure.height else ()  # the stairs are a broken figure's only way off a roof
        yield Offer(CLIMB, label, figure=figure, kind=Kind.MOVE, perform=_climb, rule=RULE, tags=tags)


def _climb(game: Game, offer: Offer) -> None:
    figure = offer.figure
    game.say("{who} climbs {way}.", figure, rule=RULE, way="down" if figure.height else "to the roof")
    game.space.climb(figure)
    move = Move(figure, Route(0.0))
    game.emit(Moved(figure, move))
    game.window(When.AFTER_MOVE, figure, move=move)
