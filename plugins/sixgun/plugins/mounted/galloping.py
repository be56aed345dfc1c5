"""One leg (a straight stretch) of a ride, with its jumps, collisions, trampling and rescues."""

from attrs import Factory, define, evolve

from sixgun.core import (
    FLED,
    KNOCKED_DOWN,
    Figure,
    Game,
    Hit,
    Kind,
    Meeting,
    Modifier,
    Offer,
    Option,
    Point,
    Route,
    Sight,
    Situation,
    Terrain,
    Tone,
    hookimpl,
)

from .control import make_queued_control_rolls, roll_for_control, roll_to_keep_control
from .numbers import Options
from .state import BOLTING, MOUNTED, Horses, passenger_of

RULE, TERRAIN_RULE = "MO-6", "MO-7"
TRAMPLE, STRIKE, RESCUE, PULL_UP, RIDE_ON = "trample", "passing-blow", "rescue", "pull-up", "ride-on"
"""The names of a rider's options on coming up to another figure."""

_MIN_MOVE_INCHES = 0.1
_SAME_JUMP_INCHES = 2.0
"""An obstacle that is met again within this distance is part of the jump just made."""


@define
class Ride:
    """A ride, a flight or a bolt in progress. It ends within one step of the game, so it is never saved."""

    rider: Figure
    rule: str
    verb: str
    """The verb that narrates the next stretch of movement, such as `rides`."""
    goal: Point | None = None
    """The point that the rider chose to head for, if any."""
    bolts: bool = False
    flees: bool = False
    halted: bool = False
    """Whether something has stopped the horse. The rider may still be in control."""
    struck: bool = False
    """Whether the rider has made his one passing blow."""
    inches_left: float = 0.0
    """The distance still to go in the current leg."""
    attacked: list[Figure] = Factory(list)
    """The figures that the rider has trampled or struck during this ride."""


def is_still_riding(game: Game, ride: Ride) -> bool:
    """Return whether the ride can go on: the rider is mounted, and is in control unless the horse bolts."""
    rider = ride.rider
    if MOUNTED not in rider.conditions:
        return False
    return ride.bolts or (rider.able and rider.name in game.part(Horses).under_way)


def gallop(game: Game, ride: Ride, inches: float) -> None:
    """Move the horse `inches` straight ahead, resolving each figure and obstacle that it meets."""
    rider, ride.inches_left = ride.rider, inches
    met: list[Figure] = []
    jumped: Terrain | None = None
    while not ride.halted and is_still_riding(game, ride):
        route = short_of_wagons(game.space.run(rider, ride.inches_left), rider, game.options(Options))
        meeting = next((m for m in route.meets if _needs_resolving(game, ride, m, met, jumped)), None)
        if meeting is None and route.meets and not game.space.mapped:
            _move_ahead(game, ride, max(route.meets[0].along, _MIN_MOVE_INCHES))
        elif meeting is None:
            _finish_leg(game, ride, route)
            return
        elif meeting.figure:
            met.append(meeting.figure)
            _resolve_meeting(game, ride, meeting, meeting.figure)
        elif jumped := meeting.terrain:
            _jump(game, ride, jumped, min(meeting.along + rider.radius, route.length))
        if ride.inches_left < _MIN_MOVE_INCHES:
            return


def short_of_wagons(route: Route, rider: Figure, options: Options) -> Route:
    """Return a run as blocked at the first wagon that the horse cannot jump. Its `points` are dropped."""
    wagons = (m for m in route.meets if m.terrain and m.terrain.kind.is_a("wagon"))
    if options.jumps_wagons or not (wagon := next(wagons, None)):
        return route
    length = max(0.0, wagon.along - rider.radius) if route.points else wagon.along
    meets = tuple(m for m in route.meets if m.along < length)
    return evolve(route, length=length, points=(), arrives=False, blocked=True, leaves=False, meets=meets)


