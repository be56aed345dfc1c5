"""Parses one house rule, custom action, card or condition, and writes its rulebook text."""

from collections.abc import Mapping
from typing import Any, Literal

from attrs import Factory, evolve, field, frozen, validators

from sixgun.core import PASS, InputError, Kind, listing, normalise, structure

from . import dice, scope, then, when
from .known_names import Words
from .scope import Scope

Span = Literal["turn", "round", "game"]
"""A period of play, for a rule's `once_per` or a condition's `lasts`."""

_MODIFIER_VALIDATORS = [validators.ge(-100), validators.le(100)]


def _check_modifiers(_: object, __: object, modifiers: Mapping[str, int]) -> None:
    if any(abs(steps) > 100 for steps in modifiers.values()):
        raise ValueError("a modifier is from -100 to 100")


@frozen(kw_only=True)
class _CommonKeys:
    """The keys that house rules, actions and cards share, as a file writes them."""

    when: dict[str, Any] = Factory(dict)
    unless: dict[str, Any] = Factory(dict)
    once_per: Span | None = None
    each: bool = False
    secret: str | None = None
    description: str = ""


@frozen(kw_only=True)
class _WrittenRule(_CommonKeys):
    """One of a file's `[[house_rules]]`, as written."""

    roll: tuple[str, ...] = ()
    modifier: int = field(default=0, validator=_MODIFIER_VALIDATORS)
    reroll: Any = None
    skip: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    on: tuple[str, ...] = ()
    then: Any = None


@frozen(kw_only=True)
class _WrittenAction(_CommonKeys):
    """One of a file's `[[actions]]`, as written."""

    then: Any
    kind: Kind = Kind.OTHER
    target: bool = False
    worth: float = 0.1


@frozen(kw_only=True)
class _WrittenCard(_CommonKeys):
    """One of a file's `[[cards]]`, as written."""

    then: Any
    copies: int = field(default=1, validator=[validators.ge(1), validators.le(50)])


@frozen(kw_only=True)
class _WrittenCondition:
    """One of a file's `[[conditions]]`, as written."""

    modifiers: dict[str, int] = field(factory=dict, validator=_check_modifiers)
    forbid: tuple[str, ...] = ()
    lasts: Any = "game"
    gained: str = ""


@frozen
class _Duration:
    """A condition's `lasts`: a number of the figure's own turns, or of rounds."""

    turns: int = field(default=0, validator=validators.ge(0))
    rounds: int = field(default=0, validator=validators.ge(0))


@frozen(kw_only=True)
class HouseRule:
    """A parsed house rule, action or card. Each kind leaves the other kinds' fields at their defaults."""

    name: str
    words: str
    """The rulebook text."""
    guard: when.Guard
    scope: Scope
    once_per: Span | None = None
    each: bool = False
    """Whether `once_per` is counted for each figure separately."""
    secret: str | None = None
    """The normalised name of the only side that knows of the rule, or None."""

    rolls: tuple[str, ...] = ()
    """The names of the rolls that `modifier` and `reroll` apply to."""
    modifier: int = 0
    reroll: str | tuple[int, ...] | None = None
    """`failed` or `passed`, to make such a roll again; or the faces to roll again."""
    skip: tuple[str, ...] = ()
    """The names of the rolls that are not made."""
    forbid: tuple[str, ...] = ()
    """The names or kinds of the actions that are not offered."""
    on: tuple[str, ...] = ()
    """The types of the events that run `steps`."""
    steps: tuple[then.Step, ...] = ()

    kind: Kind = Kind.OTHER
    target: bool = False
    """Whether the action is taken against an enemy in sight."""
    worth: float = 0.0
    """What the action is worth to a bot, where a sure hit is 1."""
    copies: int = 0
    """How many of the card go in the turn deck."""


@frozen
class CustomCondition:
    """A parsed entry of `[[conditions]]`. It lasts until cleared if `turns` and `rounds` are both 0."""

    name: str
    words: str
    gained: str
    """The narration after a figure's name when it gains the condition."""
    modifiers: dict[str, int]
    """The steps that the condition adds to the figure's rolls, by the roll's name."""
    forbid: tuple[str, ...]
    turns: int
    rounds: int


