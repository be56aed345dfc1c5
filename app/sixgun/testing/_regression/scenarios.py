"""What a scenario brings to a game beyond its variant's rules, and how two versions of that differ."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from sixgun.api import Setup
from sixgun.api._internal import ROW_SECTIONS, PluginText
from sixgun.core import Ruleset, listing
from sixgun.core._internal import unstructure

from .numbers import SHARED, Numbers, Things, changed_values, describe_changes, differing, leaves

_OWN_NUMBERS = "its own numbers"
_COSMETIC = ("name", "player", "portrait", "standard/briefing")
"""The keys of a side, a figure or a piece of terrain that are not among its values."""


def scenario_things(setup: Setup, variant: Numbers) -> Things:
    """Return the table, terrain, sides and figures, and the rules and numbers that are not `variant`'s."""
    scenario = setup.scenario
    things = {
        "the game": {"max-rounds": scenario.max_rounds, "victory": scenario.victory},
        "the table": _values(scenario.table),
    }
    counts = Counter[str]()
    for piece in scenario.terrain:
        counts[piece.kind] += 1
        things[f"{piece.kind} {counts[piece.kind]} (terrain)"] = _values(piece)
    for side in scenario.sides:
        things[f"{side.name} (sides)"] = _values(evolve(side, figures=(), keys={}))
    for _, side, figure in scenario.figures():
        things[f"{figure.name} (figures)"] = {"side": side.name, "class": figure.class_, **_values(figure)}
    return things | _own_rules(Numbers.of(setup.ruleset), variant)


def changed_scenarios(was: Numbers, now: Numbers, setups: Mapping[str, Setup]) -> Iterator[str]:
    """Yield a line for each difference, in the scenarios that both have. `setups` are those of `now`.

    A change that several scenarios share, as to an add-on that each brings, takes one line.
    """
    places: dict[str, list[str]] = {}
    for scenario in filter(was.scenarios.__contains__, now.scenarios):
        old, new = ({**each.scenarios[scenario], _OWN_NUMBERS: {}} for each in (was, now))
        for one, other, variant, verb in ((old, new, now, "gone from"), (new, old, was, "added to")):
            in_play = {*other, *(f"the plugin {name}" for name in variant.rules)}
            yield from (f"{verb} {scenario}: {name}" for name in one if name not in in_play)
        numbers = _changed_own_numbers(scenario, was, now, setups[scenario].ruleset)
        for line in (*changed_values(old, new), *numbers):
            places.setdefault(line, []).append(scenario)
    yield from (f"in {listing(scenarios)}: {line}" for line, scenarios in places.items())


def _changed_own_numbers(scenario: str, was: Numbers, now: Numbers, ruleset: Ruleset) -> Iterator[str]:
    """Yield a line for each number of a scenario's own that differs, in the plugins that it had and has."""
    texts = {plugin.name: PluginText(plugin, ruleset) for plugin in ruleset.plugins}
    old, new = (_by_owner(each.scenarios[scenario].get(_OWN_NUMBERS, {}), texts) for each in (was, now))
    had = [name for name in texts if name in was.rules or f"the plugin {name}" in was.scenarios[scenario]]
    for owner in (SHARED, *had):
        before, after = was.numbers.get(owner, {}) | old[owner], now.numbers.get(owner, {}) | new[owner]
        own = differing(old[owner], new[owner])
        paths = [path for path in differing(before, after) if path in own]
        yield from describe_changes(paths, before, after, texts.get(owner))


def _by_owner(own: Mapping[str, Any], texts: Mapping[str, PluginText]) -> Things:
    """Return a scenario's own numbers as `Numbers.numbers` has a variant's."""
    owners = {(key[0], key[2]): name for name, text in texts.items() for key in text.numbers if len(key) > 2}
    numbers: Things = defaultdict(dict)
    for path, value in own.items():
        section, *rest = path.split(".")
        if section in ROW_SECTIONS and len(rest) > 1:
            numbers[owners.get((section, rest[1]), SHARED)][path] = value
        elif rest:
            numbers[section][".".join(["options", *rest])] = value
    return numbers


def _values(spec: object) -> dict[str, Any]:
    """Return what a file says of something, as it will read back: with lists in place of tuples."""
    return dict(leaves((), json.loads(json.dumps(unstructure(spec), default=str)), _COSMETIC))


def _own_rules(whole: Numbers, variant: Numbers) -> Things:
    """Return the house rules, plugins and numbers in which `whole` departs from `variant`."""
    own = {name: each for name, each in whole.house_rules.items() if each != variant.house_rules.get(name)}
    own |= {
        f"the plugin {name}": {"rules": ids} for name, ids in whole.rules.items() if name not in variant.rules
    }
    dropped = [*(variant.rules.keys() - whole.rules), *(variant.house_rules.keys() - whole.house_rules)]
    own |= {f"doing without {name}": {} for name in sorted(dropped)}
    own[_OWN_NUMBERS] = {
        re.sub(r"^options(?=\.)", owner, path): numbers.get(path, 0)
        for owner, numbers in whole.numbers.items()
        for path in {**variant.numbers.get(owner, {}), **numbers}
        if numbers.get(path) != variant.numbers.get(owner, {}).get(path)
    }
    return own
