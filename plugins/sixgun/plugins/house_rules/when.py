"""Parses a house rule's `when` and `unless` keys into tests, and into rulebook text."""

import inspect
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_type_hints

from sixgun.core import Figure, InputError, Severity, listing, name_of, normalise, structure, unknown

from . import facts
from .known_names import Function, Words
from .scope import TIME, Scope
from .state import Moment

Predicate = Callable[[Moment, Figure | None], bool]
"""One part of a `when`. It is given the moment, and the figure that facts with no role are about."""

_COMPARISON_BY_BOUND = {
    "over": operator.gt,
    "at-least": operator.ge,
    "up-to": operator.le,
    "under": operator.lt,
}
_BAND_PATTERN = re.compile(r"([\d.]+)\s*(?:\+|(?:-|\u2013|to)\s*([\d.]+\"?))")
"""Matches a band of numbers, such as `2+` or `4-6`."""
_ATTACK_ROLES = ("attacker", "target")
_NUMERIC_TYPES = (int, float, int | None, float | None)
_PHRASE_BY_FACT = {
    "from": "the attack is from the {said}",
    "turns_each": "the figures have had {said} turns each",
    "won_last": "{owner} side has {not_}won the last fight",
    "lost_last": "{owner} side has {not_}lost the last fight",
    "wins": "{owner} side's wins are {said}",
    "outnumbered": "{owner} side is outnumbered by {said}",
    "killed": "{owner} wound was {not_}fatal",
    "first_shot": "the first shot has {not_}been fired",
    **dict.fromkeys(("tags", "traits", "conditions"), "{owner} {name} include {said}"),
    **dict.fromkeys(("wounds", "points", "hits"), "{owner} {name} are {said}"),
}
"""The rulebook wording of the facts that do not fit the usual `{owner} {name} is {said}`."""


class Test(NamedTuple):
    """A parsed `when`. Its `parts` are predicates that must all hold, and `words` is its rulebook text."""

    parts: tuple[Predicate, ...] = ()
    words: str = ""
    asks: bool = False
    """Whether the test may put a question to a real table. Such tests are tried last."""

    def holds(self, moment: Moment, figure: Figure | None = None) -> bool:
        """Return whether the test passes at `moment`. Facts about a figure with no role use `figure`."""
        return all(part(moment, figure) for part in self.parts)


class Guard(NamedTuple):
    """A rule's `when`, which must hold, and its `unless`, which must not."""

    when: Test
    unless: Test

    def holds(self, moment: Moment) -> bool:
        if self.unless.asks:
            return self.when.holds(moment, moment.figure) and not self.unless.holds(moment, moment.figure)
        barred = self.unless.parts and self.unless.holds(moment, moment.figure)
        return not barred and self.when.holds(moment, moment.figure)

    @property
    def words(self) -> str:
        """The rulebook text to append to the rule's own, such as `, if ..., unless ...`."""
        tests = zip(("if", "unless"), self, strict=True)
        return "".join(f", {word} {test.words}" for word, test in tests if test.parts)


def read_guard(when: Mapping[str, Any], unless: Mapping[str, Any], words: Words, scope: Scope) -> Guard:
    return Guard(read(when, words, "when", scope), read(unless, words, "unless", scope))


def read_time(table: object, words: Words, place: str) -> Test:
    """Parse a `when` about no figure into a `Test`, in which `round = 6` means round 6 or later.

    `table` is the value from the file, and `words` checks the names in it. `place` is the key under which an
    `InputError` is reported.
    """
    given = structure(dict[str, Any], table, place=place)
    if not given:
        raise InputError("it is empty; give a time such as { round = 6 }", place=place)
    for key, value in given.items():
        if normalise(key) in ("round", "turns-each") and not isinstance(value, Mapping | list):
            given[key] = {"at_least": value}
    return read(given, words, place, TIME)


def read(table: object, words: Words, place: str, scope: Scope | None = None, whose: str = "whose") -> Test:
    """Parse a table of facts into a `Test`. With no `scope`, only facts about one figure are allowed.

    `whose` is the possessive for that figure in the rulebook text, such as `the target's`.
    """
    known = {key: fact for key, fact in words.facts.items() if scope or _is_about_a_figure(fact)}
    parts: list[Test] = []
    for key, value in structure(dict[str, Any], table, place=place).items():
        word = str(normalise(key))
        if word not in known and not (scope and word in _ATTACK_ROLES):
            spelt = [*map(name_of, known.values()), *(_ATTACK_ROLES if scope else ())]
            raise words.no_such_fact(key, spelt).under(place)
        try:
            if scope:
                _check_scope(word, known.get(word), scope)
            if word in _ATTACK_ROLES:
                parts.append(_read_role(word, value, words))
            elif known[word] in facts.COUNTING_FACTS:
                parts.append(_read_count(known[word], value, words))
            else:
                parts.append(_read_fact(known[word], value, words, "" if scope else whose))
        except InputError as error:
            raise error.under(key).under(place) from None
    in_order = tuple(part for test in sorted(parts, key=lambda test: test.asks) for part in test.parts)
    return Test(in_order, listing(test.words for test in parts), any(test.asks for test in parts))


def _is_about_a_figure(fact: Function) -> bool:
    return "figure" in inspect.signature(fact).parameters


