"""Scatter and bounces: the rolls that decide where a thrown stick comes to rest."""

from typing import NamedTuple

from sixgun.core import COMPASS, Figure, Game, Marker, Tone, listing

from .numbers import Options

_D6_TABLE_DEGREES_BY_FACE = (270.0, 90.0, 0.0, 180.0)
_D6_TABLE_BULLSEYE_FACES = 2
_DIRECTION_WORDS_BY_HOUR = {0: "straight on", 3: "to the right", 6: "back", 9: "to the left"}


class Flight(NamedTuple):
    """A stick in the air. `forward` is the bearing of the throw, and `share` multiplies scatter distances."""

    stick: Marker
    thrower: Figure
    forward: float
    share: float = 1.0


class ScatterRoll(NamedTuple):
    """The result of a scatter roll. `turn` is in degrees clockwise from the line of the throw."""

    inches: int = 0
    turn: float = 0.0
    bounces: bool = False


def scatter(game: Game, flight: Flight) -> None:
    """Roll for where a thrown stick goes after it lands, move the stick there, and narrate the result."""
    skid = _roll_scatter(game, flight.thrower)
    if skid.bounces:
        bounce(game, flight)
    elif skid.inches:
        slide_stick(game, flight, skid.turn, skid.inches * flight.share, "skitters", "DY-4")
    else:
        game.say("It stops where it drops.", flight.thrower, rule="DY-4", tone=Tone.SEQUEL)


def bounce(game: Game, flight: Flight) -> None:
    """Scatter the stick again for each of its bounces, stopping early if another bounce is rolled."""
    game.say("It bounces!", flight.thrower, rule="DY-5", tone=Tone.SEQUEL)
    for _ in range(game.options(Options).bounces):
        skid = _roll_scatter(game, flight.thrower)
        if skid.bounces:
            game.say("It stops dead.", flight.thrower, rule="DY-5", tone=Tone.SEQUEL)
            return
        if skid.inches:
            slide_stick(game, flight, skid.turn, skid.inches * flight.share, "hops", "DY-5")
        else:
            game.say("It hops on the spot.", flight.thrower, rule="DY-5", tone=Tone.SEQUEL)


def slide_stick(game: Game, flight: Flight, turn: float, inches: float, verb: str, rule: str) -> None:
    """Move the stick `inches` at `turn` degrees from the line of the throw, and narrate that with `verb`."""
    bearing = flight.forward + turn
    whole_way = game.space.slide(flight.stick, bearing, inches)
    if game.space.mapped:
        way = COMPASS[int((bearing + 22.5) % 360 // 45)]
    else:
        hour = round(turn / 30) % 12
        way = _DIRECTION_WORDS_BY_HOUR.get(hour, f"toward {hour} o'clock") + f", as {flight.thrower} sees it"
    words = "It {verb} {far:length} {way}." if whole_way else "It {verb} {way}, and can go no farther."
    game.say(words, flight.thrower, rule=rule, tone=Tone.SEQUEL, verb=verb, far=inches, way=way)


def is_bullseye(game: Game, face: int) -> bool:
    """Return whether `face` of the scatter die is a bullseye, which means that the throw is on target."""
    options = game.options(Options)
    faces = {"home-made": options.home_made_bullseyes, "d6-table": _D6_TABLE_BULLSEYE_FACES}
    return face > 6 - faces.get(options.scatter, options.bullseyes)


def roll_scatter_die(game: Game, thrower: Figure) -> int:
    """Roll the scatter die as a d6. A real table is first told which faces stand for a bullseye."""
    if not game.space.mapped and (faces := [str(face) for face in range(1, 7) if is_bullseye(game, face)]):
        words = "On the scatter die, a bullseye is {faces}, and any other number is an arrow."
        game.say(words, thrower, tone=Tone.SEQUEL, faces=listing(faces, "or"))
    return game.d6("the scatter die", thrower, "DY-6")


def scatter_direction(game: Game, thrower: Figure, face: int) -> float:
    """Return the direction for a face of the scatter die, in degrees clockwise from the line of the throw."""
    return (
        _D6_TABLE_DEGREES_BY_FACE[face - 1]
        if game.options(Options).scatter == "d6-table"
        else _random_direction(game, thrower)
    )


def _random_direction(game: Game, thrower: Figure) -> float:
    """Roll a direction in degrees: to the hour of a clock at a real table, and to five degrees on a map."""
    (hour,) = game.dice("the arrow, by the clock", 1, 12, figure=thrower)
    degrees = 30.0 * hour
    if game.space.mapped:
        degrees += 5.0 * (game.d6("the arrow, more finely", thrower) - 3.5)
    return degrees


def distance_dice_label(game: Game, what: str) -> str:
    """Return the label for dice whose pips are inches, naming the scale if the game uses other units."""
    rules = game.rules
    as_written = rules.units == "inches" and rules.scale == 1
    return f"inches of {what}" if as_written else f"{what}, at {rules.length(1)} a pip"


def _roll_scatter(game: Game, thrower: Figure) -> ScatterRoll:
    options = game.options(Options)
    if options.scatter == "two-dice":
        red, black = game.dice("scatter, red and black", 2, figure=thrower, rule="DY-6")
        if red == black == 6:
            return ScatterRoll(bounces=True)
        inches = red + black if options.two_dice == "sum" else abs(red - black)
        return ScatterRoll(inches, _random_direction(game, thrower)) if inches else ScatterRoll()
    face = roll_scatter_die(game, thrower)
    inches = game.d6(distance_dice_label(game, "scatter"), thrower)
    return (
        ScatterRoll(bounces=inches == 6)
        if is_bullseye(game, face)
        else ScatterRoll(inches, scatter_direction(game, thrower, face))
    )
