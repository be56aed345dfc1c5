"""Replaces, in a copy of a game, all that one side has not seen."""

from sixgun.core import WAITING, Figure, Game, GunState, View, hookspecs
from sixgun.table._internal import Board

_MOST_PLACES_TRIED = 1000
_HUNDREDTHS = [str(number) for number in range(100)]


def redraw_unseen(game: Game, side: str) -> None:
    """Take out of the core's state what `side` has not seen, and then have the plugins do so with theirs."""
    state = game.state
    state.rolled = state.actions = 0
    state.asked = {side: state.asked.get(side, 0)}
    state.streams.clear()
    game.tally.clear()
    secret = [name for name, rule in game.rules.house_rules.items() if not rule.known_to(side)]
    state.switched_off = sorted({*state.switched_off, *secret})
    state.markers = {marker.name: marker for marker in View(game, side).markers}
    concealed = [figure for figure in game.figures.values() if game.concealed(figure, side)]
    state.favours = [each for each in state.favours if game.figures.get(each.figure) not in concealed]
    for figure in concealed:
        _make_fresh(figure)
    _scatter(game, concealed)
    game.hooks.each(hookspecs.forget, game, side)
    game.hooks.each(hookspecs.redraw, game, side)


def _make_fresh(figure: Figure) -> None:
    """Give a figure no wounds, loaded guns, and no conditions but that of being yet to arrive."""
    figure.conditions = [WAITING] * (WAITING in figure.conditions)
    figure.wounds, figure.cannot, figure.used = [], {}, []
    figure.moved, figure.facing = False, 0.0
    for weapon in figure.weapons:
        weapon.state = GunState.READY


def _scatter(game: Game, concealed: list[Figure]) -> None:
    """Put each of these figures that is on the table anywhere on the ground, or with whatever carries it."""
    board = View(game, "").board
    assert isinstance(board, Board)
    placed = [figure for figure in concealed if figure.present and not figure.carried_by]
    for figure in placed:
        figure.at, figure.height = None, 0.0
    for figure in placed:
        for _ in range(_MOST_PLACES_TRIED):
            east, north = (int(game.pick("a place", _HUNDREDTHS)) / 100 for _ in range(2))
            point = board.clamp((round(east * board.width, 2), round(north * board.depth, 2)))
            if game.space.fits(figure, point) and not board.sealed(point):
                break
        figure.at = point
    for figure in concealed:
        if (carrier := game.figures.get(figure.carried_by or "")) in placed and carrier:
            figure.at, figure.height = carrier.at, carrier.height