def read_rule(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(_WrittenRule, data)
    given = [key for key in ("roll", "skip", "forbid", "on") if getattr(written, key)]
    if len(given) != 1:
        has = listing(given) or "none"
        raise InputError(f"a house rule has one of roll, skip, forbid and on; this has {has}")
    if bool(written.roll) != bool(written.modifier or written.reroll):
        raise InputError("`roll` goes with a `modifier` other than 0, or with `reroll`")
    if bool(written.on) != (written.then is not None):
        raise InputError("`on` and `then` go together")
    if written.once_per and not (written.on or (written.reroll and not written.modifier)):
        raise InputError("it is for a rule with `on`, or with `reroll` alone", place="once_per")
    (key,) = given
    try:
        if any(normalise(event) == "game-started" for event in written.on):
            raise InputError("for the start of the game, use round-started with when = { round = 1 }")
        names = words.several({"forbid": "action", "on": "event"}.get(key, "roll"), getattr(written, key))
        if PASS in names:
            raise InputError("Pass is always offered, so that a figure can always do something")
    except InputError as error:
        raise error.under(key) from None
    said = listing(names, "or")
    if written.on:
        return _build_triggered_rule(name, written, names, words)
    if written.skip:
        return _build_rule(name, written, words, f"No {said} roll is made", scope.ROLL, skip=names)
    if written.forbid:
        return _build_rule(
            name, written, words, f"No figure may take the action {said}", scope.OFFER, forbid=names
        )
    reroll = _read_reroll(written.reroll)
    changes = [f"is at {written.modifier:+}"] * bool(written.modifier)
    if isinstance(reroll, tuple):
        changes.append(f"has each {listing(map(str, reroll))} rolled again")
    elif reroll:
        changes.append(f"is made again when it has {reroll}")
    text = f"Each {said} roll {listing(changes)}"
    return _build_rule(
        name, written, words, text, scope.ROLL, rolls=names, modifier=written.modifier, reroll=reroll
    )


def _read_reroll(value: Any) -> str | tuple[int, ...] | None:
    """Parse `reroll` into "failed", "passed", the faces to roll again, or None for no re-roll."""
    word = normalise(str(value))
    if not value or word in ("failed", "passed", "true", "yes"):
        return ("passed" if word == "passed" else "failed") if value else None
    try:
        return tuple(face for band in dice.read_bands(value, range(1, 101), "") for face in band)
    except InputError:
        raise InputError("expected 'failed', 'passed', or the faces to roll again", place="reroll") from None


def _build_triggered_rule(
    name: str, written: _WrittenRule, types: tuple[str, ...], words: Words
) -> HouseRule:
    """Build a rule with `on`. It may use only the roles and facts that all its event `types` have."""
    events, summaries = words.rules.catalog.events, words.rules.catalog.words("events")
    shared = frozenset.intersection(*(scope.of_event(events[each]).has for each in types))
    within = scope.Scope(listing(types, "or"), shared)
    moments = [summaries[each].partition(". ")[0].rstrip(".") or each for each in types]
    text = f"When {listing((moment[0].lower() + moment[1:] for moment in moments), 'or')}"
    return _build_rule(
        name, written, words, text, within, on=types, steps=then.read(written.then, words, within)
    )


def read_action(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(_WrittenAction, data)
    if normalise(name) in words.rules.catalog.words("actions") and not words.claim("actions", name):
        raise InputError("the rules have an action of this name already")
    within = scope.TARGETED_ACTION if written.target else scope.UNTARGETED_ACTION
    text = f"An action{' against an enemy in sight' * written.target}"
    made = _build_rule(name, written, words, text, within, steps=then.read(written.then, words, within))
    return evolve(made, kind=written.kind, target=written.target, worth=written.worth)


def read_card(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(_WrittenCard, data)
    text = f"{written.copies} cards in the turn deck" if written.copies > 1 else "A card in the turn deck"
    steps = then.read(written.then, words, scope.CARD)
    return _build_rule(name, written, words, text, scope.CARD, steps=steps, copies=written.copies)


def read_condition(name: str, data: Mapping[str, Any], words: Words) -> CustomCondition:
    written = structure(_WrittenCondition, data)
    if normalise(name) in words.rules.conditions and not words.claim("conditions", name):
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
    return CustomCondition(
        name, text, written.gained or f"is {name}", modifiers, forbid, duration.turns, duration.rounds
    )


def _build_rule(
    name: str, written: _CommonKeys, words: Words, text: str, within: Scope, **fields: Any
) -> HouseRule:
    """Parse the keys common to rules, actions and cards, and finish the rulebook `text` with them."""
    guard = when.read_guard(written.when, written.unless, words, within)
    if written.each and not written.once_per:
        raise InputError("it goes with `once_per`", place="each")
    text += guard.words
    if written.once_per:
        text += f", once a {written.once_per}{' for each figure' * written.each}"
    if steps := fields.get("steps"):
        text += f": {then.steps_text(steps)}"
    secret = written.secret and words.one("side", written.secret)
    said = f"{written.description} {text}.".strip()
    return HouseRule(
        name=name,
        words=said,
        guard=guard,
        scope=within,
        once_per=written.once_per,
        each=written.each,
        secret=secret,
        **fields,
    )
