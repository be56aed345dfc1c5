"""Carrying out a game master's ruling between two steps of a game. Most rulings are plugins' effects."""

import contextlib
import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence

from attrs import evolve

from sixgun.core import (
    DEAD,
    KNOCKED_OUT,
    WAITING,
    Change,
    Figure,
    Game,
    GunState,
    InputError,
    Moment,
    Ruling,
    Tone,
    Weapon,
    hookspecs,
    look_up,
    name_of,
    normalise,
    structure,
)
from sixgun.core._internal import MOST_FIGURES, STANDARD

from .cover_rulings import rule_on_cover

RULING = "CO-32"
"""The ID of the rule that every ruling is narrated under."""

_FELLED = (DEAD, KNOCKED_OUT)
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d", '""')

Function = Callable[..., object]


def apply_ruling(game: Game, ruling: Ruling) -> None:
    """Change the game as the ruling says and narrate the change, or raise `InputError` if it is invalid."""
    if ruling.value is not None and ruling.do != "effect":
        raise InputError("only the ruling `effect` takes a `value`")
    if ruling.by and not (ruling.do == "impose" and normalise(ruling.name or "") in _FELLED):
        raise InputError("say who did it only when you rule that a figure is dead or knocked out")
    _HANDLERS[ruling.do](game, ruling)


def wound_locations(game: Game) -> Mapping[str, Sequence[str]]:
    """Return the damage provider's wound locations, each with the `Figure.cannot` keys that it can cause."""
    return game.hooks.first(hookspecs.wound_locations, game) or {}


def effects_in_play(game: Game) -> dict[str, Function]:
    """Return the effects of the plugins that are awake in a game, by name."""
    return {name_of(effect): effect for plugin in game.rules.awake for effect in plugin.manifest.effects}


class _NamesInPlay:
    """The `Vocabulary` of a ruling, in which a name that the game lacks is always an error."""

    def __init__(self, game: Game) -> None:
        self.rules = rules = game.rules
        self._known: dict[str, Iterable[str]] = {
            **{
                section[:-1]: [item.name for item in rules.items(section)]
                for section in rules.catalog.sections
            },
            "figure": game.figures,
            "side": game.sides,
            "zone": [*game.state.markers, *game.figures],
            "class": rules.classes,
            "weapon": rules.weapons,
            "condition": rules.conditions,
            "roll": rules.catalog.words("rolls"),
        }

    def one(self, what: str, text: object) -> str:
        name = structure(str, text)
        return normalise(look_up(what, name, self._known[what]) if what in self._known else name)

    def several(self, what: str, value: object) -> tuple[str, ...]:
        if not (names := structure(tuple[str, ...], value)):
            raise InputError("the list is empty")
        return tuple(self.one(what, name) for name in names)


def _rule_effect(game: Game, ruling: Ruling) -> None:
    """Make any effect of a plugin in play. The effect narrates itself, since only it knows what is secret."""
    effects = effects_in_play(game)
    name = _look_up_required("effect", ruling.name, effects)
    try:
        change = Change(effects[name], _written_value(ruling.value), _NamesInPlay(game))
    except InputError as error:
        raise error.under(name) from None
    if change.value is False:
        raise InputError("with the value false, an effect does nothing")
    figure = _ruled_figure(game, ruling) if change.personal or ruling.figure else None
    if figure and not (change.each or change.together):
        raise InputError(f"{name} is about no one figure")
    moment = Moment(game, figure, rule=ruling.label or "the game master's ruling")
    make = change.check(moment, [figure] if figure else [])
    _narrate(
        game,
        f"makes a ruling{' on {name}' * bool(figure)} ({{effect}})",
        figure,
        effect=name.replace("_", " "),
    )
    make()


def _written_value(text: str | None) -> object:
    """Return the value that `text` has in a file; or if it has none the text itself, as a name.

    A table may lack its braces and have curly quotes, as typed on a phone.
    """
    if text is None:
        return True
    straight = text.translate(_STRAIGHT_QUOTES)
    for written in (text, straight, f"{{ {straight.strip() or '?'} }}"):
        with contextlib.suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(f"value = {written}")["value"]
    if text.lstrip().startswith(("{", "[")):
        raise InputError(f"{text!r} is no value; write it as in a house rule, such as {{ shoot = -1 }}")
    return text.strip()


def _make(
    game: Game,
    effect: str,
    value: object,
    figure: Figure | None,
    words: str,
    why: str = "",
    *,
    attacker: Figure | None = None,
    **fields: object,
) -> None:
    """Make one of Sixgun's own effects, with `value` as a file would write it, and the reason `why`.

    The narration is the template `words`, with its `fields`, and with `{value}` for the value as read.
    `attacker` is the figure that did this to `figure`, if any did.
    """
    function = next(
        each
        for plugin in game.rules.catalog.plugins.values()
        for each in plugin.manifest.effects
        if plugin.shipped and name_of(each).removeprefix(STANDARD) == effect
    )
    change = Change(function, value, _NamesInPlay(game))
    moment = Moment(game, figure, attacker, attacker and figure, rule=why, ruled=True)
    make = change.check(moment, [figure] if figure else [])
    _narrate(game, words, figure, value=change.value, **fields)
    make()


def _narrate(game: Game, words: str, figure: Figure | None = None, **values: object) -> None:
    game.say(f"The game master {words}.", figure, rule=RULING, tone=Tone.HEADING, **values)  # type: ignore[arg-type]


def _look_up_required(what: str, name: str | None, known: Iterable[str]) -> str:
    if not name:
        raise InputError(f"say which {what}")
    return look_up(what, name, known)


