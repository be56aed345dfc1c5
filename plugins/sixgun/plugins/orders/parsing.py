"""Parses and checks a ruleset's `[[orders]]`, and writes their rulebook text."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from attrs import Factory, frozen

from sixgun.core import (
    InputError,
    Item,
    Point,
    Rule,
    Ruleset,
    listing,
    normalise,
    structure,
    unknown,
    with_article,
)
from sixgun.plugins.house_rules import Words, read_when

from .definitions import ENEMY, Command, Order, Orders

_MOST_ORDERS = 200
_SECTIONS_OF_PLACES = ("zones", "tokens", "locks")
_VERBS_BY_SUBJECT: dict[str, tuple[Any, ...]] = {
    "moving": ("go_to", "hold", "escort", "flee"),
    "firing": ("shoot", "hold_fire"),
}
_FIXED_FACTS = ("side", "name", "tags", "class")
"""The facts that a scenario's entry for a figure settles."""


@frozen(kw_only=True)
class WrittenOrder:
    """One of a file's `[[orders]]`, as written."""

    who: Any
    when: dict[str, Any] = Factory(dict)
    unless: dict[str, Any] = Factory(dict)
    go_to: Any = None
    hold: Any = None
    escort: str | None = None
    flee: bool = False
    shoot: Literal["nearest"] | None = None
    hold_fire: bool = False
    secret: str | None = None
    description: str = ""


def read(rules: Ruleset) -> Orders:
    """Parse the ruleset's orders, and add their text to its `house_rules`."""
    words, items = Words(rules), rules.items("orders")
    if len(items) > _MOST_ORDERS:
        raise InputError(f"there may be {_MOST_ORDERS} at most", items[-1].source, "orders")
    read_so_far: list[tuple[Item, Order]] = []
    for item in items:
        with words.reading(item, named=False):
            read_so_far.append((item, _read_order(item, words)))
    ranked = sorted(read_so_far, key=lambda pair: pair[1].rank)
    for index, (item, order) in enumerate(ranked):
        with words.reading(item, named=False):
            _check_against(order, [earlier for _, earlier in ranked[:index]], words)
    return Orders([order for _, order in ranked])


def _read_order(item: Item, words: Words) -> Order:
    written, rules = structure(WrittenOrder, item.data), words.rules
    facts = _who_as_facts(written.who, words)
    who, figures = read_when(facts, words, "who"), _figures_that_could_fit(facts, rules)
    when, unless = read_when(written.when, words, "when"), read_when(written.unless, words, "unless")
    commands, phrases = _read_commands(written, words)
    if rules.scenario:
        if not figures:
            words.never("its `who` fits no figure in this scenario")
        if not rules.scenario.table and (who.asks or when.asks or unless.asks):
            words.never("at a real table, a bot does not know where figures stand")
    secret = written.secret and words.one("side", written.secret)
    for _, side, figure in rules.scenario.figures() if rules.scenario and secret else ():
        if figure.name in figures and normalise(side.name) != secret:
            raise InputError(f"{figure.name}'s own side must know of the order", place="secret")
    if when.parts and when.words == unless.words:
        raise InputError("it is the same as `when`, so the order could never apply", place="unless")
    if (moving := commands.get("moving")) and [moving.place] == [*map(normalise, figures)]:
        raise InputError("a figure cannot be sent to itself", place=moving.verb)
    whom = f"each figure {who.words}".strip().replace(" its ", " whose ", 1)
    if not isinstance(written.who, Mapping) and facts:
        whom = listing(structure(tuple[str, ...], written.who))
    times = "".join(
        f", {word} {test.words}" for word, test in (("if", when), ("unless", unless)) if test.parts
    )
    name = item.name or _unused_name(f"Orders for {whom}", rules)
    if normalise(name) in map(normalise, rules.rule_ids):
        raise InputError("another rule has this name")
    rules.house_rules[name] = Rule(
        written.description or f"A bot's orders for {whom}{times}: {listing(phrases)}.",
        source=item.source,
        secret=secret,
    )
    choosy = any(not _is_fixed(key, value) for key, value in facts.items())
    return Order(name, who, when, unless, commands, figures, choosy)


def _unused_name(name: str, rules: Ruleset) -> str:
    names = itertools.chain([name], (f"{name} ({number})" for number in itertools.count(2)))
    taken = set(map(normalise, rules.rule_ids))
    return next(each for each in names if normalise(each) not in taken)


def _who_as_facts(who: object, words: Words) -> Mapping[str, Any]:
    """Return `who`, which is figures' names, sides' names, `all` or a table of facts, as a table of facts."""
    if isinstance(who, Mapping):
        return who
    names = structure(tuple[str, ...], who, place="who")
    figures, sides = set(map(normalise, words.figures)), set(map(normalise, words.sides))
    if len(names) == 1 and normalise(names[0]) in {"all", "everyone"} - figures:
        return {}
    if not any(normalise(name) in sides - figures for name in names):
        return {"name": list(names)}
    if any(normalise(name) in figures - sides for name in names):
        raise InputError("give sides or figures, and not both", place="who")
    return {"side": list(names)}


