"""Guesses where hidden figures are, for a bot's copy of the game."""

from sixgun.core import Figure, Game, Point, hookimpl

from .concealment import hiding_places
from .state import Clue, HidingState, Options, SpottingResult, is_hidden

_MOST_PLACES_TRIED = 60
_STEPS = range(-4, 5)
"""A square round a position marker is tried at these quarters of the marker's greatest error."""


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Put each figure that is hidden from `side` in cover, at a place that fits its clue if there is one."""
    state = game.part(HidingState)
    state.clues = [clue for clue in state.clues if side in clue.seen_by]
    state.searches = {side: state.searches.get(side, {})}
    for figure in game.present():
        if is_hidden(game, figure) and game.concealed(figure, side) and not figure.carried_by:
            _guess_place(game, figure, [clue for clue in state.clues if clue.figure == figure.name])


def _guess_place(game: Game, figure: Figure, clues: list[Clue]) -> None:
    """Move a figure to one of its likely places that is by cover, or else to the last that was tried."""
    left = _likely_places(game, figure, clues)
    for _ in range(min(len(left), _MOST_PLACES_TRIED)):
        figure.at = left.pop(int(game.pick("a hiding place", [str(index) for index in range(len(left))])))
        if hiding_places(game, figure, game.options(Options).cover_within):
            break
    for passenger in game.present():
        if passenger.carried_by == figure.name:
            passenger.at, passenger.height = figure.at, figure.height


def _likely_places(game: Game, figure: Figure, clues: list[Clue]) -> list[Point]:
    """Return free places near a position marker, or the half nearest a direction marker, or else all."""
    space, markers = game.space, game.state.markers
    for clue in clues:
        if clue.result is SpottingResult.POSITION and (at := markers[clue.marker].at):
            figure.height, step = clue.height, game.options(Options).marker_within / 4
            offsets = [(east, north) for east in _STEPS for north in _STEPS if east**2 + north**2 < 16]
            near = [
                (round(at[0] + east * step, 2), round(at[1] + north * step, 2)) for east, north in offsets
            ]
            if free := [point for point in near if space.fits(figure, point)]:
                return free
            figure.height = 0.0
    places = [point for point in space.sites(figure) if space.fits(figure, point)]
    if not clues:
        return places
    places.sort(key=lambda point: space.distance(point, markers[clues[-1].marker]))
    return places[: len(places) // 2 + 1]