def _needs_resolving(
    game: Game, ride: Ride, meeting: Meeting, met: list[Figure], jumped: Terrain | None
) -> bool:
    """Return whether a meeting needs resolving, given the figures `met` and the obstacle last `jumped`."""
    other, mapped = meeting.figure, game.space.mapped
    if other is None:
        return not (mapped and meeting.terrain == jumped and meeting.along < _SAME_JUMP_INCHES)
    if other in met or not other.present or other.carried_by:
        return False
    return not (mapped and game.space.going(other) == "indoors")


def _move_ahead(game: Game, ride: Ride, inches: float) -> bool:
    """Move ahead by `inches`, or as far as there is room to stand. Return whether the ride can go on."""
    rider, space = ride.rider, game.space
    ride.inches_left -= inches
    route = space.run(rider, inches)
    while route.points and inches >= _MIN_MOVE_INCHES and not space.fits(rider, route.points[-1]):
        inches -= _MIN_MOVE_INCHES
        route = space.run(rider, max(0.0, inches))
    if route.length >= _MIN_MOVE_INCHES:
        if not game.move(
            rider, route, rule=ride.rule, verb=ride.verb, forced=ride.bolts, turns=False, carried=True
        ):
            game.part(Horses).end_ride(rider)
            ride.halted = True
        ride.verb = "is carried on" if ride.bolts else "rides on"
    return is_still_riding(game, ride) and not ride.halted


def _finish_leg(game: Game, ride: Ride, route: Route) -> None:
    """Ride the rest of a leg that meets nothing more, and resolve a wall or the table's edge at its end."""
    if not (_move_ahead(game, ride, route.length) and route.blocked):
        return
    if not route.leaves:
        _collide(game, ride, "The horse finds its way blocked, and crashes to a halt.")
    elif ride.flees:
        game.impose(ride.rider, FLED, because=ride.rule)
    else:
        ride.halted = True
        game.say("The horse stops at the table's edge.", ride.rider, rule=TERRAIN_RULE, tone=Tone.SEQUEL)
        game.clear(ride.rider, BOLTING, because=TERRAIN_RULE)


def _collide(game: Game, ride: Ride, words: str, other: Figure | None = None) -> None:
    ride.halted = True
    game.say(words, ride.rider, rule=TERRAIN_RULE, tone=Tone.SEQUEL, other=other)
    roll_to_keep_control(game, ride.rider, "after the collision")


def _jump(game: Game, ride: Ride, obstacle: Terrain, lands: float) -> None:
    if _move_ahead(game, ride, max(lands, _MIN_MOVE_INCHES)):
        game.say(
            "The horse jumps {what}.", ride.rider, rule=TERRAIN_RULE, tone=Tone.SEQUEL, what=obstacle.called
        )
        roll_to_keep_control(game, ride.rider, "after the jump")


def _resolve_meeting(game: Game, ride: Ride, meeting: Meeting, other: Figure) -> None:
    """Resolve the horse's coming up to `other`: a collision, or the rider's choice of what to do."""
    rider = ride.rider
    in_the_way = meeting.in_path and (ride.bolts or game.hostile(rider, other))
    unseen = game.concealed(other, rider.side)
    if (unseen and meeting.in_path) or (in_the_way and other.large):
        if _move_ahead(game, ride, meeting.along):
            _collide(game, ride, "The horse runs into {other}.", other)
        return
    options = [] if unseen or other in ride.attacked else _meeting_options(game, ride, other, in_the_way)
    prompt = f"{rider} comes up with {other}. What now?"
    chosen = game.choose(rider.side, prompt, options).name if options else RIDE_ON
    if chosen == RIDE_ON and not game.space.mapped:  # a real table reports only the next meeting
        _move_ahead(game, ride, max(meeting.along, _MIN_MOVE_INCHES))
    if chosen == RIDE_ON or not _move_ahead(game, ride, meeting.along) or not other.present:
        return
    if chosen == PULL_UP:
        ride.halted = True
        game.say("{who} pulls up short of {other}.", rider, rule=RULE, tone=Tone.SEQUEL, other=other)
    else:
        {TRAMPLE: _trample, STRIKE: _strike_passing_blow, RESCUE: _rescue}[chosen](game, ride, other)


