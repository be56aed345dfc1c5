"""A rider's moves: a ride of straight stretches (legs), a turn on the spot, a flight, and a bolt."""

import functools
import math
from collections.abc import Iterator

from attrs import define

from sixgun.core import (
    BROKEN,
    Figure,
    Game,
    Kind,
    Modifier,
    Offer,
    Option,
    Place,
    Point,
    Tone,
    Turn,
    Where,
    hookimpl,
)

from .control import LOST_CONTROL_RULE, roll_for_control, roll_to_keep_control
from .galloping import Ride, gallop, is_still_riding, passing_blows
from .mounting import CARRIED_TAG
from .numbers import Grade, Keys, Options
from .state import BOLTING, MOUNTED, Horses, passenger_of

RULE = "MO-1"
RIDE, TURN_ON_SPOT, FLEE = "ride", "wheel", "ride-off"
"""The names of a rider's offers."""
LEG, REIN_IN, STEER = "leg", "rein-in", "steer"
"""The names of the options within a ride: to roll for another leg, to stop, and to turn."""

_RIDING_OFFER_TAGS = (CARRIED_TAG, "rationed")
_TURN_STEP_DEGREES = 15
_MAX_ENEMIES_TO_HEAD_FOR = 4
_BEYOND_ANY_TABLE_INCHES = 2000.0


@define(eq=False, kw_only=True)
class RideOption(Option):
    """A choice within a ride. Its `value` is a leg's number of dice, or a turn in degrees to the right."""

    goal: Point | None = None


def degrees_between(heading: float, bearing: float) -> float:
    """Return the turn from `heading` to `bearing`, in degrees to the right, from -180 to 180."""
    return round((bearing - heading + 180) % 360 - 180, 2)


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    rider = turn.figure
    if MOUNTED not in rider.conditions or not turn.wants(Kind.MOVE):
        return
    if BROKEN in rider.conditions:
        label = "Gallop for the table's edge"
        yield Offer(
            FLEE,
            label,
            figure=rider,
            kind=Kind.MOVE,
            perform=_flee,
            rule=RULE,
            tags=(*_RIDING_OFFER_TAGS, "broken"),
        )
        return
    grade, dice = _rider_grade(game, rider), _max_dice_for_leg(game, rider)
    armed = game.rules.ready_guns(rider)
    legs = f"{grade.legs} legs of " if grade.legs > 1 else ""
    how = f"{_format_dice(dice)}, multiplied" if grade.multiplies else f"{legs}up to {_format_dice(dice)}"
    yield Offer(
        RIDE,
        f"Ride ({how})",
        where=Where(reach=3.5**dice if grade.multiplies else 3.5 * dice * grade.legs),
        figure=rider,
        kind=Kind.MOVE,
        perform=_ride,
        rule=RULE,
        tags=(*_RIDING_OFFER_TAGS, "may-fire") if armed else _RIDING_OFFER_TAGS,
    )
    label = f"Turn the horse (up to {game.options(Options).standing_turn} degrees)"
    yield Offer(
        TURN_ON_SPOT,
        label,
        figure=rider,
        kind=Kind.MOVE,
        perform=_turn_on_spot,
        rule=RULE,
        tags=_RIDING_OFFER_TAGS,
    )


@hookimpl
def attacks_for_odds(game: Game, figure: Figure) -> list[Offer] | None:
    """Return the attacks of a rider who moves: its shots after each length of ride, and its passing blows."""
    if not (figure.moved and MOUNTED in figure.conditions):
        return None
    grade, found = _rider_grade(game, figure), passing_blows(game, figure, None)
    for blow in found:
        blow.label += ", in passing"
    most = _max_dice_for_leg(game, figure) * grade.legs
    for dice in range(_max_dice_for_leg(game, figure) if grade.multiplies else 1, most + 1):
        for shot in game.offers(figure, only=Kind.SHOOT, free=True):
            shot.label += f", after a ride of {_format_dice(dice)}"
            shot.costs += (functools.partial(_suppose_a_ride, dice),)
            found += [shot] if shot.attack else []
    return found


