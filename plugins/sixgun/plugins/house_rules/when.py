"""Reading a `when` or an `unless` into a test, and into words."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_type_hints

from sixgun.core import Figure, InputError, listing, name_of, normalise, structure, unknown

from . import facts
from .state import Moment
from .words import Function, Words

Holds = Callable[[Moment, Figure | None], bool]

_BOUNDS = {"over": operator.gt, "at-least": operator.ge, "up-to": operator.le, "under": operator.lt}
_ROLES = ("attacker", "target")


class Test(NamedTuple):
    """Every part must hold. Bare facts are asked of the figure that it is given."""

    parts: tuple[Holds, ...] = ()
    words: str = ""

    def holds(self, moment: Moment, figure: Figure | None) -> bool:
        return all(part(moment, figure) for part in self.parts)


class Guard(NamedTuple):
    """A `when` and an `unless`."""

    when: Test
    unless: Test

    def holds(self, moment: Moment) -> bool:
        barred = self.unless.parts and self.unless.holds(moment, moment.figure)
        return not barred and self.when.holds(moment, moment.figure)

    @property
    def words(self) -> str:
        return "".join(
            f", {word} {test.words}"
            for word, test in zip(("when", "unless"), self, strict=True)
            if test.parts
        )


def guard(when: Mapping[str, Any], unless: Mapping[str, Any], words: Words, no_figure: str = "") -> Guard:
    """`no_figure` is the reason why bare facts about a figure cannot be asked, if they cannot."""
    return Guard(read(when, words, "when", no_figure), read(unless, words, "unless", no_figure))


def read(table: object, words: Words, place: str, no_figure: str = "", whose: str = "") -> Test:
    parts: list[Test] = []
    for key, value in structure(dict[str, Any], table, place=place).items():
        fact = words.facts.get(normalise(key))
        try:
            if normalise(key) in _ROLES and not whose:
                parts.append(_role(normalise(key), value, words))
            elif fact is None or (whose and not _about_a_figure(fact)):
                known = [name_of(f) for f in words.facts.values() if _about_a_figure(f) or not whose]
                raise unknown(
                    "fact" + " about a figure" * bool(whose), key, [*known, *(() if whose else _ROLES)]
                )
            elif no_figure and _about_a_figure(fact):
                raise InputError(no_figure)
            else:
                parts.append(
                    _count(fact, value, words) if fact in facts.COUNTS else _fact(fact, value, words, whose)
                )
        except InputError as error:
            raise error.under(key if fact or normalise(key) in _ROLES else "").under(place) from None
    return Test(tuple(part for test in parts for part in test.parts), listing(test.words for test in parts))


def _about_a_figure(fact: Function) -> bool:
    return fact not in facts.OF_THE_MOMENT and fact not in facts.COUNTS


def _role(role: str, table: object, words: Words) -> Test:
    test = read(table, words, "", whose=f"the {role}'s")
    return Test((lambda moment, _: test.holds(moment, getattr(moment, role)),), test.words)


def _count(fact: Function, table: object, words: Words) -> Test:
    given = structure(dict[str, Any], table)
    bounds = {key: value for key, value in given.items() if normalise(key) in _BOUNDS}
    enough, how_many = _numbers(bounds or {"at_least": 1}, lambda value: structure(float, value))
    which = read({key: value for key, value in given.items() if key not in bounds}, words, "", whose="whose")

    def holds(moment: Moment, _: Figure | None) -> bool:
        return enough(sum(which.holds(moment, figure) for figure in fact(moment)))

    return Test((holds,), f"{how_many} figures {which.words} are {name_of(fact)}".replace("  ", " "))


def _fact(fact: Function, value: Any, words: Words, whose: str) -> Test:
    name, gives = name_of(fact), get_type_hints(fact).get("return")
    fits: Callable[[Any], bool]
    if fact is facts.class_:
        fits, said = _numbers(value, lambda each: words.rules.classes[words.one("class", each)].rank)
        if not isinstance(value, Mapping):  # two classes may share a rank
            fact, wanted = _class_name, words.several("class", value)
            fits = wanted.__contains__
    elif gives is bool:
        truth = structure(bool, value)
        fits, said = truth.__eq__, str(truth).lower()
    elif gives in (int, float, int | None, float | None):
        fits, said = _numbers(value, lambda each: structure(float, each))
    else:
        wanted = words.several(name, value)
        said = listing(structure(tuple[str, ...], value), "or")

        def fits(found: Any) -> bool:
            return any(normalise(each) in wanted for each in ([found] if isinstance(found, str) else found))

    ask = _asker(fact, words.asleep(fact))

    def holds(moment: Moment, figure: Figure | None) -> bool:
        found = ask(moment, figure)
        return found is not None and fits(found)

    owner = whose or ("its" if _about_a_figure(fact) else "the")
    verb = (
        "include"
        if name in ("tags", "traits", "conditions")
        else "are"
        if name.endswith(("ds", "ts"))
        else "is"
    )
    return Test(
        (holds,),
        f"the attack is from the {said}"
        if name == "from"
        else f"{owner} {name.replace('_', ' ')} {verb} {said}",
    )


def _class_name(game: object, figure: Figure) -> str:
    return figure.class_


def _asker(fact: Function, asleep: bool) -> Callable[[Moment, Figure | None], Any]:
    if asleep:
        return lambda moment, figure: None
    if not _about_a_figure(fact):
        return lambda moment, figure: fact(moment)
    if fact is facts.weapon:
        return lambda moment, figure: figure and fact(moment, figure)
    return lambda moment, figure: figure and fact(moment.game, figure)


def _numbers(value: Any, number: Callable[[Any], float]) -> tuple[Callable[[float], bool], str]:
    """One number, a list of them, or `{ over, at_least, up_to, under }`."""
    if not (value or value == 0):
        raise InputError("it is empty")
    if not isinstance(value, Mapping):
        given = value if isinstance(value, list) else [value]
        return [number(each) for each in given].__contains__, listing(map(str, given), "or")
    for key in value:
        if normalise(key) not in _BOUNDS:
            raise unknown("key", key, [bound.replace("-", "_") for bound in _BOUNDS])
    bounds = [(_BOUNDS[normalise(key)], number(limit)) for key, limit in value.items()]
    said = listing(f"{normalise(key).replace('-', ' ')} {limit}" for key, limit in value.items())
    return lambda found: all(compare(found, limit) for compare, limit in bounds), said
