"""All the house rules of a mix, read once."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from attrs import frozen

from sixgun.core import InputError, Rule, Ruleset, normalise

from . import charts, grammar
from .charts import Chart
from .grammar import Ailment, HouseRule
from .words import Words

T = TypeVar("T", HouseRule, Ailment, Chart)


@frozen
class Book:
    """Each part is keyed by normalised name."""

    rules: dict[str, HouseRule]
    actions: dict[str, HouseRule]
    cards: dict[str, HouseRule]
    ailments: dict[str, Ailment]
    charts: dict[str, Chart]


def read(rules: Ruleset) -> Book:
    words = Words(rules)

    def section(name: str, reader: Callable[[str, Mapping[str, Any], Words], T]) -> dict[str, T]:
        made: dict[str, T] = {}
        for item in rules.items(name):
            try:
                if normalise(item.name) in map(normalise, rules.rule_ids):
                    raise InputError("another rule, action, card, condition or table has this name")
                made[normalise(item.name)] = each = reader(item.name, item.data, words)
            except InputError as error:
                raise error.under(item.place, item.source) from None
            rules.house_rules[item.name] = Rule(
                each.words, source=item.source, secret=getattr(each, "secret", None)
            )
            rules.notes += [f"{item.source}: {item.place}: {note}" for note in dict.fromkeys(words.noted)]
            words.noted.clear()
        return made

    return Book(
        section("house_rules", grammar.rule),
        section("actions", grammar.action),
        section("cards", grammar.card),
        section("conditions", grammar.condition),
        section("tables", charts.read),
    )
