"""All the house rules of a mix, read once."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from attrs import frozen

from sixgun.core import Condition, InputError, Rule, Ruleset, normalise

from . import charts, grammar
from .charts import Chart
from .grammar import Ailment, HouseRule
from .then import Step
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
            with words.reading(item):
                made[normalise(item.name)] = each = reader(item.name, item.data, words)
                id_ = each.id if isinstance(each, Chart) else item.name
                if normalise(id_) in map(normalise, rules.rule_ids):
                    raise InputError("another rule, action, card or condition has this name")
                secret = each.secret if isinstance(each, HouseRule) else None
                table = each.table if isinstance(each, Chart) else ()
                rules.house_rules[id_] = Rule(each.words, source=item.source, secret=secret, table=table)
        return made

    book = Book(
        section("house_rules", grammar.rule),
        section("actions", grammar.action),
        section("cards", grammar.card),
        section("conditions", grammar.condition),
        section("tables", charts.read),
    )
    for name, ailment in book.ailments.items():
        rules.conditions[name] = Condition(ailment.gained)
    for name, made in (("house_rules", book.rules), ("actions", book.actions), ("cards", book.cards)):
        for item in rules.items(name):
            with words.reading(item):
                rule = made[normalise(item.name)]
                _check_tables(rule.steps, frozenset(rule.scope.roles), book, set())
    return book


def _check_tables(steps: tuple[Step, ...], roles: frozenset[str], book: Book, seen: set[object]) -> None:
    """A table's rows can speak only of the figures that the rule which rolls on it has."""
    for step in steps:
        has = roles | {"figure"} if step.who else roles
        if step.table and (step.table, has) not in seen and len(seen) < 200:
            seen.add((step.table, has))
            chart = book.charts[step.table]
            for row in chart.rows:
                for lacking in sorted(
                    {role for each in row.steps if each.who for role in each.who.needs} - has
                ):
                    cause = (
                        f"a row of {chart.name} acts on the {lacking}, and there is none here; add a `who`"
                    )
                    raise InputError(cause, place="then")
                _check_tables(row.steps, has, book, seen)
