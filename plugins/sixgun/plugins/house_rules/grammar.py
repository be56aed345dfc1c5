"""Reading one house rule, action, card or condition."""

from collections.abc import Mapping
from typing import Any, Literal

import attrs
from attrs import Factory, field, frozen, validators

from sixgun.core import Event, InputError, Kind, listing, normalise, structure

from . import then, when
from .words import Words

Span = Literal["turn", "round", "game"]

_STEPS = [validators.ge(-100), validators.le(100)]


@frozen(kw_only=True)
class _Guarded:
    when: dict[str, Any] = Factory(dict)
    unless: dict[str, Any] = Factory(dict)
    once_per: Span | None = None
    each: bool = False
    secret: str | None = None


@frozen(kw_only=True)
class _WrittenRule(_Guarded):
    roll: tuple[str, ...] = ()
    modifier: int = field(default=0, validator=_STEPS)
    reroll: Any = None
    skip: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    on: str | None = None
    then: Any = None


@frozen(kw_only=True)
class _WrittenAction(_Guarded):
    then: Any
    kind: Kind = Kind.OTHER
    target: bool = False
    worth: float = 0.1


@frozen(kw_only=True)
class _WrittenCard(_Guarded):
    then: Any
    copies: int = field(default=1, validator=[validators.ge(1), validators.le(50)])


@frozen(kw_only=True)
class _WrittenCondition:
    modifiers: dict[str, int] = Factory(dict)
    forbid: tuple[str, ...] = ()
    lasts: Any = "game"
    gained: str = ""


@frozen
class _Duration:
    turns: int = field(default=0, validator=validators.ge(0))
    rounds: int = field(default=0, validator=validators.ge(0))


@frozen(kw_only=True)
class HouseRule:
    """A house rule, an action or a card, checked and ready. Most of its fields are empty."""

    name: str
    words: str
    guard: when.Guard
    once_per: Span | None = None
    each: bool = False
    secret: str | None = None

    rolls: tuple[str, ...] = ()
    modifier: int = 0
    reroll: str | tuple[int, ...] | None = None
    skip: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    on: str | None = None
    steps: tuple[then.Step, ...] = ()

    kind: Kind = Kind.OTHER
    target: bool = False
    worth: float = 0.0
    copies: int = 0


@frozen
class Ailment:
    """A made-up condition."""

    name: str
    words: str
    gained: str
    modifiers: dict[str, int]
    forbid: tuple[str, ...]
    turns: int
    rounds: int


