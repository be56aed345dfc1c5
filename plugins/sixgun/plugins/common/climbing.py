"""Taking the stairs to a roof, and down again."""

from collections.abc import Iterator

from sixgun.core import BROKEN, Game, Kind, Move, Moved, Offer, Option, Route, Turn, View, When, hookimpl

RULE = "CO-5"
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


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Come down when there is nothing better to do up there, and go up after an enemy who is."""
    if option.name != CLIMB or option.figure is None:
        return None
    figure = option.figure
    if BROKEN in figure.conditions:
        return 0.25
    above = [enemy for enemy in view.within(figure, 8) if enemy.height and view.hostile(figure, enemy)]
    return 0.08 if bool(above) != bool(figure.height) else -0.05
