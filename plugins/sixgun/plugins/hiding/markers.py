"""The markers that show a side the direction of a hidden figure, or its rough position."""

import itertools

from sixgun.core import COMPASS, Figure, Game, Marker, Moved, on

from .state import Clue, HidingState, Options, SpottingResult, side_and_allies

RULE = "HI-4"

_DIRECTION_MARKER_INCHES = 6.0  # how far from the spotter a direction marker is laid
_CLOCK_DIRECTIONS = [f"{hour} o'clock" for hour in range(1, 13)]
_MARKER_ERROR_SHARES = {"a little way": 0.35, "some way": 0.65, "a good way": 0.95}
"""How far a position marker may be from its figure, as fractions of the option `marker_within`."""


def mark_direction(game: Game, spotter: Figure, figure: Figure) -> None:
    """Lay a marker that points from the spotter toward the figure, unless the side has a position marker."""
    space, side = game.space, spotter.side
    if any(
        c.figure == figure.name and c.side == side and c.result is SpottingResult.POSITION
        for c in _all_clues(game)
    ):
        _narrate_clue(game, side, figure, "still somewhere near the marker")
        return
    point = round(space.bearing(spotter, figure) / 45) % 8
    words = f"{COMPASS[point]} of" if space.mapped else "in the marker's direction from"
    marker = _replace_marker(
        game, side, figure, SpottingResult.DIRECTION, f"somewhere {words} where {spotter} stood"
    )
    space.put(marker, spotter)
    space.slide(marker, 45.0 * point, _DIRECTION_MARKER_INCHES)
    _narrate_clue(game, side, figure, f"somewhere {words} {spotter}")


def mark_position(game: Game, side: str, figure: Figure) -> None:
    """Lay a marker for the side at a small random distance from the hidden figure."""
    space, inches = game.space, game.options(Options).marker_within
    words = f"within {game.rules.length(inches)} of the marker"
    marker = _replace_marker(game, side, figure, SpottingResult.POSITION, words)
    space.put(marker, figure)
    if space.mapped:
        bearing = 30.0 * (
            _CLOCK_DIRECTIONS.index(game.pick("which way the marker is out", _CLOCK_DIRECTIONS)) + 1
        )
        space.slide(
            marker,
            bearing,
            inches * _MARKER_ERROR_SHARES[game.pick("how far the marker is out", list(_MARKER_ERROR_SHARES))],
        )
    _narrate_clue(game, side, figure, words)


def _all_clues(game: Game) -> list[Clue]:
    return game.part(HidingState).clues


def _replace_marker(game: Game, side: str, figure: Figure, result: SpottingResult, words: str) -> Marker:
    """Replace the side's clue to the figure with a new clue, and return the new marker, not yet placed."""
    remove_markers(game, figure, side)
    whose = f" ({side})" if len(game.sides) > 2 else ""
    names = (f"the {result} marker{f' no. {n}' * (n > 1)}{whose}" for n in itertools.count(1))
    name = next(each for each in names if each not in game.state.markers)
    told = side_and_allies(game, side)
    height = figure.height if result is SpottingResult.POSITION else 0.0
    _all_clues(game).append(Clue(figure.name, side, told, name, result, words, game.state.round, height))
    marker = game.state.markers[name] = Marker(name, result.value, seen_by=told)
    return marker


def _narrate_clue(game: Game, side: str, figure: Figure, words: str) -> None:
    told = side_and_allies(game, side)
    sentence = "{name} has given something away, and is {words}."
    game.say(sentence, figure, rule=RULE, seen_by=told, public=True, words=words)


def remove_markers(game: Game, figure: Figure, side: str | None = None) -> list[Clue]:
    """Remove the markers that `side` has for a figure (with None, every side's), and return their clues."""
    clues = _all_clues(game)
    stale = [clue for clue in clues if clue.figure == figure.name and side in (None, clue.side)]
    for clue in stale:
        clues.remove(clue)
        game.state.markers.pop(clue.marker, None)
    return stale


@on(Moved)
def forget_clues_after_move(game: Game, event: Moved) -> None:
    route, figure = event.move.route, event.figure
    if route.length or not route.points:  # turning on the spot is not moving
        game.part(HidingState).searches.get(figure.side, {}).pop(figure.name, None)
        for clue in remove_markers(game, figure):
            words = "{name} has slipped away, and the marker is taken up."
            game.say(words, figure, rule="HI-5", seen_by=clue.seen_by, public=True)
