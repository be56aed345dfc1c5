"""The lasting effects of wounds: lost limbs and movement, and penalties on rolls."""

from attrs import astuple

from sixgun.core import Figure, Game, Harmed, Roll, Severity, Tone, Wound, hookimpl, on

from .numbers import LOCATIONS, Options, parse_cell

_ARMS = ("right arm", "left arm")


def _abilities_lost(location: str | None, severity: Severity) -> tuple[str, ...]:
    """Return the keys that harm of this severity, in this location, adds to `Figure.cannot`."""
    serious = severity is Severity.SERIOUS
    if serious and location in _ARMS:
        return (location,)
    if (severity.wounds and location == "belly") or (serious and location == "legs"):
        return ("move", "turn")
    return ()


@hookimpl
def wound_locations(game: Game) -> dict[str, list[str]]:
    """Return the `Figure.cannot` keys that a shot or a blow can cause in each location of the chart."""
    options = game.options(Options)
    blows = [result for row in astuple(options.blows) for result in row]
    costs = {}
    for location, shots in zip(LOCATIONS, astuple(options.chart), strict=True):
        results = [*shots, *blows]
        lost = [key for result in results for key in _abilities_lost(location, parse_cell(result).severity)]
        costs[str(location)] = list(dict.fromkeys(lost))
    return costs


@on(Harmed)
def apply_lost_abilities(game: Game, event: Harmed) -> None:
    _take_abilities(game, event.figure, event.harm.location, event.harm.severity)


@hookimpl
def apply_wound(game: Game, figure: Figure, wound: Wound) -> bool:
    if figure.human:
        _take_abilities(game, figure, wound.location, wound.severity)
    return True


def _take_abilities(game: Game, figure: Figure, location: str | None, severity: Severity) -> None:
    if new := [key for key in _abilities_lost(location, severity) if key not in figure.cannot]:
        figure.cannot.update(dict.fromkeys(new, "NN-42"))
        if location in _ARMS:
            words = "{who} loses the use of that arm."
        else:
            words = "{who} is crippled, and can neither move nor turn."
        game.say(words, figure, rule="NN-42", tone=Tone.SEQUEL)


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    figure = roll.figure
    if not figure.wounds:
        return
    options = game.options(Options)
    flesh = [wound.location for wound in figure.wounds if wound.severity is Severity.LIGHT]
    if roll.name == "move":
        _add_wound_penalties(
            roll, flesh.count("legs"), options.flesh_wound_move, options.serious_wound_move, "NN-42"
        )
    elif roll.name == "shoot":
        arms = figure.arms
        firing = arms[-1:] if "second-gun" in roll.tags else arms[:1]
        hindering = sum(location == "head" or location in firing for location in flesh)
        _add_wound_penalties(roll, hindering, options.flesh_wound, options.serious_wound, "NN-43")
    elif roll.name in ("fight", "defend", "draw"):
        _add_wound_penalties(roll, len(flesh), options.flesh_wound, options.serious_wound, "NN-43")


def _add_wound_penalties(roll: Roll, flesh: int, each_flesh: int, each_serious: int, rule: str) -> None:
    serious = roll.figure.count(Severity.SERIOUS)
    roll.add("flesh wounds" if flesh > 1 else "flesh wound", flesh * each_flesh, rule, "light-wound")
    roll.add(
        "serious wounds" if serious > 1 else "serious wound", serious * each_serious, rule, "serious-wound"
    )
