"""The action of placing a stick: walking to a spot, lighting the fuse, and running clear."""

from functools import partial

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

from .blast import predicted_hits
from .buildings import reaches_a_building
from .sticks import (
    STICK_MARKER,
    DynamiteState,
    StickOffer,
    light_stick,
    narrate_position,
    rule_against_handling,
)

RULE = "DY-11"
PLACE, RUN_BACK, RUN_CLEAR = "place-dynamite", "run-back", "run-clear"
"""The names of the offer to place a stick, and of the two options for where to run afterwards."""

PLACING_REACH_INCHES = 0.6
"""How far from itself a figure can set a stick down."""


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    figure = turn.figure
    if not (game.part(DynamiteState).sticks_left(figure) and turn.wants(Kind.MOVE)):
        return None
    place = StickOffer(
        PLACE,
        f"{figure} places a stick of dynamite, and runs",
        where=Where("place"),
        figure=figure,
        kind=Kind.MOVE,
        perform=_place_stick,
        rule=RULE,
        tags=("blast",),
        costs=(_move_point_to_value,),
        forbidden=RULE if figure.height else rule_against_handling(game, figure),
        predict_landing=partial(_predicted_placing, game),
        hits=partial(predicted_hits, game),
        reaches_a_building=partial(reaches_a_building, game),
    )
    return [place]


@hookimpl(trylast=True)
def adjust_offer(offer: Offer) -> None:
    if offer.name == PLACE and offer.pace:
        offer.where = Where("place", reach=_likely_approach_inches(offer.pace))


def _likely_approach_inches(pace: Pace) -> float:
    """Return the longest distance to a spot that the figure reaches more often than not."""
    return 3.0 if pace.dice else pace.inches / 3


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
    there, away = _roll_approach_and_escape(game, figure, offer.pace)
    if not figure.standing:
        return
    route = headed(space.route(figure, spot.at, there), "toward the spot for the stick")
    in_reach = space.mapped or space.distance(figure, spot) <= there
    if route.length and not (game.move(figure, route, rule=RULE, verb="creeps") and figure.able):
        return
    if not in_reach or (space.mapped and space.distance(figure, spot) > PLACING_REACH_INCHES):
        game.say("{who} falls short of the spot, and keeps the stick.", figure, rule=RULE, tone=Tone.SEQUEL)
    elif rule := rule_against_handling(game, figure):
        game.say("{who} has {his} hands too full to light it.", figure, rule=rule, tone=Tone.SEQUEL)
    else:
        game.say("{who} sets it down, and lights the fuse.", figure, rule=RULE, tone=Tone.SEQUEL)
        stick = light_stick(game, figure, placed=True)
        if space.mapped:
            space.slide(stick, space.bearing(figure, spot), space.distance(figure, spot))
        game.light_fuse(stick.name)
        if away:
            _run_clear(game, figure, start, away)
        narrate_position(game, stick)


def _roll_approach_and_escape(game: Game, figure: Figure, pace: Pace | None) -> tuple[float, float]:
    """Return the inches that the figure may move toward the spot, and the inches that it may run after."""
    if pace is None or not pace.dice:
        third = round(game.stride(figure, pace) / 3, 2)
        return third, third
    roll = game.prepare("move", figure, Modifier("move", pace.dice, None, ("base",)), tags=pace.tags)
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


def _predicted_placing(game: Game, offer: Offer, point: Point) -> Marker | None:
    """Return a marker where the stick would be placed, or None if the figure is unlikely to reach `point`."""
    stick, inches = Marker("", STICK_MARKER), _likely_approach_inches(offer.pace or Pace())
    if game.space.distance(offer.figure, point) > inches + PLACING_REACH_INCHES:
        return None
    end = game.space.route(offer.figure, point, inches, expected=True).points[-1]
    game.space.put(stick, end)
    return stick if game.space.distance(end, point) <= PLACING_REACH_INCHES else None
