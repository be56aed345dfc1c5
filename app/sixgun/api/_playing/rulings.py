"""Carrying out each kind of ruling that a game master can make between two steps of a game."""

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

from .cover_rulings import rule_on_cover

RULING = "CO-32"
"""The ID of the rule that every ruling is narrated under."""


def apply_ruling(game: Game, ruling: Ruling) -> None:
    """Change the game as the ruling says and narrate the change, or raise `InputError` if it is invalid."""
    _HANDLERS[ruling.do](game, ruling)


def wound_locations(game: Game) -> Mapping[str, Sequence[str]]:
    """Return the damage provider's wound locations, each with the `Figure.cannot` keys that it can cause."""
    return game.hooks.first(hookspecs.wound_locations, game) or {}


def _narrate(game: Game, words: str, figure: Figure | None = None, **values: object) -> None:
    game.say(f"The game master {words}.", figure, rule=RULING, tone=Tone.HEADING, **values)  # type: ignore[arg-type]


def _look_up_required(what: str, name: str | None, known: Iterable[str]) -> str:
    if not name:
        raise InputError(f"say which {what}")
    return look_up(what, name, known)


def _ruled_figure(game: Game, ruling: Ruling, present: bool = True) -> Figure:
    """Return the figure that the ruling names. With `present`, the figure must be on the table."""
    figure = game.figures[_look_up_required("figure", ruling.figure, game.figures)]
    if present and not figure.present:
        raise InputError(f"{figure} is not on the table")
    return figure


def _place_figure(game: Game, figure: Figure, ruling: Ruling) -> None:
    """Place the figure, and any figure that it carries, at `ruling.at` or else at its own position."""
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
    figure = _ruled_figure(game, ruling)
    if figure.carried_by in game.figures:
        raise InputError(f"{figure} goes wherever {figure.carried_by} does")
    _place_figure(game, figure, ruling)
    _narrate(game, "moves {name}" if ruling.at else "turns {name}", figure)


def _add_wound(game: Game, ruling: Ruling) -> None:
    figure, severity = (
        _ruled_figure(game, ruling),
        Severity(_look_up_required("severity", ruling.name, ("light", "serious"))),
    )
    location = " ".join((ruling.location or "").lower().split()) or None
    figure.wounds.append(Wound(severity, location))
    more = f" in the {location}" if location else ""
    if lost := ruling.loses:
        figure.cannot.setdefault(lost, RULING)
        more += f", and no use of the {lost}" if lost.endswith("arm") else f", and no way to {lost}"
    _narrate(game, "gives {name} a {severity} wound{more}", figure, severity=severity, more=more)


def _heal_wound(game: Game, ruling: Ruling) -> None:
    """Remove a wound, and restore each ability whose loss no other wound could have caused."""
    figure = _ruled_figure(game, ruling, present=False)
    if ruling.number not in range(len(figure.wounds)):
        raise InputError(f"{figure} has no such wound")
    for loss in list(figure.cannot):
        if _possible_causes(game, figure, loss) == [ruling.number]:
            del figure.cannot[loss]
    del figure.wounds[ruling.number]
    _narrate(game, "takes a wound off {name}", figure)


def _possible_causes(game: Game, figure: Figure, loss: str) -> list[int]:
    """Return the indexes of the wounds that may have caused `loss`, a key of `Figure.cannot`.

    The true cause is not saved. The candidates are the wounds in locations that the damage provider says can
    cause the loss; failing those, wounds in locations that it does not list; and failing those, if a game
    master ruled the loss, the serious wounds, or else all of them.
    """
    costs, wounds = wound_locations(game), dict(enumerate(figure.wounds))
    listed = [index for index, wound in wounds.items() if loss in costs.get(wound.location or "", ())]
    unlisted = [index for index, wound in wounds.items() if wound.location not in costs]
    if listed or unlisted or figure.cannot[loss] != RULING:
        return listed or unlisted
    return [index for index, wound in wounds.items() if wound.severity is Severity.SERIOUS] or list(wounds)


def _ruled_condition(game: Game, ruling: Ruling) -> str:
    """Return the condition that the ruling names. Raise `InputError` if rulings may not change it."""
    condition = _look_up_required("condition", ruling.name, game.rules.conditions)
    if game.rules.conditions[condition].managed:
        raise InputError(f"only its own rules can change whether a figure is {condition}")
    return condition


def _impose_condition(game: Game, ruling: Ruling) -> None:
    figure, condition = _ruled_figure(game, ruling), _ruled_condition(game, ruling)
    _narrate(game, "rules that {name} is {condition}", figure, condition=condition.replace("-", " "))
    game.impose(figure, condition, because=RULING, words="")


def _clear_condition(game: Game, ruling: Ruling) -> None:
    figure = _ruled_figure(game, ruling, present=False)
    if (condition := _ruled_condition(game, ruling)) not in figure.conditions:
        raise InputError(f"{figure} is not {condition}")
    _narrate(
        game, "rules that {name} is no longer {condition}", figure, condition=condition.replace("-", " ")
    )
    if not figure.present:
        _place_figure(game, figure, ruling)
    game.clear(figure, condition, because=RULING, words="")
    figure.felled_by = figure.felled_by if figure.down else None


