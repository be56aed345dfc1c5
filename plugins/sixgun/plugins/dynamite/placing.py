"""Walking a stick up to the spot, lighting it, and running."""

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

from .blast import likely_hits
from .buildings import reaches_a_building
from .sticks import STICK, Charge, Powder, barred, light, tell_where

RULE = "DY-11"
PLACE, RUN_BACK, RUN_CLEAR = "place-dynamite", "run-back", "run-clear"

ARMS_LENGTH = 0.6


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    figure = turn.figure
    if not (game.part(Powder).left(figure) and turn.wants(Kind.MOVE)):
        return None
    place = Charge(
        PLACE,
        f"{figure} places a stick of dynamite, and runs",
        where=Where("place"),
        figure=figure,
        kind=Kind.MOVE,
        perform=_place,
        rule=RULE,
        tags=("blast",),
        costs=(_set_the_spot_aside,),
        forbidden=RULE if figure.height else barred(game, figure),
        lands=partial(_if_in_reach, game),
        hits=partial(likely_hits, game),
        breaches=partial(reaches_a_building, game),
    )
    return [place]


@hookimpl(trylast=True)
def adjust_offer(offer: Offer) -> None:
    if offer.name == PLACE and offer.pace:
        offer.where = Where("place", reach=_first_leg(offer.pace))


def _first_leg(pace: Pace) -> float:
    """How far off a spot can be, and still be reached more often than not."""
    return 3.0 if pace.dice else pace.inches / 3


def _set_the_spot_aside(game: Game, offer: Offer) -> None:
    """The move does not end at the spot, so it must not be paid for by the distance to it."""
    offer.value, offer.point = offer.point, None


def _place(game: Game, offer: Offer) -> None:
    figure, space = offer.figure, game.space
    start, spot = Marker("the start", STICK), Marker("the spot for the stick", STICK)
    space.put(start, figure)
    space.put(spot, offer.value or figure)
    game.say("{who} takes out a stick of dynamite.", figure, rule=RULE)
    there, away = _legs(game, figure, offer.pace)
    if not figure.standing:
        return
    route = headed(space.route(figure, spot.at, there), "toward the spot for the stick")
    in_reach = space.mapped or space.distance(figure, spot) <= there
    if route.length and not (game.move(figure, route, rule=RULE, verb="creeps") and figure.able):
        return
    if not in_reach or (space.mapped and space.distance(figure, spot) > ARMS_LENGTH):
        game.say("{who} falls short of the spot, and keeps the stick.", figure, rule=RULE, tone=Tone.SEQUEL)
    elif rule := barred(game, figure):
        game.say("{who} has {his} hands too full to light it.", figure, rule=rule, tone=Tone.SEQUEL)
    else:
        game.say("{who} sets it down, and lights the fuse.", figure, rule=RULE, tone=Tone.SEQUEL)
        stick = light(game, figure, placed=True)
        if space.mapped:
            space.slide(stick, space.bearing(figure, spot), space.distance(figure, spot))
        game.light_fuse(stick.name)
        if away:
            _run(game, figure, start, away)
        tell_where(game, stick)


def _legs(game: Game, figure: Figure, pace: Pace | None) -> tuple[float, float]:
    """The inches for getting there, and those for getting away."""
    if pace is None or not pace.dice:
        third = round(game.stride(figure, pace) / 3, 2)
        return third, third
    roll = game.prepare("move", figure, Modifier("move", pace.dice, None, ("base",)), tags=pace.tags)
    faces = game.throw(roll, max(1, roll.steps))
    return faces[0], sum(faces[2:])


def _run(game: Game, figure: Figure, start: Marker, inches: float) -> None:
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


def _if_in_reach(game: Game, offer: Offer, point: Point) -> Marker | None:
    """The way may be longer than the straight line, or a wall may end it."""
    stick, inches = Marker("", STICK), _first_leg(offer.pace or Pace())
    if game.space.distance(offer.figure, point) > inches + ARMS_LENGTH:
        return None
    end = game.space.route(offer.figure, point, inches, expected=True).points[-1]
    game.space.put(stick, end)
    return stick if game.space.distance(end, point) <= ARMS_LENGTH else None
