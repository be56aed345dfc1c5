"""What wounds cost a figure: limbs, and dice."""

from sixgun.core import Figure, Game, Harmed, Roll, Severity, Tone, hookimpl, on

from .numbers import Options

_ARMS = ("right arm", "left arm")


@on(Harmed)
def a_wound_disables(game: Game, event: Harmed) -> None:
    figure, harm = event.figure, event.harm
    if not harm.severity.wounds:
        return
    serious, location = harm.severity is Severity.SERIOUS, harm.location
    if serious and location in _ARMS:
        _lose(game, figure, "{who} loses the use of that arm.", location)
    elif location == "belly" or (serious and location == "legs"):
        _lose(game, figure, "{who} is crippled, and can neither move nor turn.", "move", "turn")


def _lose(game: Game, figure: Figure, words: str, *lost: str) -> None:
    if new := [what for what in lost if what not in figure.cannot]:
        figure.cannot.update(dict.fromkeys(new, "NN-42"))
        game.say(words, figure, rule="NN-42", tone=Tone.SEQUEL)


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    figure = roll.figure
    if not figure.wounds:
        return
    options = game.options(Options)
    flesh = [wound.location for wound in figure.wounds if wound.severity is Severity.LIGHT]
    if roll.name == "move":
        _penalise(roll, flesh.count("legs"), options.flesh_wound_move, options.serious_wound_move, "NN-42")
    elif roll.name == "shoot":
        arms = figure.arms
        firing = arms[-1:] if "second-gun" in roll.tags else arms[:1]
        telling = sum(location == "head" or location in firing for location in flesh)
        _penalise(roll, telling, options.flesh_wound, options.serious_wound, "NN-43")
    elif roll.name in ("fight", "defend", "draw"):
        _penalise(roll, len(flesh), options.flesh_wound, options.serious_wound, "NN-43")


def _penalise(roll: Roll, flesh: int, each_flesh: int, each_serious: int, rule: str) -> None:
    serious = roll.figure.count(Severity.SERIOUS)
    roll.add("flesh wounds" if flesh > 1 else "flesh wound", flesh * each_flesh, rule, "light-wound")
    roll.add(
        "serious wounds" if serious > 1 else "serious wound", serious * each_serious, rule, "serious-wound"
    )