def _set_gun_state(game: Game, ruling: Ruling) -> None:
    figure, state = _ruled_figure(game, ruling), GunState(_look_up_required("state", ruling.name, GunState))
    if ruling.number not in range(len(figure.weapons)):
        raise InputError(f"{figure} has no such weapon")
    if not game.rules.weapons[figure.weapons[ruling.number].name].firearm:
        raise InputError(f"a {figure.weapons[ruling.number]} is no gun")
    figure.weapons[ruling.number].state = state
    _narrate(
        game, "rules that {name}'s {gun} is {state}", figure, gun=figure.weapons[ruling.number], state=state
    )


def _add_modifier(game: Game, ruling: Ruling) -> None:
    figure, roll = (
        _ruled_figure(game, ruling),
        _look_up_required("roll", ruling.name, game.rules.catalog.words("rolls")),
    )
    if not 0 < abs(ruling.number) <= 20:
        raise InputError("a modifier is from -20 to 20, and not 0")
    label = ruling.label or "the game master"
    game.state.favours.append(Favour(figure.name, roll, label, ruling.number))
    words = "puts {steps:+} on {name}'s next {roll} roll" + " ({label})" * bool(ruling.label)
    _narrate(game, words, figure, steps=ruling.number, roll=roll, label=label)


def _test_morale(game: Game, ruling: Ruling) -> None:
    figure = _ruled_figure(game, ruling)
    _narrate(game, "calls for a test of {name}'s nerve", figure)
    game.test_morale(figure, ruling.label)


def _bring_on_figure(game: Game, ruling: Ruling) -> None:
    """Bring on a figure of the scenario that is waiting to arrive, or else a new figure."""
    figure = game.figures.get(ruling.figure or "") or _add_new_figure(game, ruling)
    if WAITING not in figure.conditions:
        raise InputError(f"{figure} is in the game already")
    _place_figure(game, figure, ruling)
    figure.counts = figure.counts or figure.actor
    _narrate(game, "brings on {name}, for {side}", figure, side=figure.side)
    game.clear(figure, WAITING, because=RULING, words="")


def _add_new_figure(game: Game, ruling: Ruling) -> Figure:
    """Add the figure that the ruling describes to the game, as waiting to arrive, and return it."""
    if not ruling.figure or len(game.figures) >= MOST_FIGURES:
        raise InputError("a newcomer needs a name, and room among the figures")
    side = _look_up_required("side", ruling.side, game.sides)
    class_ = look_up("class", ruling.name or "gunman", game.rules.classes)
    weapons = [Weapon(look_up("weapon", name, game.rules.weapons)) for name in ruling.weapons]
    figure = game.figures[ruling.figure] = Figure(ruling.figure, side, class_, weapons, conditions=[WAITING])
    return figure


def _change_side(game: Game, ruling: Ruling) -> None:
    figure, side = _ruled_figure(game, ruling), _look_up_required("side", ruling.side, game.sides)
    if not (figure.actor and figure.counts) or game.sides[side].unplayed:
        raise InputError(
            "only a figure with turns of its own can change sides, and only to one that is played"
        )
    figure.side = side
    _narrate(game, "rules that {name} goes over to {side}", figure, side=side)


def _award_points(game: Game, ruling: Ruling) -> None:
    side = _look_up_required("side", ruling.side, game.sides)
    words = "awards {points:+} to {side}" + " ({label})" * bool(ruling.label)
    _narrate(game, words, points=ruling.number, side=side, label=ruling.label)
    game.award(side, ruling.number)


def _switch_house_rule(game: Game, ruling: Ruling) -> None:
    name, off = _look_up_required("house rule", ruling.rule, game.rules.house_rules), game.state.switched_off
    off[:] = [each for each in off if each != name] + [name] * (ruling.do == "switch-off")
    told = tuple(filter(game.rules.house_rules[name].known_to, game.sides))
    _narrate(
        game,
        "switches {how} the rule {title}",
        seen_by=told,
        how=ruling.do.removeprefix("switch-"),
        title=name,
    )


def _make_call(game: Game, ruling: Ruling) -> None:
    """Perform the call that the ruling names, from those that plugins offer through the `calls` hook."""
    for offered in game.hooks.each(hookspecs.calls, game):
        for call in offered:
            if (call.rule, call.side) == (ruling.rule, ruling.side):
                _narrate(game, "makes a call")
                call.perform(game)
                return
    raise InputError("there is no such call to make")


def _rule_on_cover(game: Game, ruling: Ruling) -> None:
    _narrate(game, "rules that {what}", what=rule_on_cover(game, ruling))


def _end_game(game: Game, ruling: Ruling) -> None:
    game.state.called_off = ruling.label or "the game master called time"
    _narrate(game, "calls time")


_HANDLERS: dict[str, Callable[[Game, Ruling], None]] = {
    "move": _move,
    "wound": _add_wound,
    "heal": _heal_wound,
    "impose": _impose_condition,
    "clear": _clear_condition,
    "gun": _set_gun_state,
    "modifier": _add_modifier,
    "morale": _test_morale,
    "arrive": _bring_on_figure,
    "side": _change_side,
    "points": _award_points,
    "call": _make_call,
    "end": _end_game,
    "cover": _rule_on_cover,
    "switch-on": _switch_house_rule,
    "switch-off": _switch_house_rule,
}
"""The function that carries out each value of `Ruling.do`."""
