"""Parses the value that a `when` gives for one fact into a predicate on that fact's result, and its text."""

import inspect
import math
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from sixgun.core import InputError, Severity, listing, name_of, normalise, structure, unknown

from . import facts
from .fact_needs import NUMERIC_TYPES, result_type
from .known_names import Function, Words

COMPARISON_BY_BOUND = {
    "over": operator.gt,
    "at-least": operator.ge,
    "up-to": operator.le,
    "under": operator.lt,
}
_BAND_PATTERN = re.compile(r"([\d.]+)\s*(?:\+|(?:-|\u2013|to)\s*([\d.]+\"?))")
"""Matches a band of numbers, such as `2+` or `4-6`."""
_NEVER_NEGATIVE = (facts.wounds, facts.range_, facts.hits, facts.round_, facts.turns_each)
_PHRASE_BY_FACT = {
    "from": "the attack is from the {said}",
    "hit": "the hit comes from a {said}",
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
    **dict.fromkeys(("wounds", "points", "hits", "tokens_left"), "{owner} {name} are {said}"),
}
"""The rulebook wording of the facts that do not fit the usual `{owner} {name} is {said}`."""


def fact_text(name: str, owner: str, said: str) -> str:
    """Return the rulebook text for the fact `name` of `owner`, whose value is `said`."""
    phrase = _PHRASE_BY_FACT.get(name, "{owner} {name} is {said}")
    phrase = phrase.replace("{said} turns", "{said} turn") if said.split()[-1:] == ["1"] else phrase
    return phrase.format(owner=owner, name=name.replace("_", " "), said=said, not_="not " * (said == "false"))


def read_comparison(fact: Function, value: Any, words: Words) -> tuple[Callable[[Any], bool], str]:
    """Return a predicate that compares a fact's result with `value`, and the comparison in words."""
    name, gives = name_of(fact), result_type(fact)
    if "value" in inspect.signature(fact).parameters:
        return bool, listing(structure(tuple[str, ...], value), "or")
    if gives is bool:
        truth = structure(bool, value)
        return truth.__eq__, str(truth).lower()
    if gives in NUMERIC_TYPES:
        least = 0 if fact in _NEVER_NEGATIVE else -math.inf
        warn_if_out_of_range(f"`{name}`", value, words, least, whole=gives in (int, int | None))
        return read_number_test(value, read_number, '"' if fact is facts.range_ else "")
    if isinstance(value, Mapping) and fact in (facts.class_, facts.severity):
        ranks = {each: row.rank for each, row in words.rules.classes.items()}
        ranks = ranks if fact is facts.class_ else {each: rank for rank, each in enumerate(Severity)}
        within, said = read_number_test(value, lambda each: ranks[words.one(name, each)])
        return lambda found: within(ranks[found]), said
    wanted = words.several(name, value)

    def fits(found: Any) -> bool:
        return any(normalise(each) in wanted for each in ([found] if isinstance(found, str) else found))

    return fits, listing(structure(tuple[str, ...], value), "or")


def read_number(value: Any) -> float:
    return structure(float, value)


def read_number_test(
    value: Any, number: Callable[[Any], float], unit: str = ""
) -> tuple[Callable[[float], bool], str]:
    """Return a predicate on numbers, and its text. `number` converts each limit to a float.

    `value` is one number, a list of numbers, a band such as `"2+"`, or `{ over, at_least, up_to, under }`.
    """
    value = _band_as_bounds(value)
    if not (value or value == 0):
        raise InputError("it is empty")

    def spoken(limit: Any) -> str:
        return f"{number(limit):g}{unit}" if unit else str(limit)

    if not isinstance(value, Mapping):
        given = value if isinstance(value, list) else [value]
        return [number(each) for each in given].__contains__, listing(map(spoken, given), "or")
    for key in value:
        if normalise(key) not in COMPARISON_BY_BOUND:
            raise unknown("key", key, [bound.replace("-", "_") for bound in COMPARISON_BY_BOUND])
    bounds = [(COMPARISON_BY_BOUND[normalise(key)], number(limit)) for key, limit in value.items()]

    def within(found: float) -> bool:
        return all(compare(found, limit) for compare, limit in bounds)

    said = listing(f"{normalise(key).replace('-', ' ')} {spoken(limit)}" for key, limit in value.items())
    if not any(within(limit + nudge) for _, limit in bounds for nudge in (-0.001, 0, 0.001)):
        raise InputError(f"nothing is {said}")
    return within, said


def _band_as_bounds(value: Any) -> Any:
    if isinstance(value, str) and (band := _BAND_PATTERN.fullmatch(value.strip())):
        return {"at_least": band[1]} | ({"up_to": band[2]} if band[2] else {})
    return value


def warn_if_out_of_range(
    called: str, value: Any, words: Words, least: float, most: float = math.inf, whole: bool = True
) -> None:
    """Warn if no number from `least` to `most` fits `value`. `called` names the number."""
    fits, said = read_number_test(value := _band_as_bounds(value), read_number)
    limits = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else [value]
    near = [
        round(limit) + step if whole else limit + step / 1000
        for limit in map(read_number, limits)
        for step in (-1, 0, 1)
    ]
    if not any(fits(min(max(number, least), most)) for number in near):
        words.never(f"{called} is never {said}")
