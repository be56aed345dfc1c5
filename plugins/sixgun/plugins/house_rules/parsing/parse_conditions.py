"""Parses one custom condition, and writes its rulebook text."""

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen, validators

from sixgun.core import PASS, InputError, Kind, listing, normalise, structure

from ..grammar.known_names import Words
from .house_rule import Span


def _check_modifiers(_: object, __: object, modifiers: Mapping[str, int]) -> None:
    if any(abs(steps) > 100 for steps in modifiers.values()):
        raise ValueError("a modifier is from -100 to 100")


@frozen(kw_only=True)
class WrittenCondition:
    """One of a file's `[[conditions]]`, as written."""

    modifiers: dict[str, int] = field(factory=dict, validator=_check_modifiers)
    forbid: tuple[str, ...] = ()
    lasts: Any = "game"
    gained: str = ""


@frozen
class Duration:
    """A condition's `lasts`: a number of the figure's own turns, or of rounds."""

    turns: int = field(default=0, validator=validators.ge(0))
    rounds: int = field(default=0, validator=validators.ge(0))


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


def read_condition(name: str, data: Mapping[str, Any], words: Words) -> CustomCondition:
    written = structure(WrittenCondition, data)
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
        duration = structure(Duration, {key: count for key, count in lasts.items() if key != "games"})
        if duration.turns and duration.rounds:
            raise InputError("give turns or rounds, and not both")
    except InputError as error:
        raise error.under(place) from None
    if PASS in forbid:
        words.never("Pass is always offered, so `forbid` cannot take it away")
    text = f"{_effects_text(modifiers, forbid)} It lasts {_duration_text(duration)}."
    return CustomCondition(
        name, text, written.gained or f"is {name}", modifiers, forbid, duration.turns, duration.rounds
    )


def _effects_text(modifiers: Mapping[str, int], forbid: tuple[str, ...]) -> str:
    changes = listing(f"{steps:+} to {roll}" for roll, steps in modifiers.items())
    text = (
        f"A condition: {changes}."
        if changes
        else "A condition."
        if forbid
        else "A condition, with no effect of its own."
    )
    if set(Kind) <= set(forbid):
        return f"{text} The figure can only pass."
    return text + f" The figure may not take the action {listing(forbid, 'or')}." * bool(forbid)


def _duration_text(duration: Duration) -> str:
    if duration.turns:
        return f"{duration.turns} of its turns"
    if duration.rounds > 1:
        return f"{duration.rounds} rounds, counting this"
    return "to the end of this round" if duration.rounds else "until cleared"
