"""Parses one of a file's `[[house_rules]]`, and writes its rulebook text."""

from collections.abc import Mapping
from typing import Any

from attrs import field, frozen, validators

from sixgun.core import PASS, Cover, InputError, listing, normalise, structure

from ..grammar import dice, scope, then
from ..grammar.contradictions import names_given, warn_of_wrong_action
from ..grammar.known_names import Words
from ..grammar.lost_effects import warn_of_lost_effects
from .house_rule import CommonKeys, HouseRule, build_rule

_MODIFIER_VALIDATORS = [validators.ge(-100), validators.le(100)]


@frozen(kw_only=True)
class WrittenRule(CommonKeys):
    """One of a file's `[[house_rules]]`, as written."""

    roll: tuple[str, ...] = ()
    modifier: int = field(default=0, validator=_MODIFIER_VALIDATORS)
    reroll: Any = None
    skip: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    cover: Cover | None = None
    on: tuple[str, ...] = ()
    then: Any = None


def read_rule(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(WrittenRule, data)
    given = [key for key in ("roll", "skip", "forbid", "cover", "on") if getattr(written, key)]
    if len(given) != 1:
        has = listing(given) or "none"
        raise InputError(f"a house rule has one of roll, skip, forbid, cover and on; this has {has}")
    if bool(written.roll) != bool(written.modifier or written.reroll):
        raise InputError("`roll` goes with a `modifier` other than 0, or with `reroll`")
    if bool(written.on) != (written.then is not None):
        raise InputError("`on` and `then` go together")
    if written.once_per and not (written.on or (written.reroll and not written.modifier)):
        raise InputError("it is for a rule with `on`, or with `reroll` alone", place="once_per")
    if written.cover:
        words.rules.changes_cover = True
        text = f"Cover counts as {written.cover}"
        return build_rule(name, written, words, text, scope.LINE_OF_FIRE, cover=written.cover)
    (key,) = given
    what = {"forbid": "action", "on": "event"}.get(key, "roll")
    try:
        if any(normalise(event) == "game-started" for event in written.on):
            raise InputError("for the start of the game, use round-started with when = { round = 1 }")
        names = words.several(what, getattr(written, key))
        if PASS in names:
            raise InputError("Pass is always offered, so that a figure can always do something")
    except InputError as error:
        raise error.under(key) from None
    warn_of_wrong_action(what, names, written.when, words)
    said = listing(names, "or")
    if written.on:
        return _build_triggered_rule(name, written, names, words)
    if written.skip:
        return build_rule(name, written, words, f"No {said} roll is made", scope.of_rolls(names), skip=names)
    if written.forbid:
        within = scope.of_actions(names, words.rules)
        return build_rule(name, written, words, f"No figure may take the action {said}", within, forbid=names)
    reroll = _read_reroll(written.reroll)
    for roll in names if isinstance(reroll, str) else ():
        if roll in scope.DISTANCE_ROLLS:
            words.never(f"the {roll} roll neither passes nor fails; give `reroll` the faces to roll again")
    changes = [f"is at {written.modifier:+}"] * bool(written.modifier)
    if isinstance(reroll, tuple):
        changes.append(f"has each {listing(map(str, reroll))} rolled again")
    elif reroll:
        changes.append(f"is made again when it has {reroll}")
    text = f"Each {said} roll {listing(changes)}"
    return build_rule(
        name,
        written,
        words,
        text,
        scope.of_rolls(names),
        rolls=names,
        modifier=written.modifier,
        reroll=reroll,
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


def _build_triggered_rule(name: str, written: WrittenRule, types: tuple[str, ...], words: Words) -> HouseRule:
    """Build a rule with `on`, which these `types` of event set off."""
    summaries = words.rules.catalog.words("events")
    within = scope.of_events(types, words.rules, names_given(written.when, "action"))
    if written.each and within.lacks("figure") and within.lacks("target"):
        words.never(f"`each` counts for each figure, and {within.called} is about no figure")
    steps = then.read(written.then, words, within)
    warn_of_lost_effects(written.then, types, words)
    moments = [summaries[each].partition(". ")[0].rstrip(".") or each for each in types]
    text = f"When {listing((moment[0].lower() + moment[1:] for moment in moments), 'or')}"
    return build_rule(name, written, words, text, within, on=types, steps=steps)
