"""Carrying out a game master's ruling, between two steps."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from sixgun.core import (
    WAITING,
    Figure,
    Game,
    GunState,
    InputError,
    Ruling,
    Severity,
    Tone,
    Weapon,
    Wound,
    hookspecs,
    look_up,
)
from sixgun.core._internal import MOST_FIGURES, Favour

RULING = "CO-32"


def apply_ruling(game: Game, ruling: Ruling) -> None:
    """Change the game as the ruling says, and narrate that. Raise `InputError` if it cannot be done."""
    _BY_VERB[ruling.do](game, ruling)


def wound_locations(game: Game) -> Mapping[str, Sequence[str]]:
    """The damage provider's locations, each with the keys of `Figure.cannot` that a wound there can cost."""
    return game.hooks.first(hookspecs.wound_locations, game) or {}


def _tell(game: Game, words: str, figure: Figure | None = None, **values: object) -> None:
    game.say(f"The game master {words}.", figure, rule=RULING, tone=Tone.HEADING, **values)  # type: ignore[arg-type]


def _named(what: str, name: str | None, known: Iterable[str]) -> str:
    if not name:
        raise InputError(f"say which {what}")
    return look_up(what, name, known)


def _figure(game: Game, ruling: Ruling, present: bool = True) -> Figure:
    figure = game.figures[_named("figure", ruling.figure, game.figures)]
    if present and not figure.present:
        raise InputError(f"{figure} is not on the table")
    return figure


def _put(game: Game, figure: Figure, ruling: Ruling) -> None:
    """Set the figure down at the ruling's point, or with none, where it is or was to arrive."""
    if game.space.mapped and not (ruling.at or figure.at):
        raise InputError(f"say where {figure} is to stand")
    if not game.space.set_down(figure, ruling.at or figure):
        raise InputError(f"there is no room for {figure} there")
    if ruling.facing is not None:
        game.space.face(figure, ruling.facing % 360)
    for other in game.present():
        if other.carried_by == figure.name:
            other.at = figure.at


def _move(game: Game, ruling: Ruling) -> None:
    figure = _figure(game, ruling)
    if figure.carried_by:
        raise InputError(f"{figure} goes wherever {figure.carried_by} does")
    _put(game, figure, ruling)
    _tell(game, "moves {name}" if ruling.at else "turns {name}", figure)


def _wound(game: Game, ruling: Ruling) -> None:
    figure, severity = _figure(game, ruling), Severity(_named("severity", ruling.name, ("light", "serious")))
    location = " ".join((ruling.location or "").lower().split()) or None
    figure.wounds.append(Wound(severity, location))
    more = f" in the {location}" if location else ""
    if lost := ruling.loses:
        figure.cannot.setdefault(lost, RULING)
        more += f", and no use of the {lost}" if lost.endswith("arm") else f", and no way to {lost}"
    _tell(game, "gives {name} a {severity} wound{more}", figure, severity=severity, more=more)


def _heal(game: Game, ruling: Ruling) -> None:
    """Take a wound off, and give back whatever that wound alone could have cost."""
    figure = _figure(game, ruling, present=False)
    if ruling.number not in range(len(figure.wounds)):
        raise InputError(f"{figure} has no such wound")
    for loss in list(figure.cannot):
        if _possible_causes(game, figure, loss) == [ruling.number]:
            del figure.cannot[loss]
    del figure.wounds[ruling.number]
    _tell(game, "takes a wound off {name}", figure)


def _possible_causes(game: Game, figure: Figure, loss: str) -> list[int]:
    """The indexes of the wounds that may have cost the figure `loss`. Which one did is not saved.

    They are the wounds in locations that the damage provider says can cost it. Failing any, they are those
    in locations that it does not know; and failing those, all of them, if a game master ruled the loss.
    """
    costs = wound_locations(game)
    places = dict(enumerate(wound.location or "" for wound in figure.wounds))
    known = [index for index, place in places.items() if loss in costs.get(place, ())]
    unknown = [index for index, place in places.items() if place not in costs]
    return known or unknown or (list(places) if figure.cannot[loss] == RULING else [])


def _condition(game: Game, ruling: Ruling) -> str:
    condition = _named("condition", ruling.name, game.rules.conditions)
    if game.rules.conditions[condition].managed:
        raise InputError(f"only its own rules can change whether a figure is {condition}")
    return condition


def _impose(game: Game, ruling: Ruling) -> None:
    figure, condition = _figure(game, ruling), _condition(game, ruling)
    _tell(game, "rules that {name} is {condition}", figure, condition=condition.replace("-", " "))
    game.impose(figure, condition, because=RULING, words="")