def _meeting_options(game: Game, ride: Ride, other: Figure, in_the_way: bool) -> list[Option]:
    rider = ride.rider
    trample = Option(TRAMPLE, f"Trample {other}", rider, other)
    ride_on = Option(RIDE_ON, "Ride on", rider)
    if ride.bolts or ride.flees:
        return [trample] if in_the_way and other.awake else []
    if not game.hostile(rider, other):
        room = other.human and not other.large and not passenger_of(rider, game.figures.values())
        friend = other.side == rider.side or other.side in game.sides[rider.side].allies
        return [ride_on, Option(RESCUE, f"Take {other} up", rider, other)] if room and friend else []
    if not other.awake:
        return []
    blows = [] if ride.struck else [Option(STRIKE, f"Strike a passing blow at {other}", rider, other)]
    if in_the_way:
        return [trample, *blows, Option(PULL_UP, "Pull up short", rider)]
    return [ride_on, *blows]


def _trample(game: Game, ride: Ride, other: Figure) -> None:
    ride.attacked.append(other)
    game.part(Horses).note_attack(game, ride.rider)
    game.say("The horse bears down on {name}.", other, rule=RULE, rider=ride.rider)
    trample(game, ride.rider, other)
    roll_to_keep_control(game, ride.rider, "after trampling")


def trample(game: Game, rider: Figure, other: Figure) -> None:
    """Have `other` dodge the horse of `rider`, or else be hit and knocked down (MO-6).

    The caller narrates the approach, and has `rider`, who need not be mounted, roll for control afterwards.
    """
    options = game.options(Options)
    game.state.first_shot = True
    if other.able and "move" not in other.cannot and game.d6("dodging", other, RULE) >= options.dodges:
        game.say("{who} jumps clear.", other, rule=RULE, tone=Tone.SEQUEL)
    else:
        game.inflict([Hit(other, "trample", rider, power=options.trample_power, called="A hoof")])
        if other.awake and other.human:  # an animal falls only if its harm knocks it down
            game.impose(other, KNOCKED_DOWN, because=RULE)


def passing_blows(game: Game, rider: Figure, targets: list[Figure] | None) -> list[Offer]:
    """Return the blows that a rider could strike in passing at `targets`, or with None at any enemy."""
    blows = game.offers(rider, only=Kind.FIGHT, targets=targets, free=True)
    for blow in blows:
        if blow.attack:
            blow.attack.modifiers += (Modifier("passing blow", game.options(Options).passing_blow, RULE),)
    return [blow for blow in blows if blow.attack]


def _strike_passing_blow(game: Game, ride: Ride, other: Figure) -> None:
    rider, horses = ride.rider, game.part(Horses)
    ride.struck = True
    ride.attacked.append(other)
    outer, horses.passing = horses.passing, [rider.name, other.name]
    if not game.follow_up(f"How does {rider} strike?", passing_blows(game, rider, [other]), None):
        game.say("{who} cannot get at {other}.", rider, rule=RULE, tone=Tone.SEQUEL, other=other)
    horses.passing = outer
    make_queued_control_rolls(game)


@hookimpl
def adjust_situation(game: Game, attacker: Figure, target: Figure, situation: Situation) -> None:
    """Treat the rider and the target of a passing blow as being in contact."""
    if not (attacker.large or target.large) or situation.sight is Sight.BLOCKED:
        return
    passing = game.part(Horses).passing
    if attacker.name in passing and target.name in passing:
        situation.contact, situation.sight = True, Sight.CLEAR


def _rescue(game: Game, ride: Ride, friend: Figure) -> None:
    """Have the rider roll for control, and on a pass take `friend` onto the horse as a passenger."""
    rider = ride.rider
    game.say("{who} leans down for {friend}.", rider, rule=RULE, friend=friend)
    if not roll_for_control(game, rider, "for the rescue"):
        game.say("{who} misses {his} hold.", rider, rule=RULE, tone=Tone.VERDICT)
        return
    game.say("{name} is hauled up behind.", friend, rule=RULE, tone=Tone.VERDICT)
    friend.carried_by = rider.name
    game.space.set_down(friend, rider)
    game.clear(friend, KNOCKED_DOWN, because=RULE, words="")