def _check_scope(word: str, fact: Function | None, scope: Scope) -> None:
    """Raise `InputError` if the role or fact `word` cannot be tested in the kind of moment `scope`."""
    if scope.lacks(word):
        hint = "; a figure's own are its `conditions`" if word == "condition" else ""
        raise InputError(f"{scope.called} has no {word}{hint}")
    if fact and _is_about_a_figure(fact) and scope.lacks("figure"):
        if scope.roles:
            say_whose = "say whose, as in target = { ... } or attacker = { ... }"
            raise InputError(f"{scope.called} is about two figures; {say_whose}")
        raise InputError(f"{scope.called} is about no figure; count some with `standing` or `down`")


def _read_role(role: str, table: object, words: Words) -> Test:
    """Parse `attacker = { ... }` or `target = { ... }`: facts about the figure in that role."""
    test = read(table, words, "", whose=f"the {role}'s")
    return Test((lambda moment, _: test.holds(moment, getattr(moment, role)),), test.words, test.asks)


def _read_count(fact: Function, table: object, words: Words) -> Test:
    """Parse `standing` or `down`: bounds on a number of figures, and facts that select the figures."""
    given = structure(dict[str, Any], table)
    bounds = {key: value for key, value in given.items() if normalise(key) in _COMPARISON_BY_BOUND}
    enough, how_many = _read_number_test(bounds or {"at_least": 1}, _read_number)
    which = read({key: value for key, value in given.items() if key not in bounds}, words, "")

    def holds(moment: Moment, _: Figure | None) -> bool:
        return enough(sum(which.holds(moment, figure) for figure in fact(moment)))

    some = "figure {} is" if how_many.endswith(" 1") else "figures {} are"
    return Test(
        (holds,), f"{how_many} {some.format(which.words)} {name_of(fact)}".replace("  ", " "), which.asks
    )


def _read_fact(fact: Function, value: Any, words: Words, whose: str) -> Test:
    """Parse one `fact = value` of a `when`. `whose` is the possessive for its figure in the rulebook text."""
    name, wants, asleep = name_of(fact), tuple(inspect.signature(fact).parameters), words.asleep(fact)
    fits, said = _read_comparison(fact, value, words)
    wanted = words.several(name, value) if "value" in wants else ()

    def holds(moment: Moment, figure: Figure | None) -> bool:
        given = {"moment": moment, "game": moment.game, "figure": figure, "value": wanted}
        if asleep or ("figure" in wants and figure is None):
            return False
        found = fact(*[given[each] for each in wants])
        return found is not None and fits(found)

    owner = whose or ("its" if "figure" in wants else "the")
    phrase = _PHRASE_BY_FACT.get(name, "{owner} {name} is {said}")
    not_ = "not " * (said == "false")
    said = phrase.format(owner=owner, name=name.replace("_", " "), said=said, not_=not_)
    return Test((holds,), said, asks="value" in wants)


def _read_comparison(fact: Function, value: Any, words: Words) -> tuple[Callable[[Any], bool], str]:
    """Return a predicate that compares a fact's result with `value`, and the comparison in words."""
    name, gives = name_of(fact), get_type_hints(fact).get("return")
    if "value" in inspect.signature(fact).parameters:
        return bool, listing(structure(tuple[str, ...], value), "or")
    if gives is bool:
        truth = structure(bool, value)
        return truth.__eq__, str(truth).lower()
    if gives in _NUMERIC_TYPES:
        return _read_number_test(value, _read_number, '"' if fact is facts.range_ else "")
    if isinstance(value, Mapping) and fact in (facts.class_, facts.severity):
        ranks = {each: row.rank for each, row in words.rules.classes.items()}
        ranks = ranks if fact is facts.class_ else {each: rank for rank, each in enumerate(Severity)}
        within, said = _read_number_test(value, lambda each: ranks[words.one(name, each)])
        return lambda found: within(ranks[found]), said
    wanted = words.several(name, value)

    def fits(found: Any) -> bool:
        return any(normalise(each) in wanted for each in ([found] if isinstance(found, str) else found))

    return fits, listing(structure(tuple[str, ...], value), "or")


def _read_number(value: Any) -> float:
    return structure(float, value)


def _read_number_test(
    value: Any, number: Callable[[Any], float], unit: str = ""
) -> tuple[Callable[[float], bool], str]:
    """Return a predicate on numbers, and its text. `number` converts each limit to a float.

    `value` is one number, a list of numbers, a band such as `"2+"`, or `{ over, at_least, up_to, under }`.
    """
    if isinstance(value, str) and (band := _BAND_PATTERN.fullmatch(value.strip())):
        value = {"at_least": band[1]} | ({"up_to": band[2]} if band[2] else {})
    if not (value or value == 0):
        raise InputError("it is empty")

    def spoken(limit: Any) -> str:
        return f"{number(limit):g}{unit}" if unit else str(limit)

    if not isinstance(value, Mapping):
        given = value if isinstance(value, list) else [value]
        return [number(each) for each in given].__contains__, listing(map(spoken, given), "or")
    for key in value:
        if normalise(key) not in _COMPARISON_BY_BOUND:
            raise unknown("key", key, [bound.replace("-", "_") for bound in _COMPARISON_BY_BOUND])
    bounds = [(_COMPARISON_BY_BOUND[normalise(key)], number(limit)) for key, limit in value.items()]

    def within(found: float) -> bool:
        return all(compare(found, limit) for compare, limit in bounds)

    said = listing(f"{normalise(key).replace('-', ' ')} {spoken(limit)}" for key, limit in value.items())
    if not any(within(limit + nudge) for _, limit in bounds for nudge in (-0.001, 0, 0.001)):
        raise InputError(f"nothing is {said}")
    return within, said