def _suppose_a_ride(dice: int, game: Game, shot: Offer) -> None:
    game.part(Horses).dice[shot.figure.name] = dice


def _format_dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def _rider_grade(game: Game, rider: Figure) -> Grade:
    return game.options(Options).grade(game.keys(Keys, rider))


def _max_dice_for_leg(game: Game, rider: Figure, dice: int | None = None) -> int:
    """Return the most dice for one leg: `dice` or the rider's grade's, less the penalty for a passenger."""
    dice = dice or _rider_grade(game, rider).dice
    laden = passenger_of(rider, game.figures.values())
    return max(1, dice - game.options(Options).passenger_dice) if laden else dice


def _ride(game: Game, offer: Offer) -> None:
    rider = offer.figure
    ride = Ride(rider, RULE, "rides", offer.point)
    if _ride_legs(game, ride) and "then-shoot" in offer.tags and not ride.struck:
        rider.moved = True
        shots = game.offers(rider, only=Kind.SHOOT, free=bool(offer.turn and offer.turn.free))
        game.follow_up(f"Does {rider} fire from the saddle?", shots, "Hold fire")


def _ride_legs(game: Game, ride: Ride) -> bool:
    """Ride each leg in turn, and return whether the rider is still in control at the end."""
    rider, horses, options = ride.rider, game.part(Horses), game.options(Options)
    grade = _rider_grade(game, rider)
    horses.dice[rider.name] = 0
    horses.under_way.append(rider.name)
    for leg in range(grade.legs):
        if not (dice := _choose_dice(game, ride, grade, leg)):
            break
        faces = _roll_leg_dice(game, rider, dice, RULE)
        horses.dice[rider.name] += len(faces)
        gallop(game, ride, math.prod(faces) if grade.multiplies else sum(faces))
        if is_still_riding(game, ride) and faces.count(6) >= options.sixes_for_control:
            roll_to_keep_control(game, rider, "at that speed")
        if not is_still_riding(game, ride):
            break
        last = ride.halted or leg == grade.legs - 1
        if not ride.flees:
            _choose_and_make_turn(game, rider, options.turn, None if last else ride.goal)
        if last:
            break
    kept = is_still_riding(game, ride)
    horses.end_ride(rider)
    return kept


def _choose_dice(game: Game, ride: Ride, grade: Grade, leg: int) -> int:
    """Return how many dice the rider rolls for this leg, or 0 if he chooses to stop."""
    rider, most = ride.rider, _max_dice_for_leg(game, ride.rider)
    if grade.multiplies or ride.flees:
        return most
    usual = min(most, 3)
    counts = sorted(range(1, most + 1), key=lambda count: count != usual)
    options = [
        RideOption(LEG, f"Roll {_format_dice(count)}", rider, count, goal=ride.goal) for count in counts
    ]
    if leg:
        options.append(RideOption(REIN_IN, "Rein in", rider, 0))
    which = f" for leg {leg + 1} of {grade.legs}" if grade.legs > 1 else ""
    count: int = game.choose(rider.side, f"How many dice does {rider} roll{which}?", options).value
    return count


def _roll_leg_dice(game: Game, rider: Figure, dice: int, rule: str) -> tuple[int, ...]:
    """Roll the dice for a leg. The roll is not named `move`, so wounds and rough ground do not modify it."""
    roll = game.prepare("ride", rider, Modifier("ride", dice, None, ("base",)))
    return game.throw(
        roll, max(1, roll.steps), rule=rule, tone=Tone.DETAIL if game.space.mapped else Tone.DICE
    )


