"""The action of lobbing a stick: judging the range, and the stick's flight."""

import math

from attrs import define

from sixgun.core import (
    Decision,
    Figure,
    Game,
    Kind,
    Marker,
    Offer,
    Option,
    Place,
    Point,
    Severity,
    Tone,
    Turn,
    Where,
    hookimpl,
)

from .numbers import Options
from .scatter import Flight, scatter
from .sticks import FIRES_TAG, ONE_AT_A_TIME_TAGS, STICK_MARKER, DynamiteState, can_light, light
from .throwing_back import land

RULE = "DY-2"
LOB, GUESS_RANGE = "lob", "guess-the-range"
"""The names of the offer to lob a stick, and of an option to guess the range."""
UNSTEADY_OFFER_TAG = "unsteady"
"""The tag that any plugin may put on the offer to lob, to shorten the throw."""
UNSTEADY_FIGURE_TAGS = ("drunk", "deranged")
"""The tags that a scenario may put on a figure, to shorten its throws."""

_ROUNDING_INCHES = 0.01
"""How far the map may shift a point that is on the table, in storing it."""
_STEPS = range(1, 50)
"""The inches beyond the point aimed at that are tried for the edge of a roof."""


@define(eq=False, kw_only=True)
class RangeGuess(Option):
    """A range that the thrower may guess. `out_by` is the guess's error in inches, which bots read."""

    out_by: float


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    figure = turn.figure
    if (
        not (game.part(DynamiteState).sticks_left(figure) and turn.wants(Kind.SHOOT))
        or turn.among is not None
    ):
        return None
    longest = game.options(Options).longest_throw

    def allowed_from_a_roof(point: Point) -> bool:
        return game.space.distance(figure, point) <= longest and not _is_indoors(game, point)

    lob = Offer(
        LOB,
        f"{figure} lobs a stick of dynamite",
        where=Where("aim", reach=longest, allows=allowed_from_a_roof if figure.height else None),
        figure=figure,
        kind=Kind.SHOOT,
        perform=_lob_stick,
        rule=RULE,
        tags=(FIRES_TAG, "blast", *ONE_AT_A_TIME_TAGS),
        forbidden=None if can_light(game, figure) else "DY-1",
    )
    return [lob]


@hookimpl(trylast=True)
def adjust_offer(game: Game, offer: Offer) -> None:
    """Describe a lob's flight and blast, once other plugins have said whether the thrower is unsteady."""
    if offer.name == LOB and offer.rule == RULE and offer.where:
        options = game.options(Options)
        offer.where = offer.where._replace(
            reach=options.longest_throw * options.weak_throw ** len(_weak_throw_reasons(offer)),
            radius=options.blast_radius,
            lands=lambda point: predicted_landing(game, offer, point, None).at or point,
        )


def _lob_stick(game: Game, offer: Offer) -> None:
    _narrate_lob(game, offer)
    stick = light(game, offer.figure)
    throw(game, offer, stick)
    land(game, stick)


def throw(game: Game, offer: Offer, marker: Marker, *, longest: float | None = None) -> None:
    """Move `marker` as a lob from `offer.figure` at `offer.point`: the figure turns that way and judges the
    range, a weak arm shortens the throw, and it scatters (DY-2 to DY-6).

    `marker` is a lit stick or any other, and need not be on the table. `longest` is the most inches that it
    can fly; by default, the option `longest_throw`.
    """
    figure, options = offer.figure, game.options(Options)
    aim = _make_aim_marker(game, offer.point or figure)
    if "turn" not in figure.cannot:
        game.space.face(figure, aim)
    estimate, error = _estimate_range(game, figure, aim, longest := longest or options.longest_throw)
    accurate = round(error, 2) <= options.dead_accurate
    inches = min(estimate, longest)
    words = "{who} judges it at {estimate:length}" + (": dead accurate." if accurate else ".")
    if inches < estimate:
        words += " It can fly no more than {most:length}."
    game.say(words, figure, rule=RULE, tone=Tone.SEQUEL, estimate=estimate, most=inches)
    for why in _weak_throw_reasons(offer):
        inches *= options.weak_throw
        game.say(why + ", it goes only {far:length}.", figure, rule="DY-3", tone=Tone.SEQUEL, far=inches)
    if not _move_to_landing(game, marker, figure, aim, inches):
        game.say("It is stopped short.", figure, rule="DY-4", tone=Tone.SEQUEL)
    if not game.space.mapped:
        words = "It comes down {far:length} from {him}, on the line to the point aimed at."
        game.say(words, figure, tone=Tone.SEQUEL, far=inches)
    share = options.accurate_scatter if accurate else 1.0
    scatter(game, Flight(marker, figure, game.space.bearing(figure, aim), share))


def _make_aim_marker(game: Game, place: Place) -> Marker:
    aim = Marker("the point aimed at", STICK_MARKER)
    game.space.put(aim, place)
    return aim