def _is_fixed(fact: str, value: object) -> bool:
    return normalise(fact) in _FIXED_FACTS and not isinstance(value, Mapping)


def _figures_that_could_fit(facts: Mapping[str, Any], rules: Ruleset) -> frozenset[str]:
    """Return the names of the scenario's figures that fit those of `facts` which the scenario settles."""
    wanted = {
        str(normalise(fact)): set(map(normalise, structure(tuple[str, ...], value)))
        for fact, value in facts.items()
        if _is_fixed(fact, value)
    }
    fitting = set()
    for _, side, figure in rules.scenario.figures() if rules.scenario else ():
        values: tuple[Sequence[str], ...] = ([side.name], [figure.name], figure.tags, [figure.class_])
        has = dict(zip(_FIXED_FACTS, values, strict=True))
        if all(not names.isdisjoint(map(normalise, has[fact])) for fact, names in wanted.items()):
            fitting.add(figure.name)
    return frozenset(fitting)


def _read_commands(written: WrittenOrder, words: Words) -> tuple[dict[str, Command], list[str]]:
    """Return an order's command on each subject, and their rulebook text."""
    commands, phrases = {}, []
    for subject, verbs in _VERBS_BY_SUBJECT.items():
        given = [verb for verb in verbs if all(getattr(written, verb) is not no for no in (None, False))]
        if len(given) > 1:
            raise InputError(f"{listing(f'`{verb}`' for verb in given)} contradict each other; give one")
        for verb in given:
            try:
                place, phrase = _read_value(verb, getattr(written, verb), words)
            except InputError as error:
                raise error.under(verb) from None
            commands[subject] = Command(verb, place)
            phrases.append(phrase)
    if not commands:
        verbs = tuple(itertools.chain(*_VERBS_BY_SUBJECT.values()))
        raise InputError(f"it orders nothing; give {listing(verbs, 'or')}")
    return commands, phrases


def _read_value(verb: str, value: Any, words: Words) -> tuple[str | Point | None, str]:
    """Return the place that a command gives, if any, and the command's rulebook text."""
    rules = words.rules
    if verb == "escort":
        return _read_name("figure", value, words.figures, words), f"stay close to {value}"
    if verb == "hold" and value is not True:
        zones = [item.name for item in rules.items("zones")]
        return _read_name("zone", value, zones, words), f"hold {with_article(str(value))}"
    if verb == "go_to" and isinstance(value, list):
        return (point := _read_point(value, words)), f"go to {', '.join(map(rules.length, point))}"
    if verb == "go_to":
        if normalise(value := structure(str, value)) == ENEMY:
            return ENEMY, "close on the nearest enemy"
        places = [item.name for section in _SECTIONS_OF_PLACES for item in rules.items(section)]
        name = _read_name("zone, token, lock or figure", value, [*places, *words.figures, ENEMY], words)
        return (
            name,
            f"go to {value if normalise(name) in map(normalise, words.figures) else with_article(value)}",
        )
    return None, {
        "hold": "stay put",
        "flee": "get away from the enemy",
        "shoot": "shoot only at the nearest enemy in sight",
        "hold_fire": "hold fire",
    }[verb]


def _read_name(what: str, value: object, known: list[str], words: Words) -> str:
    name = structure(str, value)
    if words.rules.scenario and normalise(name) not in map(normalise, known):
        words.never(unknown(what, name, known).cause)
    return normalise(name)


def _read_point(value: object, words: Words) -> Point:
    point: Point = structure(Point, value)  # type: ignore[arg-type]
    table = words.rules.scenario and words.rules.scenario.table
    if min(point) < 0 or (table and (point[0] > table.width or point[1] > table.depth)):
        raise InputError(f"{list(point)} is off the table")
    return point


def _check_against(order: Order, earlier: list[Order], words: Words) -> None:
    """Refuse an order that one of equal rank contradicts, and warn of one that others always overrule."""
    for subject, command in order.commands.items():
        together = [each for each in earlier if subject in each.commands and _same_times(each, order)]
        lasting = [each for each in together if not _can_lapse(each.commands[subject], words)]
        for rival in lasting:
            if rival.rank == order.rank and rival.commands[subject] != command:
                for name in sorted(rival.figures & order.figures):
                    raise InputError(f"it contradicts {rival.name!r} on {subject}, for {name}")
        if order.figures and order.figures <= {name for each in lasting for name in each.figures}:
            others = listing(repr(each.name) for each in lasting if each.figures & order.figures)
            words.never(f"on {subject}, all of its figures obey {others} instead")


def _same_times(one: Order, other: Order) -> bool:
    """Return whether two orders always apply together, to a figure that both are for."""
    same_guard = (one.when.words, one.unless.words) == (other.when.words, other.unless.words)
    return same_guard and (one.who.words == other.who.words or not (one.choosy or other.choosy))


def _can_lapse(command: Command, words: Words) -> bool:
    """Return whether a command is about a figure or a thing that may leave the table."""
    zones = [normalise(item.name) for item in words.rules.items("zones")]
    return isinstance(command.place, str) and command.place not in (ENEMY, *zones)