def _turn_on_spot(game: Game, offer: Offer) -> None:
    rider = offer.figure
    game.part(Horses).dice[rider.name] = 0
    if not _choose_and_make_turn(game, rider, game.options(Options).standing_turn, None, Tone.STORY):
        game.say("{who} holds the horse still.", rider, rule=RULE)


def _choose_and_make_turn(
    game: Game, rider: Figure, most: int, goal: Point | None, tone: Tone = Tone.SEQUEL
) -> bool:
    """Let the rider turn by up to `most` degrees, and return whether he turned.

    At a real table the player turns the miniature, and the rider counts as having turned.
    """
    if not most:
        return False
    if not game.space.mapped:
        game.say("{who} may turn up to {most} degrees.", rider, rule=RULE, tone=tone, most=most)
        return True
    turns = _turn_labels(game, rider, most, goal)
    options = [RideOption(STEER, label, rider, degrees, goal=goal) for degrees, label in turns.items()]
    degrees = game.choose(rider.side, f"Which way does {rider} turn?", options).value
    if degrees:
        game.space.face(rider, rider.facing + degrees)
        way = "right" if degrees > 0 else "left"
        verb = "wheels" if abs(degrees) >= 45 else "bears"
        game.say("{who} {verb} {way}.", rider, rule=RULE, tone=tone, verb=verb, way=way)
    return bool(degrees)


def _turn_labels(game: Game, rider: Figure, most: int, goal: Point | None) -> dict[int, str]:
    """Return the labels of the turns to offer, keyed by degrees to the right."""
    space, turns = game.space, {0: "Keep straight on"}
    enemies = space.within(rider, math.inf, game.enemies(rider))
    places: list[Place] = [*enemies[:_MAX_ENEMIES_TO_HEAD_FOR], *([goal] if goal else [])]
    for place in places:
        degrees = round(degrees_between(rider.facing, space.bearing(rider, place)))
        if abs(degrees) <= most:
            turns.setdefault(degrees, "Head for the chosen point" if place is goal else f"Head for {place}")
    for degrees in (*range(_TURN_STEP_DEGREES, most, _TURN_STEP_DEGREES), most):
        turns.setdefault(-degrees, f"Left {degrees} degrees")
        turns.setdefault(degrees, f"Right {degrees} degrees")
    return turns


def _flee(game: Game, offer: Offer) -> None:
    rider, space = offer.figure, game.space
    if space.mapped:
        runs = {
            float(bearing): space.run(rider, _BEYOND_ANY_TABLE_INCHES, bearing)
            for bearing in range(0, 360, _TURN_STEP_DEGREES)
        }
        way_out = min(
            runs,
            key=lambda b: runs[b].length if runs[b].leaves else 2 * _BEYOND_ANY_TABLE_INCHES - runs[b].length,
        )
        space.face(rider, way_out)
    game.say("{who} wheels about, and makes for the table's edge.", rider, rule="CO-25")
    _ride_legs(game, Ride(rider, RULE, "gallops", flees=True))


@hookimpl
def each_turn(game: Game, figure: Figure) -> bool | None:
    if BOLTING not in figure.conditions:
        return None
    inches = sum(
        _roll_leg_dice(
            game, figure, _max_dice_for_leg(game, figure, game.options(Options).bolt_dice), LOST_CONTROL_RULE
        )
    )
    game.say("The horse runs away with {name}.", figure, rule=LOST_CONTROL_RULE)
    gallop(game, Ride(figure, LOST_CONTROL_RULE, "is carried", bolts=True), inches)
    if BOLTING in figure.conditions:
        if roll_for_control(game, figure, "of the runaway"):
            game.say("{who} gets the horse in hand.", figure, rule=LOST_CONTROL_RULE, tone=Tone.VERDICT)
            game.clear(figure, BOLTING, because=LOST_CONTROL_RULE)
        else:
            game.say("{who} cannot hold it.", figure, rule=LOST_CONTROL_RULE, tone=Tone.VERDICT)
    return True
