"""Parses a house rule's `when` and `unless` keys into tests, and into rulebook text."""

import functools
import inspect
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_origin, get_type_hints

from sixgun.core import Figure, InputError, Severity, listing, name_of, normalise, structure, unknown

from ..parsing.parse_counters import find_counter
from ..state import Moment
from . import facts
from .known_names import Function, Words
from .scope import TIME, UNTARGETED_ACTION, Scope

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
    "behind": "there is cover from {said}",
    "loaded": "{owner} gun is {not_}loaded",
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
                wants_some = word == "cover" and "none" not in words.several(word, value)
                _check_kinds(word, known.get(word), scope, words, place, wants_some)
            if word in _ATTACK_ROLES:
                parts.append(_read_role(word, value, words))
            elif known[word] in facts.COUNTING_FACTS:
                parts.append(_read_count(known[word], value, words, "" if scope else whose))
            elif get_origin(_result_type(known[word])) in (Mapping, dict):
                parts += _read_named_numbers(known[word], value, words, scope, whose)
            else:
                test = _read_fact(known[word], value, words, "" if scope else whose)
                asks = word == "behind" or (word == "cover" and scope is not None and not scope.measured)
                parts.append(test._replace(asks=test.asks or asks))
        except InputError as error:
            raise error.under(key).under(place) from None
    in_order = tuple(part for test in sorted(parts, key=lambda test: test.asks) for part in test.parts)
    return Test(in_order, listing(test.words for test in parts), any(test.asks for test in parts))


@functools.cache
def _is_about_a_figure(fact: Function) -> bool:
    return "figure" in inspect.signature(fact).parameters


@functools.cache
def _result_type(fact: Function) -> Any:
    return get_type_hints(fact).get("return")


@functools.cache
def _needs_a_figure(fact: Function) -> bool:
    """Return whether the fact is about a figure, and does not also take None for one."""
    return _is_about_a_figure(fact) and get_type_hints(fact).get("figure") != Figure | None


def _check_scope(word: str, fact: Function | None, scope: Scope) -> None:
    """Raise `InputError` if the role or fact `word` cannot be tested in the kind of moment `scope`."""
    if scope.lacks(word):
        hint = "; a figure's own are its `conditions`" if word == "condition" else ""
        raise InputError(f"{scope.called} has no {word}{hint}")
    if fact and _needs_a_figure(fact):
        _check_has_a_figure(scope)


def _check_has_a_figure(scope: Scope) -> None:
    if scope.lacks("figure"):
        if scope.roles:
            say_whose = "say whose, as in target = { ... } or attacker = { ... }"
            raise InputError(f"{scope.called} is about two figures; {say_whose}")
        raise InputError(f"{scope.called} is about no figure; count some with `standing` or `down`")


def _check_kinds(
    word: str, fact: Function | None, scope: Scope, words: Words, place: str, wants_cover: bool
) -> None:
    """Warn if one of the rolls, actions or events that a rule names lacks the role or fact `word`.

    An `unless` is of use so long as one of them has it. With `wants_cover`, a moment with nothing to be
    `behind` counts as lacking it too.
    """
    word = "figure" if fact and _needs_a_figure(fact) else word
    lacking = [
        kind.called for kind in scope.kinds if kind.lacks(word) or (wants_cover and kind.lacks("behind"))
    ]
    if lacking and (place != "unless" or len(lacking) == len(scope.kinds)):
        has = "has" if len(lacking) == 1 else "have"
        words.never(f"its `{place}` asks for the {word}, and {listing(lacking)} {has} none")
    for kind in scope.kinds:
        if not kind.sure and UNTARGETED_ACTION.lacks(word):
            words.note(f"only its plugin can say whether {kind.called} has the {word}; `simulate` will show")


def _read_role(role: str, table: object, words: Words) -> Test:
    """Parse `attacker = { ... }` or `target = { ... }`: facts about the figure in that role."""
    test = read(table, words, "", whose=f"the {role}'s")
    return Test((lambda moment, _: test.holds(moment, getattr(moment, role)),), test.words, test.asks)


def _read_count(fact: Function, table: object, words: Words, whose: str) -> Test:
    """Parse `standing`, `down` or `near`: bounds on a number of figures, and facts that select them."""
    given = structure(dict[str, Any], table)
    inches = _take_distance(given) if fact is facts.near else 0.0
    bounds = {key: value for key, value in given.items() if normalise(key) in _COMPARISON_BY_BOUND}
    enough, how_many = _read_number_test(bounds or {"at_least": 1}, _read_number)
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
            fits, said = _read_number_test(value, _read_number)
            if scope and name_of(fact) == "counter" and find_counter(words.rules, key).on != "game":
                _check_has_a_figure(scope)
        except InputError as error:
            raise error.under(key) from None
        holds = _predicate(fact, functools.partial(_number_fits, name, fits), words)
        tests.append(Test((holds,), f"{'the' if scope else whose} count of {key} is {said}"))
    return tests


def _number_fits(name: str, fits: Callable[[float], bool], numbers: Mapping[str, float]) -> bool:
    return any(fits(number) for key, number in numbers.items() if normalise(key) == name)


def _read_fact(fact: Function, value: Any, words: Words, whose: str) -> Test:
    """Parse one `fact = value` of a `when`. `whose` is the possessive for its figure in the rulebook text."""
    name, wants = name_of(fact), inspect.signature(fact).parameters
    fits, said = _read_comparison(fact, value, words)
    holds = _predicate(fact, fits, words, words.several(name, value) if "value" in wants else ())
    owner = whose or ("its" if "figure" in wants else "the")
    phrase = _PHRASE_BY_FACT.get(name, "{owner} {name} is {said}")
    not_ = "not " * (said == "false")
    said = phrase.format(owner=owner, name=name.replace("_", " "), said=said, not_=not_)
    return Test((holds,), said, asks="value" in wants)


def _predicate(
    fact: Function, fits: Callable[[Any], bool], words: Words, value: tuple[str, ...] = ()
) -> Predicate:
    """Return the predicate that the fact's result `fits`. `value` is for a fact that takes one."""
    wants, asleep = tuple(inspect.signature(fact).parameters), words.asleep(fact)
    needs_a_figure = _needs_a_figure(fact)

    def holds(moment: Moment, figure: Figure | None) -> bool:
        given = {"moment": moment, "game": moment.game, "figure": figure, "value": value}
        if asleep or (needs_a_figure and figure is None):
            return False
        found = fact(*[given[each] for each in wants])
        return found is not None and fits(found)

    return holds


def _read_comparison(fact: Function, value: Any, words: Words) -> tuple[Callable[[Any], bool], str]:
    """Return a predicate that compares a fact's result with `value`, and the comparison in words."""
    name, gives = name_of(fact), _result_type(fact)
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
