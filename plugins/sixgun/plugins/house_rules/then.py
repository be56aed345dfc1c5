"""Reading a `then` into steps, and into words."""

import functools
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_type_hints

from attrs import Factory, field, frozen, validators

from sixgun.core import Figure, InputError, listing, name_of, normalise, structure, unknown

from . import dice, effects, when
from .state import Moment
from .words import Function, Words

_ROLES = ("figure", "attacker", "target")
_NAMED = {effects.impose: "condition", effects.clear: "condition", effects.ally: "side", effects.win: "side"}


@frozen
class _Written:
    who: Any = None
    within: float | None = field(default=None, validator=validators.optional(validators.ge(0)))
    only: dict[str, Any] = Factory(dict)
    die: str | None = None
    on: Any = None
    table: str | None = None
    effects: dict[str, Any] = field(factory=dict, metadata={"rest": True})


class Step(NamedTuple):
    """One table of a `then`. For each figure of `who` a die may be rolled; then the effects, then a table."""

    who: Callable[[Moment], list[Figure]] | None
    chance: tuple[dice.Dice, range] | None
    effects: tuple[Callable[[Moment, Figure | None], None], ...]
    table: str | None
    words: str


def read(value: object, words: Words, roles: tuple[str, ...]) -> tuple[Step, ...]:
    """`roles` are those of `figure`, `attacker` and `target` that the moment will have."""
    tables = value if isinstance(value, list) else [value]
    steps = []
    for number, table in enumerate(tables, 1):
        try:
            steps.append(_step(structure(_Written, table), words, roles))
        except InputError as error:
            raise error.under(f"then[{number}]" if len(tables) > 1 else "then") from None
    return tuple(steps)


def spoken(steps: tuple[Step, ...]) -> str:
    return "; then ".join(step.words for step in steps)


def _step(written: _Written, words: Words, roles: tuple[str, ...]) -> Step:
    found = [_effect(key, value, words) for key, value in written.effects.items() if value is not False]
    if not (found or written.table):
        raise InputError("it does nothing; `sixgun list effects` shows what it could do")
    said = [each[2] for each in found] + [f"roll on {written.table}"] * bool(written.table)
    who, whom = None, ""
    if written.who or written.within is not None or any(each[0] not in effects.OF_THE_GAME for each in found):
        who, whom = _who(written, words, roles)
    elif written.table and "figure" in roles:
        who = _who(written, words, roles)[0]
    chance = None
    if (written.die is None) != (written.on is None):
        raise InputError("`die` and `on` go together: die = 'd6', on = '5-6'")
    if written.die:
        die = dice.Dice.read(written.die)
        try:
            chance = (die, dice.band(written.on, die.totals))
        except InputError as error:
            raise error.under("on") from None
    luck = f"on {dice.spoken(chance[1])} on {chance[0]}, " if chance else ""
    text = f"{whom and f'for {whom}, '}{luck}{listing(said)}"
    table = written.table and words.one("table", written.table)
    return Step(who, chance, tuple(each[1] for each in found), table, text)


def _effect(
    key: str, value: Any, words: Words
) -> tuple[Function, Callable[[Moment, Figure | None], None], str]:
    effect = words.effects.get(normalise(key))
    if effect is None:
        own = ("who", "within", "only", "die", "on", "table")
        raise unknown("effect", key, [*own, *map(name_of, words.effects.values())])
    try:
        if effect in _NAMED:
            read: Any = words.several(_NAMED[effect], value)
        else:
            kind = get_type_hints(effect).get("value", Any)
            read = structure(
                kind,
                {}
                if effect is effects.hit and not isinstance(value, Mapping) and structure(bool, value)
                else value,
            )
    except InputError as error:
        raise error.under(key) from None
    asleep = words.asleep(effect)

    def run(moment: Moment, figure: Figure | None) -> None:
        if not asleep and read is not False and (figure or effect in effects.OF_THE_GAME):
            effect(moment if effect in effects.ALL else moment.game, figure, read)

    return effect, run, f"{name_of(effect).replace('_', ' ')} {_value_in_words(value)}".strip()


def _value_in_words(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"({', '.join(f'{key} {each}' for key, each in value.items())})"
    return "" if value is True else listing(map(str, value)) if isinstance(value, list) else str(value)


def _who(
    written: _Written, words: Words, roles: tuple[str, ...]
) -> tuple[Callable[[Moment], list[Figure]], str]:
    only = when.read(written.only, words, "only", whose="whose")
    try:
        chosen, said = _named(written.who, words, roles)
    except InputError as error:
        raise error.under("who") from None
    if written.within is not None:
        chosen = functools.partial(_near, chosen, written.within)
        said = f"each figure within {words.rules.length(written.within)} of {said}"
    return lambda moment: [f for f in chosen(moment) if only.holds(moment, f)], f"{said} {only.words}".strip()


def _named(who: object, words: Words, roles: tuple[str, ...]) -> tuple[Callable[[Moment], list[Figure]], str]:
    if isinstance(who, Mapping):
        test = when.read(who, words, "", whose="whose")
        said = f"each figure {test.words}".strip()
        return lambda moment: [
            f for f in moment.game.figures.values() if not f.gone and test.holds(moment, f)
        ], said
    given = structure(tuple[str, ...], "figure" if who is None else who)
    picks = [str(normalise(name)) for name in given]
    for pick, name in zip(picks, given, strict=True):
        if pick in _ROLES and pick not in roles:
            could = [*map(repr, roles), "a figure's name", "facts such as { side = 'Law' }"]
            raise InputError(
                f"there is no {'one ' * (pick == 'figure')}{pick} here; give {listing(could, 'or')}"
            )
        if pick not in _ROLES:
            words.one("figure", name)

    def chosen(moment: Moment) -> list[Figure]:
        named = [figure for figure in moment.game.figures.values() if normalise(figure.name) in picks]
        return [figure for pick in picks if pick in _ROLES and (figure := getattr(moment, pick))] + named

    return chosen, listing(
        f"the {pick}" if pick in _ROLES else name for pick, name in zip(picks, given, strict=True)
    )


def _near(centres: Callable[[Moment], list[Figure]], inches: float, moment: Moment) -> list[Figure]:
    game = moment.game
    placed = [centre for centre in centres(moment) if centre.at or not game.space.mapped]
    return list(
        dict.fromkeys(f for centre in placed for f in game.space.within(centre, inches, game.present()))
    )