def _clear(game: Game, ruling: Ruling) -> None:
    figure = _figure(game, ruling, present=False)
    if (condition := _condition(game, ruling)) not in figure.conditions:
        raise InputError(f"{figure} is not {condition}")
    _tell(game, "rules that {name} is no longer {condition}", figure, condition=condition.replace("-", " "))
    if not figure.present:
        _put(game, figure, ruling)
    game.clear(figure, condition, because=RULING, words="")
    figure.felled_by = figure.felled_by if figure.down else None


def _gun(game: Game, ruling: Ruling) -> None:
    figure, state = _figure(game, ruling), GunState(_named("state", ruling.name, GunState))
    if ruling.number not in range(len(figure.weapons)):
        raise InputError(f"{figure} has no such weapon")
    if not game.rules.weapons[figure.weapons[ruling.number].name].firearm:
        raise InputError(f"a {figure.weapons[ruling.number]} is no gun")
    figure.weapons[ruling.number].state = state
    _tell(
        game, "rules that {name}'s {gun} is {state}", figure, gun=figure.weapons[ruling.number], state=state
    )


def _modifier(game: Game, ruling: Ruling) -> None:
    figure, roll = _figure(game, ruling), _named("roll", ruling.name, game.rules.catalog.words("rolls"))
    if not 0 < abs(ruling.number) <= 20:
        raise InputError("a modifier is from -20 to 20, and not 0")
    label = ruling.label or "the game master"
    game.state.favours.append(Favour(figure.name, roll, label, ruling.number))
    words = "puts {steps:+} on {name}'s next {roll} roll" + " ({label})" * bool(ruling.label)
    _tell(game, words, figure, steps=ruling.number, roll=roll, label=label)


def _morale(game: Game, ruling: Ruling) -> None:
    figure = _figure(game, ruling)
    _tell(game, "calls for a test of {name}'s nerve", figure)
    game.test_morale(figure, ruling.label)


def _arrive(game: Game, ruling: Ruling) -> None:
    """Bring on a figure of the scenario that is waiting to arrive, or else a new figure."""
    figure = game.figures.get(ruling.figure or "") or _newcomer(game, ruling)
    if WAITING not in figure.conditions:
        raise InputError(f"{figure} is in the game already")
    _put(game, figure, ruling)
    figure.counts = figure.counts or figure.actor
    _tell(game, "brings on {name}, for {side}", figure, side=figure.side)
    game.clear(figure, WAITING, because=RULING, words="")


def _newcomer(game: Game, ruling: Ruling) -> Figure:
    if not ruling.figure or len(game.figures) >= MOST_FIGURES:
        raise InputError("a newcomer needs a name, and room among the figures")
    side = _named("side", ruling.side, game.sides)
    class_ = look_up("class", ruling.name or "gunman", game.rules.classes)
    weapons = [Weapon(look_up("weapon", name, game.rules.weapons)) for name in ruling.weapons]
    figure = game.figures[ruling.figure] = Figure(ruling.figure, side, class_, weapons, conditions=[WAITING])
    return figure


def _side(game: Game, ruling: Ruling) -> None:
    figure, side = _figure(game, ruling), _named("side", ruling.side, game.sides)
    if not (figure.actor and figure.counts) or game.sides[side].unplayed:
        raise InputError(
            "only a figure with turns of its own can change sides, and only to one that is played"
        )
    figure.side = side
    _tell(game, "rules that {name} goes over to {side}", figure, side=side)


def _points(game: Game, ruling: Ruling) -> None:
    side = _named("side", ruling.side, game.sides)
    words = "awards {points:+} to {side}" + " ({label})" * bool(ruling.label)
    _tell(game, words, points=ruling.number, side=side, label=ruling.label)
    game.award(side, ruling.number)


def _switch(game: Game, ruling: Ruling) -> None:
    name, off = _named("house rule", ruling.rule, game.rules.house_rules), game.state.switched_off
    off[:] = [each for each in off if each != name] + [name] * (ruling.do == "switch-off")
    told = tuple(filter(game.rules.house_rules[name].known_to, game.sides))
    _tell(
        game,
        "switches {how} the rule {title}",
        seen_by=told,
        how=ruling.do.removeprefix("switch-"),
        title=name,
    )


def _call(game: Game, ruling: Ruling) -> None:
    for offered in game.hooks.each(hookspecs.calls, game):
        for call in offered:
            if (call.rule, call.side) == (ruling.rule, ruling.side):
                _tell(game, "makes a call")
                call.perform(game)
                return
    raise InputError("there is no such call to make")


def _end(game: Game, ruling: Ruling) -> None:
    game.state.called_off = ruling.label or "the game master called time"
    _tell(game, "calls time")


_BY_VERB: dict[str, Callable[[Game, Ruling], None]] = {
    **{f.__name__[1:]: f for f in (_move, _wound, _heal, _impose, _clear, _gun, _modifier, _morale)},
    **{f.__name__[1:]: f for f in (_arrive, _side, _points, _call, _end)},
    **dict.fromkeys(("switch-on", "switch-off"), _switch),
}
