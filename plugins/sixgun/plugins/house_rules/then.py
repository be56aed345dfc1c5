"""Parses a house rule's `then` key into steps to run, and into rulebook text."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_type_hints

from attrs import Factory, field, frozen, validators

from sixgun.core import Figure, InputError, Severity, listing, name_of, normalise, structure, unknown

from . import dice, effects, who
from .known_names import Function, Words
from .scope import Scope
from .state import Moment

_NAME_KIND_BY_EFFECT = {"impose": "condition", "clear": "condition", "ally": "side", "win": "side"}
"""For each built-in effect whose value is names, the kind of name that it takes."""


@frozen
class _WrittenStep:
    """One entry of a `then`, as a file writes it. `effects` collects the keys that name an effect."""

    who: Any = None
    within: float | None = field(default=None, validator=validators.optional(validators.ge(0)))
    only: dict[str, Any] = Factory(dict)
    die: str | None = None
    on: Any = None
    table: str | None = None
    effects: dict[str, Any] = field(factory=dict, metadata={"rest": True})


class Effect(NamedTuple):
    """One parsed effect of a step: the function that applies it, and its rulebook text."""

    run: Callable[[Moment, Figure | None], None]
    words: str
    personal: bool
    """Whether the effect is applied to each figure of `who`, rather than once."""


class Step(NamedTuple):
    """One entry of a `then`: for each figure of `who`, an optional die roll, effects, and a table roll."""

    who: who.Who | None
    chance: tuple[dice.Dice, frozenset[int]] | None
    """The dice to roll, and the totals on which the step takes effect."""
    effects: tuple[Effect, ...]
    table: str | None
    words: str


def read(value: object, words: Words, scope: Scope) -> tuple[Step, ...]:
    """Parse a `then`, which is one table or a list of tables, into its steps."""
    tables = value if isinstance(value, list) else [value]
    if not tables:
        raise InputError("the list is empty", place="then")
    steps = []
    for number, table in enumerate(tables, 1):
        try:
            steps.append(_read_step(structure(_WrittenStep, table), words, scope))
        except InputError as error:
            raise error.under(f"then[{number}]" if len(tables) > 1 else "then") from None
    return tuple(steps)


def steps_text(steps: tuple[Step, ...]) -> str:
    """Return the rulebook text of a list of steps."""
    return "; then ".join(step.words for step in steps)


def _read_step(written: _WrittenStep, words: Words, scope: Scope) -> Step:
    found = tuple(
        _read_effect(key, value, words) for key, value in written.effects.items() if value is not False
    )
    if not (found or written.table):
        raise InputError("it does nothing; `sixgun list effects` shows what it could do")
    personal = [each.words for each in found if each.personal]
    general = [each.words for each in found if not each.personal]
    whom = None
    if personal or written.only or written.who is not None or written.within is not None:
        whom = who.read(written.who, written.within, written.only, words, scope)
    if written.table:
        (personal if whom else general).append(f"roll{'s' * bool(whom)} on {written.table}")
    if whom and personal:
        general.insert(0, f"{whom.words} {listing(personal)}")
    text = listing(general) + (f", for {whom.words}" if whom and not personal else "")
    if (written.die is None) != (written.on is None):
        raise InputError("`die` and `on` go together: die = 'd6', on = '5-6'")
    chance = None
    if written.die:
        die = dice.Dice.read(written.die)
        bands = dice.read_bands(written.on, die.totals, "on")
        chance = (die, frozenset().union(*bands))
        text = f"if {die} shows {listing(map(dice.band_text, bands), 'or')}, {text}"
    return Step(whom, chance, found, written.table and words.one("table", written.table), text)


def _read_effect(key: str, value: Any, words: Words) -> Effect:
    effect = words.effects.get(normalise(key))
    if effect is None:
        own = ("who", "within", "only", "die", "on", "table")
        raise unknown("effect", key, [*own, *map(name_of, words.effects.values())])
    try:
        read = _read_effect_value(effect, value, words)
    except InputError as error:
        raise error.under(key) from None
    wants, asleep = tuple(inspect.signature(effect).parameters), words.asleep(effect)

    def run(moment: Moment, figure: Figure | None) -> None:
        given = {"moment": moment, "game": moment.game, "figure": figure, "value": read}
        if not asleep and read is not False:
            effect(*[given[each] for each in wants])

    phrase = effects.PHRASES.get(effect, f"has {name_of(effect).replace('_', ' ')} {{}}")
    return Effect(run, phrase.format(_value_text(value)).strip(), "figure" in wants)


def _read_effect_value(effect: Function, value: Any, words: Words) -> Any:
    """Check the value that a file gives to an effect, and convert it to the type that the effect takes."""
    if effect in effects.ALL and name_of(effect) in _NAME_KIND_BY_EFFECT:
        names = words.several(what := _NAME_KIND_BY_EFFECT[name_of(effect)], value)
        for name in names if what == "condition" else ():
            if name in words.rules.conditions and words.rules.conditions[name].managed:
                raise InputError(f"only its own rules can change whether a figure is {name}")
        return names
    if effect is effects.arrive:
        return "" if str(value).lower() in ("true", "yes") else words.one("zone", value)
    if effect is effects.hit and not isinstance(value, Mapping):
        if str(value).lower() in list(Severity):
            value = {"severity": value}
        elif structure(bool, value):
            value = {}
        else:
            return False
    return structure(get_type_hints(effect).get("value", bool), value)


def _value_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"({', '.join(f'{key} {each}' for key, each in value.items())})"
    return "" if value is True else listing(map(str, value)) if isinstance(value, list) else str(value)
