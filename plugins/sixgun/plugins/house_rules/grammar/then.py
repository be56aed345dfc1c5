"""Parses a house rule's `then` key into steps to run, and into rulebook text."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from attrs import Factory, evolve, field, frozen, validators

from sixgun.core import Change, InputError, listing, name_of, normalise, structure, unknown

from . import dice, pick, who
from .contradictions import warn_if_all_are_barred, warn_if_nobody_fits
from .known_names import Words
from .lost_effects import warn_of_empty_change
from .pick import Pick
from .scope import ROLES, Scope


@frozen
class WrittenStep:
    """One entry of a `then`, as a file writes it. `effects` collects the keys that name an effect."""

    who: Any = None
    within: float | None = field(default=None, validator=validators.optional(validators.ge(0)))
    only: dict[str, Any] = Factory(dict)
    except_: dict[str, Any] = Factory(dict)
    pick: Any = None
    die: str | None = None
    on: Any = None
    table: Any = None
    effects: dict[str, Any] = field(factory=dict, metadata={"rest": True})


class Step(NamedTuple):
    """One entry of a `then`: for each figure of `who`, an optional die roll, effects, and a table roll."""

    who: who.Who | None
    chance: tuple[dice.Dice, frozenset[int]] | None
    """The dice to roll, and the totals on which the step takes effect."""
    changes: tuple[Change, ...]
    """The effects, less those that are set aside since their plugins are not in play."""
    tables: tuple[str, ...]
    """The tables, of which the first that applies is rolled on."""
    words: str
    pick: Pick | None = None
    """What chooses one of the figures of `who`, from those to which an effect could apply."""


def read(value: object, words: Words, scope: Scope) -> tuple[Step, ...]:
    """Parse a `then`, which is one table or a list of tables, into its steps."""
    tables = value if isinstance(value, list) else [value]
    if not tables:
        raise InputError("the list is empty", place="then")
    steps = []
    for number, table in enumerate(tables, 1):
        try:
            steps.append(_read_step(structure(WrittenStep, table), words, scope))
        except InputError as error:
            raise error.under(f"then[{number}]" if len(tables) > 1 else "then") from None
    return tuple(steps)


def steps_text(steps: tuple[Step, ...]) -> str:
    """Return the rulebook text of a list of steps."""
    return "; then ".join(step.words for step in steps)


def _read_step(written: WrittenStep, words: Words, scope: Scope) -> Step:
    if written.pick is not None and "pick" in words.effects:  # an add-on's effect keeps the name
        written = evolve(written, pick=None, effects={**written.effects, "pick": written.pick})
    found = {
        key: _read_effect(key, value, words, scope)
        for key, value in written.effects.items()
        if value is not False
    }
    if not (found or written.table):
        raise InputError("it does nothing; `sixgun list effects` shows what it could do")
    personal = [each.words for each in found.values() if each.personal]
    general = [each.words for each in found.values() if not each.personal]
    whom, picked = None, None
    if written.pick is not None:
        whom, picked = _read_pick(written, tuple(found.values()), words, scope)
    elif personal or written.only or written.except_ or written.who is not None or written.within is not None:
        whom = who.read(written.who, written.within, written.only, words, scope)
    if whom and written.except_:
        whom = who.without(whom, written.except_, words)
    _warn_of_contradictions(written, found.values(), words)
    if whom and picked:
        among = whom.words.replace("each figure", "all the figures", 1)
        whom = whom._replace(words=f"{picked.words.format(among)},", needs=whom.needs | picked.needs)
    if whom:
        whom = whom._replace(needs=whom.needs.union(filter(None, map(_role_named, found.values()))))
    tables = words.several("table", written.table) if written.table else ()
    if tables:
        which = "the first that applies of " * (len(tables) > 1) + listing(
            structure(tuple[str, ...], written.table)
        )
        (personal if whom else general).append(f"roll{'s' * bool(whom)} on {which}")
    if whom and personal:
        general.insert(0, f"{whom.words} {listing(personal)}")
    text = listing(general) + (f", for {whom.words.rstrip(',')}" if whom and not personal else "")
    if (written.die is None) != (written.on is None):
        raise InputError("`die` and `on` go together: die = 'd6', on = '5-6'")
    chance = None
    if written.die:
        die = dice.Dice.read(written.die)
        bands = dice.read_bands(written.on, die.totals, "on")
        chance = (die, frozenset().union(*bands))
        text = f"if {die} shows {listing(map(dice.band_text, bands), 'or')}, {text}"
    changes = tuple(
        change
        for key, change in found.items()
        if not words.asleep(words.effects[normalise(key)]) and change.value is not False
    )
    return Step(whom, chance, changes, tables, text, picked)


def _warn_of_contradictions(written: WrittenStep, changes: Iterable[Change], words: Words) -> None:
    """Warn if a step can fall on nobody, or has an effect that can do nothing to whoever it falls on."""
    facts = written.who if isinstance(written.who, Mapping) and written.within is None else {}
    warn_if_nobody_fits(facts, written.only, words)
    warn_if_all_are_barred(facts, written.except_, ("who", "except"), words)
    warn_if_all_are_barred(written.only, written.except_, ("only", "except"), words)
    widened = written.within is not None or (written.who is None and written.pick is not None)
    role = None if widened else normalise(str(written.who or "figure"))
    for change in changes:
        warn_of_empty_change(change, role, words)


def _read_pick(
    written: WrittenStep, changes: tuple[Change, ...], words: Words, scope: Scope
) -> tuple[who.Who, Pick]:
    """Parse a step's `who` and `pick`. With no `who` and no `within`, the pick is from all figures."""
    everyone = written.who is None and written.within is None
    whom = who.read({} if everyone else written.who, written.within, written.only, words, scope)
    try:
        picked = pick.read(written.pick, changes, words, scope)
    except InputError as error:
        raise error.under("pick") from None
    return whom, picked


def _role_named(change: Change) -> str | None:
    """Return the role that an effect's value names, as in `follow = "attacker"`."""
    role = getattr(change.value, "role", None)
    return role if role in ROLES else None


def _read_effect(key: str, value: Any, words: Words, scope: Scope) -> Change:
    effect = words.effects.get(normalise(key))
    if effect is None and words.is_a_counter(key):
        raise InputError(f"{key!r} is a counter; write add = {{ {key} = ... }}, or the same with `set`")
    if effect is None:
        own = ("who", "within", "only", "except", "pick", "die", "on", "table")
        raise unknown("effect", key, [*own, *map(name_of, words.effects.values())])
    try:
        change = Change(effect, value, words)
        if (role := _role_named(change)) and scope.lacks(role):
            raise InputError(
                f"there is no {role} here; give {listing([*map(repr, scope.roles), 'a name'], 'or')}"
            )
    except InputError as error:
        raise error.under(key) from None
    return change
