"""The action of placing a stick: walking to a spot, lighting the fuse, and running clear."""

from sixgun.core import (
    Figure,
    Game,
    Kind,
    Marker,
    Modifier,
    Offer,
    Option,
    Pace,
    Point,
    Tone,
    Turn,
    Where,
    hookimpl,
)
from sixgun.plugins.common import headed

from .numbers import Options
from .sticks import ONE_AT_A_TIME_TAGS, STICK_MARKER, DynamiteState, can_light, light
from .throwing_back import land

RULE = "DY-11"
PLACE, RUN_BACK, RUN_CLEAR = "place-dynamite", "run-back", "run-clear"
"""The names of the offer to place a stick, and of the two options for where to run afterwards."""

PLACING_REACH_INCHES = 0.6
"""How far from itself a figure can set a stick down."""

_DICE = 3
"""One die to reach the spot, one to light the fuse, and one to run."""
_LIKELY_APPROACH_INCHES = 3.0
"""The longest distance that one die covers more often than not."""
_GAME_MASTER_RULE = "CO-32"


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    figure = turn.figure
    if not (game.part(DynamiteState).sticks_left(figure) and turn.wants(Kind.MOVE)):
        return None
    place = Offer(
        PLACE,
        f"{figure} places a stick of dynamite, and runs",
        where=Where("place", reach=_LIKELY_APPROACH_INCHES, radius=game.options(Options).blast_radius),
        figure=figure,
        kind=Kind.MOVE,
        perform=_place_stick,
        rule=RULE,
        pace=Pace(_DICE),
        tags=("blast", *ONE_AT_A_TIME_TAGS),
        costs=(_move_point_to_value,),
        forbidden=RULE if figure.height else None if can_light(game, figure) else "DY-1",
    )
    return [place]


def _move_point_to_value(game: Game, offer: Offer) -> None:
    """Move the chosen spot from `offer.point` to `offer.value`, before the move is paid for.

    An activation provider may charge by the distance to `offer.point`, and this move does not end there.
    """
    offer.value, offer.point = offer.point, None


def _place_stick(game: Game, offer: Offer) -> None:
    figure, space = offer.figure, game.space
    start, spot = Marker("the start", STICK_MARKER), Marker("the spot for the stick", STICK_MARKER)
    space.put(start, figure)
    space.put(spot, offer.value or figure)
    game.say("{who} takes out a stick of dynamite.", figure, rule=RULE)
    there, away = _roll_approach_and_escape(game, figure)
    if not figure.standing:
        return
    route = headed(space.route(figure, spot.at, there), "toward the spot for the stick")
    in_reach = space.mapped or space.distance(figure, spot) <= there
    if route.length and not (game.move(figure, route, rule=RULE, verb="creeps") and figure.able):
        return
    if not in_reach or (space.mapped and space.distance(figure, spot) > PLACING_REACH_INCHES):
        game.say("{who} falls short of the spot, and keeps the stick.", figure, rule=RULE, tone=Tone.SEQUEL)
    elif not can_light(game, figure):
        game.say("{who} has {his} hands too full to light it.", figure, rule="DY-1", tone=Tone.SEQUEL)
    else:
        game.say("{who} sets it down, and lights the fuse.", figure, rule=RULE, tone=Tone.SEQUEL)
        stick = light(game, figure, placed=True)
        if space.mapped:
            space.slide(stick, space.bearing(figure, spot), space.distance(figure, spot))
        if away:
            _run_clear(game, figure, start, away)
        land(game, stick)


def _roll_approach_and_escape(game: Game, figure: Figure) -> tuple[float, float]:
    """Return the inches that the figure may move toward the spot, and the inches that it may run after.

    Whatever paid for the move, and whatever would slow another, only a game master changes the dice.
    """
    roll = game.prepare("move", figure, dice := Modifier("move", _DICE, None, ("base",)))
    roll.modifiers = [each for each in roll.modifiers if each is dice or each.rule == _GAME_MASTER_RULE]
    faces = game.throw(roll, max(1, roll.steps))
    return faces[0], sum(faces[2:])


def _run_clear(game: Game, figure: Figure, start: Marker, inches: float) -> None:
    route = game.space.route(figure, start.at, inches, least=inches)
    if game.space.mapped:
        options = [
            Option(RUN_BACK, "Straight back", figure, route.points[-1]),
            Option(RUN_CLEAR, "Somewhere else", figure, where=Where(reach=inches)),
        ]
        chosen = game.choose(figure.side, f"{figure} can run {game.rules.length(inches)}. Where?", options)
        if chosen.point:
            route = game.space.route(figure, chosen.point, inches)
    game.move(figure, headed(route, "away from the stick"), rule=RULE, verb="runs")


def predicted_placing(game: Game, offer: Offer, point: Point) -> Marker | None:
    """Return a marker where the stick would be placed, or None if the figure is unlikely to reach `point`."""
    stick, inches = Marker("", STICK_MARKER), _LIKELY_APPROACH_INCHES
    if game.space.distance(offer.figure, point) > inches + PLACING_REACH_INCHES:
        return None
    end = game.space.route(offer.figure, point, inches, expected=True).points[-1]
    game.space.put(stick, end)
    return stick if game.space.distance(end, point) <= PLACING_REACH_INCHES else None
