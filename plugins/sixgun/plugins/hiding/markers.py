"""The markers that show which way a hidden figure lies, or about where."""

from sixgun.core import COMPASS, Figure, Game, Marker, Moved, on

from .state import Clue, Hideouts, Options, Result, with_allies

RULE = "HI-4"

_POINTER = 6.0  # how far from the spotter a direction marker is laid
_CLOCK = [f"{hour} o'clock" for hour in range(1, 13)]
_SHARES = {"a little way": 0.35, "some way": 0.65, "a good way": 0.95}


def mark_direction(game: Game, spotter: Figure, figure: Figure) -> None:
    """A side that knows about where the figure is keeps that marker instead."""
    space, side = game.space, spotter.side
    if any(c.figure == figure.name and c.side == side and c.result is Result.POSITION for c in _clues(game)):
        _tell(game, side, figure, "still somewhere near the marker")
        return
    point = round(space.bearing(spotter, figure) / 45) % 8
    words = f"{COMPASS[point]} of" if space.mapped else "in the marker's direction from"
    marker = _lay(game, side, figure, Result.DIRECTION, f"somewhere {words} where {spotter} stood")
    space.put(marker, spotter)
    space.slide(marker, 45.0 * point, _POINTER)
    _tell(game, side, figure, f"somewhere {words} {spotter}")


def mark_position(game: Game, side: str, figure: Figure) -> None:
    space, inches = game.space, game.options(Options).marker_within
    words = f"within {game.rules.length(inches)} of the marker"
    marker = _lay(game, side, figure, Result.POSITION, words)
    space.put(marker, figure)
    if space.mapped:
        bearing = 30.0 * (_CLOCK.index(game.pick("which way the marker is out", _CLOCK)) + 1)
        space.slide(marker, bearing, inches * _SHARES[game.pick("how far the marker is out", list(_SHARES))])
    _tell(game, side, figure, words)


def _clues(game: Game) -> list[Clue]:
    return game.part(Hideouts).clues


def _lay(game: Game, side: str, figure: Figure, result: Result, words: str) -> Marker:
    take_up(game, figure, side)
    name = f"the {result} marker of {figure}" + (f" ({side})" if len(game.sides) > 2 else "")
    told = with_allies(game, side)
    height = figure.height if result is Result.POSITION else 0.0
    _clues(game).append(Clue(figure.name, side, told, name, result, words, game.state.round, height))
    marker = game.state.markers[name] = Marker(name, result.value, seen_by=told)
    return marker


def _tell(game: Game, side: str, figure: Figure, words: str) -> None:
    told = with_allies(game, side)
    sentence = "{name} has given something away, and is {words}."
    game.say(sentence, figure, rule=RULE, seen_by=told, public=True, words=words)


def take_up(game: Game, figure: Figure, side: str | None = None) -> list[Clue]:
    """Remove the markers that one side has for a figure, or that all have."""
    clues = _clues(game)
    stale = [clue for clue in clues if clue.figure == figure.name and side in (None, clue.side)]
    for clue in stale:
        clues.remove(clue)
        game.state.markers.pop(clue.marker, None)
    return stale


@on(Moved)
def the_trail_goes_cold(game: Game, event: Moved) -> None:
    route, figure = event.move.route, event.figure
    if route.length or not route.points:  # turning on the spot is not moving
        game.part(Hideouts).searches.get(figure.side, {}).pop(figure.name, None)
        for clue in take_up(game, figure):
            words = "{name} has slipped away, and the marker is taken up."
            game.say(words, figure, rule="HI-5", seen_by=clue.seen_by, public=True)