def rule(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(_WrittenRule, data)
    given = [key for key in ("roll", "skip", "forbid", "on") if getattr(written, key)]
    if len(given) != 1:
        raise InputError(
            f"a house rule has one of roll, skip, forbid and on; this has {listing(given) or 'none'}"
        )
    if bool(written.roll) != bool(written.modifier or written.reroll):
        raise InputError("`roll` goes with a `modifier` other than 0, or with `reroll`")
    if bool(written.on) != (written.then is not None):
        raise InputError("`on` and `then` go together")
    if written.once_per and not (written.on or (written.reroll and not written.modifier)):
        raise InputError("it is for a rule with `on`, or with `reroll` alone", place="once_per")
    if written.on:
        return _trigger(name, written, written.on, words)
    (key,) = given
    try:
        names = words.several("action" if written.forbid else "roll", getattr(written, key))
    except InputError as error:
        raise error.under(key) from None
    said = listing(names, "or")
    if written.skip:
        return _made(name, written, words, f"No {said} roll is made", skip=names)
    if written.forbid:
        return _made(name, written, words, f"No figure may take the action {said}", forbid=names)
    reroll = _reroll(written.reroll)
    changes = [f"is at {written.modifier:+}"] * bool(written.modifier)
    if reroll:
        faces = isinstance(reroll, tuple)
        changes.append(
            f"has each {listing(map(str, reroll), 'and')} rolled again"
            if faces
            else f"is made again if {reroll}"
        )
    text = f"Each {said} roll {listing(changes)}"
    return _made(name, written, words, text, rolls=names, modifier=written.modifier, reroll=reroll)


def _reroll(value: Any) -> str | tuple[int, ...] | None:
    try:
        if isinstance(value, list) or type(value) is int:
            return structure(tuple[int, ...], value)
        word: Any = Literal["failed", "passed", "true", "yes"]
        return ("passed" if structure(word, str(value)) == "passed" else "failed") if value else None
    except InputError:
        raise InputError("expected 'failed', 'passed', or the faces to roll again", place="reroll") from None


def _trigger(name: str, written: _WrittenRule, on: str, words: Words) -> HouseRule:
    try:
        event = words.one("event", on)
    except InputError as error:
        raise error.under("on") from None
    roles = roles_of(words.rules.catalog.events[event])
    no_figure = ""
    if "figure" not in roles:
        no_figure = f"{event} is about no figure; count some with `standing` or `down`"
        if roles:
            no_figure = (
                f"{event} is about two figures; say whose, as in target = {{ ... }} or attacker = {{ ... }}"
            )
    steps = then.read(written.then, words, roles)
    return _made(name, written, words, f"On {event.replace('-', ' ')}", no_figure, on=event, steps=steps)


def roles_of(event: type[Event]) -> tuple[str, ...]:
    fields = attrs.fields_dict(event)
    return (
        ("attacker", "target")
        if "attack" in fields or "harm" in fields
        else ("figure",) * ("figure" in fields)
    )


def action(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(_WrittenAction, data)
    steps = then.read(
        written.then, words, ("figure", "attacker", "target") if written.target else ("figure",)
    )
    text = f"An action{' against an enemy in sight' * written.target}"
    return _made(
        name, written, words, text, steps=steps, kind=written.kind, target=written.target, worth=written.worth
    )


def card(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(_WrittenCard, data)
    text = (
        f"{written.copies if written.copies > 1 else 'A'} card{'s' * (written.copies > 1)} in the turn deck"
    )
    no_figure = "a card is about no figure; count some with `standing` or `down`"
    return _made(
        name, written, words, text, no_figure, steps=then.read(written.then, words, ()), copies=written.copies
    )


def condition(name: str, data: Mapping[str, Any], words: Words) -> Ailment:
    written = structure(_WrittenCondition, data)
    if normalise(name) in words.rules.conditions:
        raise InputError("the rules have a condition of this name already")
    place = "modifiers"
    try:
        modifiers = {words.one("roll", roll): steps for roll, steps in written.modifiers.items()}
        place = "forbid"
        forbid = words.several("action", written.forbid) if written.forbid else ()
        place = "lasts"
        span: Any = Span
        lasts = (
            written.lasts if isinstance(written.lasts, Mapping) else {f"{structure(span, written.lasts)}s": 1}
        )
        duration = structure(_Duration, {key: count for key, count in lasts.items() if key != "games"})
        if duration.turns and duration.rounds:
            raise InputError("give turns or rounds, and not both")
    except InputError as error:
        raise error.under(place) from None
    parts = [
        *(f"{steps:+} to {roll}" for roll, steps in modifiers.items()),
        *(f"no {each}" for each in forbid),
    ]
    count, unit = (
        (duration.turns, "of its turns") if duration.turns else (duration.rounds, "rounds, counting this")
    )
    span_words = f"{count} {unit}" if count else "until cleared"
    text = f"A condition: {listing(parts) or 'only a mark'}. It lasts {span_words}."
    return Ailment(
        name, text, written.gained or f"is {name}", modifiers, forbid, duration.turns, duration.rounds
    )


def _made(
    name: str, written: _Guarded, words: Words, text: str, no_figure: str = "", **fields: Any
) -> HouseRule:
    guard = when.guard(written.when, written.unless, words, no_figure)
    text += guard.words
    if written.once_per:
        text += f", once a {written.once_per}{' for each figure' * written.each}"
    if steps := fields.get("steps"):
        text += f": {then.spoken(steps)}"
    secret = written.secret and words.one("side", written.secret)
    said = text if text.endswith(".") else f"{text}."
    return HouseRule(
        name=name,
        words=said,
        guard=guard,
        once_per=written.once_per,
        each=written.each,
        secret=secret,
        **fields,
    )
