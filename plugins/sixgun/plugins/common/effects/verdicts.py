"""Effects on the game as a whole: its points, its ending, its house rules and its story."""

from collections.abc import Iterator

from attrs import evolve

from sixgun.core import Effect, Figure, InputError, Moment, Vocabulary, look_up, normalise, structure

from .values import Names, read_sides


@Effect("scores {} for its side")
def points(moment: Moment, figure: Figure, value: int) -> None:
    """Give the figure's side points. They decide a game that a rule or the round limit ends."""
    scores = moment.game.state.points
    if moment.quiet:
        scores[figure.side] = scores.get(figure.side, 0) + value
    else:
        moment.game.award(figure.side, value, figure, moment.told)


@Effect("the game is won by {}", read_sides)
def win(moment: Moment, value: Names) -> Iterator[None]:
    """End the game in a win for this side, or these."""
    if not (winners := [side for side in moment.game.sides if normalise(side) in value]):
        raise InputError("there is no such side")
    yield
    moment.game.declare_winner(winners, moment.rule or "")


@Effect("the game ends")
def end(moment: Moment, value: bool) -> None:
    """End the game. The side with the most points wins, and otherwise it is a draw."""
    moment.game.state.called_off = moment.rule or "a table says so"


def _read_rule(value: object, words: Vocabulary) -> str:
    """Read the name of a house rule, which a file may define further on, or be played `without`."""
    rules = words.rules
    known = [*rules.house_rules, *(item.name for item in rules.mix.items)]
    dropped = [name for layer in rules.mix.layers for name in layer.changes.without]
    return look_up("house rule", structure(str, value), [*known, *dropped])


def _switch(moment: Moment, rule: str, off: bool) -> Iterator[None]:
    game, how = moment.game, "off" if off else "on"
    name, switched_off = look_up("house rule", rule, game.rules.house_rules), game.state.switched_off
    if (name in switched_off) == off and not moment.ruled:
        raise InputError(f"that rule is {how} already")
    yield
    switched_off[:] = [each for each in switched_off if each != name] + [name] * off
    if not moment.ruled:
        told = tuple(
            filter(game.rules.house_rules[name].known_to, game.sides if moment.told is None else moment.told)
        )
        evolve(moment, told=told).say("The rule {title} is switched {how}.", title=name, how=how)


@Effect("the rule {} is switched off", _read_rule)
def switch_off(moment: Moment, value: str) -> Iterator[None]:
    """Switch off the house rule or objective of this name."""
    yield from _switch(moment, value, off=True)


@Effect("the rule {} is switched on", _read_rule)
def switch_on(moment: Moment, value: str) -> Iterator[None]:
    """Switch on again the house rule or objective of this name."""
    yield from _switch(moment, value, off=False)


@Effect('the game master says "{}"')
def say(moment: Moment, value: str) -> None:
    """Add this text to the narration."""
    moment.tell(value)


ALL = (points, win, end, switch_off, switch_on, say)
