"""Parses a house rule's `when` and `unless` keys into tests, and into rulebook text."""

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_origin

from sixgun.core import Figure, InputError, listing, name_of, normalise, structure

from ..parsing.parse_counters import find_counter
from ..state import Moment
from . import facts
from .comparisons import (
    COMPARISON_BY_BOUND,
    fact_text,
    read_comparison,
    read_number,
    read_number_test,
    warn_if_out_of_range,
)
from .contradictions import names_given, warn_if_all_are_barred, warn_of_wrong_action
from .fact_needs import (
    check_has_a_figure,
    check_kinds,
    check_scope,
    is_about_a_figure,
    needs_a_figure,
    result_type,
)
from .known_names import Function, Words
from .scope import TIME, Scope

Predicate = Callable[[Moment, Figure | None], bool]
"""One part of a `when`. It is given the moment, and the figure that facts with no role are about."""

ATTACK_ROLES = ("attacker", "target")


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


NO_GUARD = Guard(Test(), Test())
"""The guard that always holds."""


def read_guard(when: Mapping[str, Any], unless: Mapping[str, Any], words: Words, scope: Scope) -> Guard:
    guard = Guard(read(when, words, "when", scope), read(unless, words, "unless", scope))
    warn_if_all_are_barred(when, unless, ("when", "unless"), words)
    warn_of_wrong_action("hit", names_given(when, "hit"), when, words)
    return guard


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
    known = {key: fact for key, fact in words.facts.items() if scope or is_about_a_figure(fact)}
    parts: list[Test] = []
    for key, value in structure(dict[str, Any], table, place=place).items():
        word = str(normalise(key))
        if word not in known and not (scope and word in ATTACK_ROLES):
            spelt = [*map(name_of, known.values()), *(ATTACK_ROLES if scope else ())]
            raise words.no_such_fact(key, spelt).under(place)
        try:
            if scope:
                check_scope(word, known.get(word), scope)
                wants_some = word == "cover" and "none" not in words.several(word, value)
                check_kinds(word, known.get(word), scope, words, place, wants_some)
            if word in ATTACK_ROLES:
                parts.append(_read_role(word, value, words))
            elif known[word] in facts.COUNTING_FACTS:
                parts.append(_read_count(known[word], value, words, "" if scope else whose))
            elif get_origin(result_type(known[word])) in (Mapping, dict):
                parts += _read_named_numbers(known[word], value, words, scope, whose)
            else:
                test = _read_fact(known[word], value, words, "" if scope else whose)
                asks = word == "behind" or (word == "cover" and scope is not None and not scope.measured)
                parts.append(test._replace(asks=test.asks or asks))
        except InputError as error:
            raise error.under(key).under(place) from None
    in_order = tuple(part for test in sorted(parts, key=lambda test: test.asks) for part in test.parts)
    return Test(in_order, listing(test.words for test in parts), any(test.asks for test in parts))


def _read_role(role: str, table: object, words: Words) -> Test:
    """Parse `attacker = { ... }` or `target = { ... }`: facts about the figure in that role."""
    test = read(table, words, "", whose=f"the {role}'s")
    return Test((lambda moment, _: test.holds(moment, getattr(moment, role)),), test.words, test.asks)


def _read_count(fact: Function, table: object, words: Words, whose: str) -> Test:
    """Parse `standing`, `down` or `near`: bounds on a number of figures, and facts that select them."""
    given = structure(dict[str, Any], table)
    inches = _take_distance(given) if fact is facts.near else 0.0
    bounds = {key: value for key, value in given.items() if normalise(key) in COMPARISON_BY_BOUND}
    enough, how_many = read_number_test(bounds or {"at_least": 1}, read_number)
    warn_if_out_of_range("the number of figures", bounds or 1, words, least=0)
    which = read({key: value for key, value in given.items() if key not in bounds}, words, "")

    def holds(moment: Moment, _: Figure | None) -> bool:
        return enough(sum(which.holds(moment, figure) for figure in fact(moment)))

    def holds_nearby(moment: Moment, figure: Figure | None) -> bool:
        game = moment.game
        if figure is None or (game.space.mapped and not figure.at):
            return False
        among = [other for other in fact(game, figure) if which.asks or which.holds(moment, other)]
        return enough(sum(which.holds(moment, other) for other in game.space.within(figure, inches, among)))

    some = "figure {} is" if how_many.endswith(" 1") else "figures {} are"
    said = f"{how_many} {some.format(which.words)}".replace("  ", " ")
    if fact is facts.near:
        whom = whose.removesuffix("'s") if whose.endswith("'s") else "it"
        said = f"{said} within {words.rules.length(inches)} of {whom}"
        return Test((holds_nearby,), f"for which {said}" if whose == "whose" else said, asks=True)
    return Test((holds,), f"{said} {name_of(fact)}", which.asks)


def _take_distance(given: dict[str, Any]) -> float:
    """Remove the key `within` from the table of a `near`, and return its inches."""
    keys = [key for key in given if normalise(key) == "within"]
    if not keys:
        raise InputError("say how near, as in { within = 3 }")
    if (inches := structure(float, given.pop(keys[0]), place="within")) <= 0:
        raise InputError("it must be more than 0", place="within")
    return inches


def _read_named_numbers(
    fact: Function, table: object, words: Words, scope: Scope | None, whose: str
) -> list[Test]:
    """Parse a fact that gives a number for each of some names, such as `counter = { ammo = "1+" }`."""
    if not (given := structure(dict[str, Any], table)):
        raise InputError("it is empty; give a name and a number")
    tests = []
    for key, value in given.items():
        try:
            name = words.one(name_of(fact), key)
            fits, said = read_number_test(value, read_number)
            called = f"{'the' if scope else whose} count of {key}"
            if name_of(fact) == "counter":
                counter = find_counter(words.rules, key)
                warn_if_out_of_range(key, value, words, counter.least, counter.most)
                if scope and counter.on != "game":
                    check_has_a_figure(scope)
                called = counter.in_a_sentence if scope else f"{whose} {counter.name.lower()}"
        except InputError as error:
            raise error.under(key) from None
        holds = _predicate(fact, functools.partial(_number_fits, name, fits), words)
        tests.append(Test((holds,), f"{called} is {said}"))
    return tests


def _number_fits(name: str, fits: Callable[[float], bool], numbers: Mapping[str, float]) -> bool:
    return any(fits(number) for key, number in numbers.items() if normalise(key) == name)


def _read_fact(fact: Function, value: Any, words: Words, whose: str) -> Test:
    """Parse one `fact = value` of a `when`. `whose` is the possessive for its figure in the rulebook text."""
    name, wants = name_of(fact), inspect.signature(fact).parameters
    fits, said = read_comparison(fact, value, words)
    holds = _predicate(fact, fits, words, words.several(name, value) if "value" in wants else ())
    owner = whose or ("its" if "figure" in wants else "the")
    return Test((holds,), fact_text(name, owner, said), asks="value" in wants)


def _predicate(
    fact: Function, fits: Callable[[Any], bool], words: Words, value: tuple[str, ...] = ()
) -> Predicate:
    """Return the predicate that the fact's result `fits`. `value` is for a fact that takes one."""
    wants, asleep = tuple(inspect.signature(fact).parameters), words.asleep(fact)
    about_one = needs_a_figure(fact)

    def holds(moment: Moment, figure: Figure | None) -> bool:
        given = {"moment": moment, "game": moment.game, "figure": figure, "value": value}
        if asleep or (about_one and figure is None):
            return False
        found = fact(*[given[each] for each in wants])
        return found is not None and fits(found)

    return holds
