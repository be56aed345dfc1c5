"""Effects on who fights for whom, and on who makes a figure's decisions."""

from collections.abc import Iterator

from sixgun.core import (
    Effect,
    Figure,
    Game,
    InputError,
    Moment,
    Side,
    Vocabulary,
    listing,
    normalise,
    structure,
)

from ..state import CommonState, state_of
from .values import Named, Names, find_side, read_named, read_sides, report, require_present

_OWN_SIDE = "own-side"
"""The value of `controller` that hands a figure back."""


@Effect(
    lambda named: f"goes over to {named}" + "'s side" * bool(named.role),
    lambda value, words: read_named("side", value, words),
)
def side(moment: Moment, figure: Figure, value: Named) -> Iterator[None]:
    """Move the figure to this side, or to that of the `figure`, `attacker` or `target`."""
    require_present(figure)
    game, name, state = moment.game, find_side(moment, value), state_of(moment.game)
    if not (figure.actor and (figure.counts or figure.human)) or game.sides[name].unplayed:
        raise InputError(
            "only a figure with turns of its own can change sides, and only to one that is played"
        )
    if state.own_side(figure) == name and not moment.ruled:
        raise InputError(f"{figure} is on that side already")
    yield
    figure.side = name
    state.controllers.pop(figure.name, None)
    state.lent.pop(figure.name, None)
    report(moment, "{who} goes over to {side}.", figure, side=name)


def _read_controller(value: object, words: Vocabulary) -> Named:
    scenario, name = words.rules.scenario, structure(str, value)
    players = [figure.player or "" for _, _, figure in (scenario.figures() if scenario else ())]
    if normalise(name) in (_OWN_SIDE, *map(normalise, filter(None, players))):
        return Named(name)
    return read_named("side", name, words)


def _controller_phrase(named: Named) -> str:
    if normalise(named.text) == _OWN_SIDE:
        return "is run by its own side"
    return f"is run by {named}" + "'s side" * bool(named.role)


@Effect(_controller_phrase, _read_controller)
def controller(moment: Moment, figure: Figure, value: Named) -> Iterator[None]:
    """Have a side (named as for `side`) or a `player` take the figure's turns, or again its `own side`."""
    require_present(figure)
    game, state = moment.game, moment.game.part(CommonState)
    own = state.own_side(figure)
    name, player = (own, None) if normalise(value.text) == _OWN_SIDE else _find_controller(moment, value)
    if not figure.actor or game.sides[name].unplayed:
        raise InputError("only a figure with turns of its own can be run, and only by a side that is played")
    if state.controllers.get(figure.name, own) == name and player in (None, figure.player):
        raise InputError(f"{player or name} runs {figure} already")
    yield
    state.controllers.pop(figure.name, None)
    if name == own:
        figure.player = player or figure.player
    else:
        state.controllers[figure.name] = name
    report(moment, "{who} is now run by {runner}.", figure, runner=player or name)


def _find_controller(moment: Moment, named: Named) -> tuple[str, str | None]:
    """Return the side that a name means, and the player too if it is a player's name."""
    scenario = moment.game.rules.scenario
    for spec in scenario.sides if scenario else ():
        for player in (figure.player for figure in spec.figures):
            if player and normalise(player) == normalise(named.text):
                return spec.name, player
    return find_side(moment, named), None


def _named_sides(game: Game, names: Names) -> list[Side]:
    return [each for each in game.sides.values() if normalise(each.name) in names]


@Effect("{} become allies", read_sides)
def ally(moment: Moment, value: Names) -> Iterator[None]:
    """Make these sides allies."""
    sides = _named_sides(moment.game, value)
    if not any(one is not other and other.name not in one.allies for one in sides for other in sides):
        raise InputError("that takes two sides that are not allies")
    yield
    for one in sides:
        one.allies += [each.name for each in sides if each is not one and each.name not in one.allies]
    report(moment, "{sides} join forces.", sides=listing(each.name for each in sides))


@Effect("the alliance of {} ends", read_sides)
def break_alliance(moment: Moment, value: Names) -> Iterator[None]:
    """End the alliances among these sides, or all those of one side."""
    sides = _named_sides(moment.game, value)
    if len(value) == 1:
        pairs = [(one, moment.game.sides[name]) for one in sides for name in one.allies]
    else:
        pairs = [
            (one, other) for i, one in enumerate(sides) for other in sides[i:] if other.name in one.allies
        ]
    if not pairs:
        raise InputError("there is no such alliance")
    yield
    for one, other in pairs:
        one.allies.remove(other.name)
        other.allies.remove(one.name)
        report(moment, "{one} and {other} fall out.", one=one.name, other=other.name)


ALL = (side, controller, ally, break_alliance)