def _narrate_lob(game: Game, offer: Offer) -> None:
    """Name the enemy at the point aimed at, or else the one that a weak throw is meant to fall short on."""
    figure, space, radius = offer.figure, game.space, game.options(Options).blast_radius
    words, near, far = "{who} lights a stick of dynamite and lobs it", [], 0.0
    if space.mapped and (aim := offer.point or figure.at):
        far, near = space.distance(figure, aim), space.within(aim, radius, game.enemies(figure))
        if not near and _weak_throw_reasons(offer):
            near = space.within(predicted_landing(game, offer, aim, None), radius, game.enemies(figure))
            words += " toward {target}, aiming" * bool(near) + " at a spot {far:length} off"
        else:
            words += " at {target}, {far:length} off" if near else " at a spot {far:length} off"
    game.say(words + ".", figure, rule=RULE, target=near[0] if near else None, far=far)


def _estimate_range(game: Game, figure: Figure, aim: Marker, longest: float) -> tuple[float, float]:
    """Return the range as the thrower judges it, and the error of that estimate, in inches."""
    method = game.options(Options).estimate
    if method != "exact" and not game.space.mapped:
        prompt = f"Before anyone measures: what does {figure} judge the range to be, in {game.rules.units}?"
        estimate = max(1.0, game.ask(Decision(None, prompt, ())).inches or 0.0)
        return estimate, abs(estimate - game.space.distance(figure, aim))
    estimate = truth = game.space.distance(figure, aim)
    if method == "ask":
        estimate = _ask_for_range(game, figure, truth, math.ceil(longest))
    elif method == "dice":
        over, under = game.dice("judging the range, over and under", 2, figure=figure)
        estimate = max(1.0, truth + over - under)
    return estimate, abs(estimate - truth)


def _ask_for_range(game: Game, figure: Figure, truth: float, longest: int) -> float:
    """Have the thrower's side guess the range. The default is half the longest throw, so it gives no hint."""
    ranges = dict.fromkeys([(longest + 1) // 2, *range(1, longest + 1)])
    guesses = [
        RangeGuess(GUESS_RANGE, game.rules.length(r), figure, r, out_by=abs(r - truth)) for r in ranges
    ]
    return float(game.choose(figure.side, f"How far does {figure} judge it to be?", guesses).value)


def _weak_throw_reasons(offer: Offer) -> list[str]:
    """Return a phrase of narration for each reason why this throw is shortened."""
    figure = offer.figure
    arm, found = f"{figure.hand} arm", []
    if arm in figure.cannot or any(
        wound.severity is Severity.SERIOUS and wound.location in (arm, None) for wound in figure.wounds
    ):
        found.append("With {his} wound")
    if UNSTEADY_OFFER_TAG in offer.tags or any(tag in figure.tags for tag in UNSTEADY_FIGURE_TAGS):
        found.append("In {his} state")
    return found


def _is_indoors(game: Game, place: Place) -> bool:
    return bool(game.space.terrain(place, 0, "building"))


def _move_to_landing(game: Game, stick: Marker, figure: Figure, aim: Marker, inches: float) -> bool:
    """Move the stick `inches` toward `aim`, and return False if something stops the stick short.

    A throw from the open air to the open air passes over buildings. One from a roof at a building falls off
    its far side. Any other throw goes along the ground.
    """
    space = game.space
    bearing = space.bearing(figure, aim)
    if space.mapped and figure.height and _is_indoors(game, aim):
        spots = (_open_ground(game, aim, way, step) for way in (bearing, bearing + 180) for step in _STEPS)
        space.put(stick, next(filter(None, spots), aim))
        return True
    if space.mapped and not _is_indoors(game, aim) and (figure.height or not _is_indoors(game, figure)):
        beyond = inches - space.distance(figure, aim)
        overshoots = beyond > 0
        space.put(stick, aim)
        if space.slide(stick, bearing if overshoots else bearing + 180, abs(beyond)):
            return True
        if ground := _open_ground(game, aim, bearing, beyond):
            space.put(stick, ground)
            return True
        if overshoots or figure.height:
            return False
    space.put(stick, figure)
    return space.slide(stick, bearing, inches)


def _open_ground(game: Game, start: Marker, bearing: float, inches: float) -> Marker | None:
    """Return a marker `inches` from `start` on `bearing`, or None if that is walled in or off the table."""
    assert start.at
    (east, north), angle = start.at, math.radians(bearing)
    point = east + inches * math.sin(angle), north + inches * math.cos(angle)
    ground = _make_aim_marker(game, point)
    off_the_table = game.space.distance(ground, point) > _ROUNDING_INCHES
    walled_in = any(piece.kind.sight == "walls" for piece in game.space.terrain(ground, 0))
    return None if off_the_table or walled_in else ground


def predicted_landing(game: Game, offer: Offer, point: Point, longest: float | None) -> Marker:
    """Return a marker where a lob at `point` would land, with a true estimate and no scatter."""
    figure, options = offer.figure, game.options(Options)
    aim, stick = _make_aim_marker(game, point), Marker("", STICK_MARKER)
    inches = min(game.space.distance(figure, aim), longest or options.longest_throw)
    _move_to_landing(game, stick, figure, aim, inches * options.weak_throw ** len(_weak_throw_reasons(offer)))
    return stick
