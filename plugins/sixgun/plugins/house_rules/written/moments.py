"""Lists the roles, facts and effects that fit each moment, by asking the checks that the parsers make."""

from collections.abc import Iterable, Sequence
from typing import Any

from sixgun.core import PASS, Cover, InputError, Ruleset, When, normalise

from ..campaign.checks import check_word, is_between_fights
from ..grammar import scope
from ..grammar.fact_needs import check_scope
from ..grammar.known_names import Function, Words
from ..grammar.when import ATTACK_ROLES
from .words import declared

Fit = dict[str, Any]
"""The `roles`, `facts` and `effects` for an entry whose keys have the values that `for` lists."""


class Moments:
    """What fits the moments of each section, under the plugins that `rules` knows of."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules, self._words = rules, Words(rules)
        self._facts = {name: fact for name, fact, _ in declared(rules, "facts")}
        self._effects = list(rules.catalog.words("effects"))

    def of_house_rules(self) -> list[Fit]:
        rules, catalog = self._rules, self._rules.catalog
        rolls = {name: self._tests(scope.of_rolls([name])) for name in catalog.words("rolls")}
        actions = (name for name in catalog.words("actions") if name != PASS)
        return [
            *_grouped("on", ((event, self._of_event(event)) for event in catalog.events)),
            *_grouped("roll", rolls.items()),
            *_grouped("skip", rolls.items()),
            *_grouped("forbid", ((name, self._tests(scope.of_actions([name], rules))) for name in actions)),
            {"for": {"cover": list(Cover)}, **self._tests(scope.LINE_OF_FIRE)},
        ]

    def of_actions(self) -> list[Fit]:
        return [
            {"for": {"target": [True]}, **self._fit(scope.TARGETED_ACTION)},
            {"for": {"reacts": [When.ATTACK_DECLARED]}, **self._fit(scope.OFFER)},
            {"for": {}, **self._fit(scope.UNTARGETED_ACTION)},
        ]

    def of_cards(self) -> list[Fit]:
        return [{"for": {"deck": [None]}, **self._fit(scope.CARD)}, *self.of_actions()]

    def of_prices(self) -> list[Fit]:
        return [{"for": {}, **self._fit(scope.UNTARGETED_ACTION, between=True)}]

    def _of_event(self, event: str) -> Fit:
        between = is_between_fights(event, self._words)
        return self._fit(scope.of_events((event,), self._rules), between, [event])

    def _fit(self, within: scope.Scope, between: bool = False, events: Sequence[str] = ()) -> Fit:
        effects = [name for name in self._effects if self._is_in_time("effect", name, between, events)]
        return self._tests(within, between, events) | {"effects": effects}

    def _tests(self, within: scope.Scope, between: bool = False, events: Sequence[str] = ()) -> Fit:
        """Return the roles of a moment, and the keys that its `when` may have."""
        every: dict[str, Function | None] = {**dict.fromkeys(ATTACK_ROLES), **self._facts}
        facts = [
            name
            for name, fact in every.items()
            if _is_in_scope(name, fact, within) and self._is_in_time("fact", name, between, events)
        ]
        return {"roles": [role for role in scope.ROLES if _is_in_scope(role, None, within)], "facts": facts}

    def _is_in_time(self, kind: str, name: str, between: bool, events: Sequence[str]) -> bool:
        """Return whether a fact or an effect is for the time, in a fight or `between` two."""
        try:
            check_word(kind, normalise(name), between, list(events), self._words)
        except InputError:
            return False
        return True


def _is_in_scope(name: str, fact: Function | None, within: scope.Scope) -> bool:
    try:
        for each in (within, *within.kinds):
            check_scope(normalise(name), fact, each)
    except InputError:
        return False
    return True


def _grouped(key: str, fits: Iterable[tuple[str, Fit]]) -> list[Fit]:
    """Return each different fit once, with the values of `key` that have it."""
    groups: dict[str, Fit] = {}
    for name, fit in fits:
        groups.setdefault(repr(fit), {"for": {key: []}, **fit})["for"][key].append(name)
    return list(groups.values())
