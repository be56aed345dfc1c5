"""What a scenario brings to a game beyond its variant's rules, and how two versions of that differ."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from sixgun.api import Setup
from sixgun.core._internal import unstructure

from .numbers import Numbers, Things, changed_values, leaves

_COSMETIC = ("name", "player", "portrait")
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


def changed_scenarios(was: Mapping[str, Things], now: Mapping[str, Things]) -> Iterator[str]:
    """Yield a line for each difference, in the scenarios that both have."""
    for scenario in filter(was.__contains__, now):
        old, new = was[scenario], now[scenario]
        for one, other, verb in ((old, new, "gone from"), (new, old, "added to")):
            yield from (f"{verb} {scenario}: {name}" for name in one if name not in other)
        yield from (f"in {scenario}: {line}" for line in changed_values(old, new))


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
    own["its own numbers"] = {
        re.sub(r"^options(?=\.)", owner, path): numbers.get(path, 0)
        for owner, numbers in whole.numbers.items()
        for path in {**variant.numbers.get(owner, {}), **numbers}
        if numbers.get(path) != variant.numbers.get(owner, {}).get(path)
    }
    return own
