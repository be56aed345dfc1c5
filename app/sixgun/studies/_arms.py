"""The things to be compared: each a scenario under some rules."""

import itertools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun.api import Rules, Setup, load
from sixgun.core import InputError, look_up, normalise
from sixgun.core._internal import merge

_MOST_ARMS = 40


def arms(
    scenario: str | Path,
    variants: Sequence[str | Path] = (),
    rules: Rules | None = None,
    *,
    against: Sequence[str | Path] = (),
    switch: Sequence[str] = (),
    vary: Mapping[str, Sequence[Any]] | None = None,
) -> dict[str, Setup]:
    """Every combination of the scenarios, the variants and what is varied, under a label for each.

    `switch` names house rules or add-ons, to be off and then on. `vary` gives values for `PLUGIN.OPTION`s.
    """
    rules, vary, scenarios = rules or Rules(), vary or {}, [scenario, *against]
    if variants and rules.variant:
        raise InputError("name the variants after the scenario, or give --variant, but not both")
    axes: list[Sequence[Any]] = [scenarios, variants or [rules.variant]]
    axes += [*([False, True] for _ in switch), *vary.values()]
    combinations = list(itertools.islice(itertools.product(*axes), _MOST_ARMS + 1))
    if len(combinations) < 2:
        raise InputError("there is nothing to compare; name two variants, or give --against or --vary")
    if len(combinations) > _MOST_ARMS:
        raise InputError(f"too many things to compare at once; the limit is {_MOST_ARMS}")
    found: dict[str, Setup] = {}
    for played, variant, *values in combinations:
        own = evolve(rules, variant=variant)
        words = [str(each) for each, axis in ((played, scenarios), (variant, variants)) if len(axis) > 1]
        for name, on in zip(switch, values, strict=False):
            spelt, own = _switched(load(played, own), own, name, on)
            words.append(f"{'with' if on else 'without'} {spelt}")
        for path, value in zip(vary, values[len(switch) :], strict=True):
            own = evolve(own, options=merge(own.options, _nested(path, value)))
            words.append(f"{path}={str(value).lower() if isinstance(value, bool) else value}")
        label = ", ".join(words)
        labels = itertools.chain([label], (f"{label} ({n})" for n in itertools.count(2)))
        found[next(each for each in labels if each not in found)] = load(played, own)
    return found


def _switched(setup: Setup, rules: Rules, name: str, on: bool) -> tuple[str, Rules]:
    """How a house rule or a plugin is spelt, and these rules with it on or off."""
    if normalise(name) in rules.changes.without:
        raise InputError(f"{name} is both varied and dropped", "--vary")
    own = [item.name for item in setup.ruleset.mix.items if item.name]
    try:
        name = look_up("house rule or plugin", name, [*own, *rules.catalog.plugins])
    except InputError as error:
        raise error.under(source="--vary") from None
    if on:
        return name, rules if name in own else evolve(rules, add=(*rules.add, name))
    kept = [each for each in rules.add if normalise(each) != name]
    options = {key: table for key, table in rules.options.items() if normalise(key) != name}
    return name, evolve(rules, add=kept, drop=(*rules.drop, name), options=options)


def _nested(path: str, value: Any) -> Any:
    if "." not in path:
        raise InputError("expected PLUGIN.OPTION=A,B,C", f"--vary {path}")
    for key in reversed(path.split(".")):
        value = {key.strip(): value}
    return value