def _ruled_figure(game: Game, ruling: Ruling) -> Figure:
    return game.figures[_look_up_required("figure", ruling.figure, game.figures)]


def _spot(ruling: Ruling) -> dict[str, object]:
    return {key: value for key, value in (("at", ruling.at), ("facing", ruling.facing)) if value is not None}


def _move(game: Game, ruling: Ruling) -> None:
    words = "moves {name}" if ruling.at else "turns {name}"
    figure = _ruled_figure(game, ruling)
    _make(game, "place", {"facing": figure.facing, **_spot(ruling)}, figure, words)


def _add_wound(game: Game, ruling: Ruling) -> None:
    figure = _ruled_figure(game, ruling)
    severity = _look_up_required("severity", ruling.name, ("light", "serious"))
    wound = {"severity": severity, "location": ruling.location or "", "loses": ruling.loses}
    _make(game, "wound", wound, figure, "gives {name} {value}")


def with_wound_named(game: Game, ruling: Ruling) -> Ruling:
    """Return a ruling to heal with its wound's severity and location, which outlast a change of number."""
    figure = game.figures.get(ruling.figure or "") if ruling.do == "heal" and not ruling.name else None
    if figure is None or ruling.number not in range(len(figure.wounds)):
        return ruling
    wound = figure.wounds[ruling.number]
    return evolve(ruling, name=wound.severity.value, location=wound.location or None)


def _heal_wound(game: Game, ruling: Ruling) -> None:
    figure, number = _ruled_figure(game, ruling), ruling.number
    if ruling.name:
        wanted = (ruling.name, ruling.location)
        alike = [
            n for n, wound in enumerate(figure.wounds) if (wound.severity, wound.location or None) == wanted
        ]
        if not alike:
            raise InputError(f"{figure} has no such wound")
        number = number if number in alike else alike[0]
    _make(game, "heal", number + 1, figure, "takes a wound off {name}")


def _change_condition(game: Game, ruling: Ruling) -> None:
    """Impose or clear a condition. To clear one from a figure that is off the table brings it back."""
    figure = _ruled_figure(game, ruling)
    condition = _look_up_required("condition", ruling.name, game.rules.conditions)
    words = "rules that {name} is " + "no longer " * (ruling.do == "clear") + "{condition}"
    revives = ruling.do == "clear" and not figure.present
    effect, value = ("revive", {"clear": condition, **_spot(ruling)}) if revives else (ruling.do, condition)
    by = game.figures[look_up("figure", ruling.by, game.figures)] if ruling.by else None
    if by is figure:
        raise InputError(f"{figure} cannot be felled by {figure}; name another figure, or nobody")
    words += ", felled by {culprit}" * bool(by)
    _make(game, effect, value, figure, words, attacker=by, culprit=by, condition=condition.replace("-", " "))


def _set_gun_state(game: Game, ruling: Ruling) -> None:
    figure, state = _ruled_figure(game, ruling), _look_up_required("state", ruling.name, GunState)
    gun, value = (
        dict(enumerate(figure.weapons)).get(ruling.number),
        {"state": state, "number": ruling.number + 1},
    )
    _make(game, "gun", value, figure, "rules that {name}'s {gun} is {state}", gun=gun, state=state)


def _add_modifier(game: Game, ruling: Ruling) -> None:
    figure, label = _ruled_figure(game, ruling), ruling.label or "the game master"
    roll, steps = _look_up_required("roll", ruling.name, game.rules.catalog.words("rolls")), ruling.number
    words = "puts {steps:+} on {name}'s next {roll} roll" + " ({label})" * bool(ruling.label)
    _make(game, "modifier", {roll: steps}, figure, words, label, steps=steps, roll=roll, label=label)


def _test_morale(game: Game, ruling: Ruling) -> None:
    _make(
        game, "morale", True, _ruled_figure(game, ruling), "calls for a test of {name}'s nerve", ruling.label
    )


def _bring_on_figure(game: Game, ruling: Ruling) -> None:
    """Bring on a figure of the scenario that is waiting to arrive, or else a new figure."""
    figure = game.figures.get(ruling.figure or "") or _add_new_figure(game, ruling)
    _make(game, "arrive", _spot(ruling), figure, "brings on {name}, for {side}", side=figure.side)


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
    _make(game, "side", side, figure, "rules that {name} goes over to {side}", side=side)


def _award_points(game: Game, ruling: Ruling) -> None:
    side = _look_up_required("side", ruling.side, game.sides)
    words = "awards {value:+} to {side}" + " ({label})" * bool(ruling.label)
    anyone = Figure("", side)  # the effect goes by a figure's side, and the side may have none left
    _make(game, "points", ruling.number, anyone, words, side=side, label=ruling.label)


def _switch_house_rule(game: Game, ruling: Ruling) -> None:
    name, how = (
        _look_up_required("house rule", ruling.rule, game.rules.house_rules),
        ruling.do.removeprefix("switch-"),
    )
    told = tuple(filter(game.rules.house_rules[name].known_to, game.sides))
    _make(game, f"switch_{how}", name, None, "switches {how} the rule {value}", seen_by=told, how=how)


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
    _make(game, "end", True, None, "calls time", ruling.label or "the game master called time")


_HANDLERS: dict[str, Callable[[Game, Ruling], None]] = {
    "effect": _rule_effect,
    "move": _move,
    "wound": _add_wound,
    "heal": _heal_wound,
    "impose": _change_condition,
    "clear": _change_condition,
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
    "mend": lambda game, ruling: _narrate(game, "goes back to put something right"),
}
"""The function that carries out each value of `Ruling.do`."""
