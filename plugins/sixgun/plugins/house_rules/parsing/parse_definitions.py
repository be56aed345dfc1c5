"""Parses every section of a ruleset's house rules, once."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from sixgun.core import Condition, InputError, Rule, Ruleset, normalise

from ..campaign.checks import check_moments
from ..campaign.parse_prices import Price, read_price
from ..definitions import Definitions
from ..grammar.known_names import Words
from . import parse_actions, parse_conditions, parse_counters, parse_decks, parse_rules, parse_tables
from .house_rule import HouseRule
from .parse_conditions import CustomCondition
from .parse_counters import Counter
from .parse_decks import CustomDeck
from .parse_tables import Table
from .table_checks import check_tables, check_wound_rows

T = TypeVar("T", Price, HouseRule, CustomCondition, Table, Counter, CustomDeck)


def read(rules: Ruleset) -> Definitions:
    """Parse the ruleset's sections, and add their text to its `house_rules`."""
    words, own = Words(rules), set[str]()

    def section(name: str, reader: Callable[[str, Mapping[str, Any], Words], T]) -> dict[str, T]:
        made: dict[str, T] = {}
        for item in rules.items(name):
            with words.reading(item):
                made[normalise(item.name)] = each = reader(item.name, item.data, words)
                id_ = each.id if isinstance(each, Table | Counter | CustomDeck) else item.name
                key = normalise(id_)
                if key in own or (key in words.rule_ids and not words.claim("rules", id_)):
                    raise InputError("another rule, action, card or condition has this name")
                own.add(key)
                words.rule_ids.add(key)
                secret = each.secret if isinstance(each, HouseRule) else None
                rows = each.printed_rows if isinstance(each, Table) else ()
                rules.house_rules[id_] = Rule(each.words, source=item.source, secret=secret, table=rows)
        return made

    defined = Definitions(
        counters=section("counters", parse_counters.read_counter),
        decks=section("decks", parse_decks.read_deck),
        rules=section("house_rules", parse_rules.read_rule),
        actions=section("actions", parse_actions.read_action),
        cards=section("cards", parse_actions.read_card),
        conditions=section("conditions", parse_conditions.read_condition),
        tables=section("tables", parse_tables.read),
        prices=section("prices", read_price),
    )
    check_moments(words)
    parse_counters.read_starts(rules, defined.counters)
    for item in rules.items("decks"):
        with words.reading(item):
            if not defined.pack(normalise(item.name)):
                words.never(f"it has no cards; give some [[cards]] the key deck = {item.name!r}")
    for name, custom in defined.conditions.items():
        rules.conditions[name] = Condition(custom.gained)
    for name, made in (
        ("house_rules", defined.rules),
        ("actions", defined.actions),
        ("cards", defined.cards),
        ("prices", defined.prices),
    ):
        for item in rules.items(name):
            with words.reading(item):
                rule = made[normalise(item.name)]
                check_tables(rule.steps, rule.scope, defined.tables, words)
    for item in rules.items("tables"):
        with words.reading(item):
            check_wound_rows(defined.tables[normalise(item.name)], defined.tables, words)
    return defined
