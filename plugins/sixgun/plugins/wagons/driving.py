"""A driver's move: a turn, a roll of the dice, and a straight run with whatever it meets."""

from collections.abc import Callable, Iterator

from sixgun.core import (
    Figure,
    Game,
    Kind,
    Modifier,
    Offer,
    Option,
    Route,
    Tone,
    Turn,
    hookimpl,
)
from sixgun.plugins.mounted import trample

from .aboard import CARRIED_TAG
from .control import RUNAWAY_RULE, keep_control, roll_to_overturn
from .numbers import Options
from .state import TEAM_INCHES, Wagon, fit_driver, wagon_of

RULE = "WG-3"
DRIVE = "drive"
"""The name of the offer."""
STEER, WHIP = "drive-turn", "drive-dice"
"""The names of the options within a drive. Their values are degrees to the right, and a number of dice."""
MOVE_TAGS = (CARRIED_TAG, "rationed")

_TURN_STEP_DEGREES = 15
_LEAST_INCHES = 0.1


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    driver, wagon = turn.figure, wagon_of(game, turn.figure)
    if wagon and turn.wants(Kind.MOVE) and not wagon.runaway and fit_driver(wagon, [driver]):
        yield Offer(
            DRIVE,
            f"Drive {wagon}",
            value=wagon.name,
            figure=driver,
            kind=Kind.MOVE,
            perform=_drive,
            rule=RULE,
            tags=MOVE_TAGS,
            once_a_round=True,
        )


def _drive(game: Game, offer: Offer) -> None:
    driver, wagon = offer.figure, wagon_of(game, offer.figure)
    assert wagon
    turned = _steer(game, wagon, driver)
    dice = _choose_dice(game, driver, turned)
    if not dice:
        wagon.halt()
        game.say("{who} holds the team in.", driver, rule=RULE)
        return
    cornering = turned and dice > game.options(Options).cornering_dice
    if not cornering or keep_control(game, wagon, driver, "on the turn"):
        roll_on(game, wagon, driver, dice)


def _steer(game: Game, wagon: Wagon, driver: Figure) -> bool:
    """Let the driver turn the wagon, and return whether he did. At a real table the player turns it."""
    most, prop = game.options(Options).turn, game.state.props[wagon.name]
    turns = {0: "Keep straight on"}
    if most and game.space.mapped:
        for degrees in (*range(_TURN_STEP_DEGREES, most, _TURN_STEP_DEGREES), most):
            turns |= {-degrees: f"Left {degrees} degrees", degrees: f"Right {degrees} degrees"}
    elif most:
        turns[most] = f"Turn it, up to {most} degrees"
    options = [Option(STEER, label, driver, degrees) for degrees, label in turns.items()]
    if degrees := game.choose(driver.side, f"Which way does {driver} turn {wagon}?", options).value:
        game.space.face(prop, prop.facing + degrees)
        way = "round" if not game.space.mapped else "right" if degrees > 0 else "left"
        game.say("{who} swings {wagon} {way}.", driver, rule=RULE, wagon=wagon, way=way)
    return bool(degrees)


class DiceOption(Option):
    """The option of rolling `value` dice. `risky` says that they call for a control roll."""

    risky = False


def _choose_dice(game: Game, driver: Figure, turned: bool) -> int:
    numbers, options = game.options(Options), []
    for count in range(numbers.dice, -1, -1):
        option = DiceOption(
            WHIP, {0: "Stand", 1: "Roll 1 die"}.get(count, f"Roll {count} dice"), driver, count
        )
        if turned and count > numbers.cornering_dice:
            option.risky, option.label = True, f"{option.label}, and for control"
        options.append(option)
    dice: int = game.choose(driver.side, f"How many dice does {driver} roll?", options).value
    return dice


def stretch(route: Route, team: float, matters: Callable[[Figure], bool]) -> tuple[float, Figure | None]:
    """Return how far a wagon gets along a run, with `team` inches of horses ahead of it, and whom they meet.

    That is the first figure in their path who `matters`, if there is one.
    """
    for meeting in route.meets:
        if meeting.figure and meeting.in_path and matters(meeting.figure):
            return max(0.0, meeting.along - team), meeting.figure
    return max(0.0, route.length - team), None


def roll_on(game: Game, wagon: Wagon, lead: Figure, dice: int, *, coasts: bool = False) -> None:
    """Roll `dice`, and move the wagon that far. `lead` is its driver, or else anyone aboard.

    A wagon that `coasts` stops short of whatever is in its way.
    """
    space, prop, runaway = game.space, game.state.props[wagon.name], wagon.runaway
    rule, team = RUNAWAY_RULE if runaway else RULE, TEAM_INCHES * space.mapped
    roll = game.prepare("drive", lead, Modifier("drive", dice, None, ("base",)))
    tone = Tone.DETAIL if space.mapped else Tone.DICE
    left = float(sum(game.throw(roll, max(1, roll.steps), rule=rule, tone=tone)))
    met: list[Figure] = []

    def is_in_the_way(other: Figure) -> bool:
        unwarned = runaway or game.hostile(lead, other) or game.concealed(other, lead.side)
        return other.awake and unwarned and other not in met

    while left >= _LEAST_INCHES:
        route = space.run(prop, left + team)
        inches, other = stretch(route, team, is_in_the_way)
        if not space.mapped and route.meets and not route.blocked:  # it tells of one figure at a time
            inches = max(route.meets[0].along, _LEAST_INCHES)
        left -= inches
        verb = "is carried" if runaway or coasts else f"drives {wagon}"
        if not _advance(game, wagon, lead, inches, rule, verb):
            return
        if other and not (coasts or other.large or game.concealed(other, lead.side)):
            met.append(other)
            game.say("The team bears down on {name}.", other, rule=RULE, driver=lead)
            trample(game, lead, other)
            if not (runaway or keep_control(game, wagon, lead, "after trampling")):
                return
        elif other or route.blocked:
            _stop(
                game, wagon, lead, other or _what_blocks(route), gently=coasts or (route.leaves and not other)
            )
            return
        elif space.mapped:
            return


def _advance(game: Game, wagon: Wagon, lead: Figure, inches: float, rule: str, verb: str) -> bool:
    """Move the wagon `inches` straight ahead, and return whether it can go on as it was."""
    wagon.rolling = True
    if inches < _LEAST_INCHES:
        return True
    runaway, route = wagon.runaway, game.space.run(game.state.props[wagon.name], inches)
    wagon.moved_in = game.state.round
    forced = runaway or not fit_driver(wagon, [lead])
    arrived = game.move(lead, route, rule=rule, verb=verb, forced=forced, carried=True)
    return arrived and wagon_of(game, lead) is wagon and wagon.rolling and wagon.runaway == runaway


def _what_blocks(route: Route) -> str:
    terrain = route.meets[-1].terrain if route.meets else None
    return terrain.called if terrain and not route.leaves else "the table's edge"


def _stop(game: Game, wagon: Wagon, lead: Figure, at: Figure | str, gently: bool) -> None:
    runaway = wagon.runaway
    wagon.halt()
    words = "The team pulls up short of {at}." if gently else "The team runs into {at}."
    game.say(words, lead, rule=RULE, tone=Tone.SEQUEL, at=at)
    if runaway and not gently:
        roll_to_overturn(game, wagon, lead, RUNAWAY_RULE)
    elif not gently:
        keep_control(game, wagon, lead, "after the collision")
