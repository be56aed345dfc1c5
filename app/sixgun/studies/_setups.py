"""Builds the setups that `compare` plays. Each setup, a scenario under some rules, is called an arm."""

import itertools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from sixgun.api import Rules, Setup, load
from sixgun.core import InputError, look_up, normalise
from sixgun.core._internal import merge

_MOST_ARMS = 40


class Arm(NamedTuple):
    """A setup, with the arguments of `load` that give it."""

    setup: Setup
    scenario: str | Path
    rules: Rules


def arms(
    scenario: str | Path,
    variants: Sequence[str | Path] = (),
    rules: Rules | None = None,
    *,
    against: Sequence[str | Path] = (),
    switch: Sequence[str] = (),
    vary: Mapping[str, Sequence[Any]] | None = None,
) -> dict[str, Setup]:
    """Return a labelled setup for every combination of scenario, variant, switch and option value.

    Args:
        scenario: The name or path of the first scenario.
        variants: The variants to play each scenario under. If empty, `rules` or the scenario chooses one.
        rules: The rules that every setup starts from.
        against: More scenarios to compare with the first.
        switch: House rules or add-ons, each of which is played off and then on.
        vary: The values to try for each option, keyed by `PLUGIN.OPTION`.
    """
    found = arms_with_sources(scenario, variants, rules or Rules(), against, switch, vary or {})
    return {label: arm.setup for label, arm in found.items()}


def arms_with_sources(
    scenario: str | Path,
    variants: Sequence[str | Path],
    rules: Rules,
    against: Sequence[str | Path],
    switch: Sequence[str],
    vary: Mapping[str, Sequence[Any]],
) -> dict[str, Arm]:
    """Do the work of `arms`, and keep what each setup was loaded from."""
    scenarios = [scenario, *against]
    if variants and rules.variant:
        raise InputError("name the variants after the scenario, or give --variant, but not both")
    refuse_repeats([*switch, *vary])
    for path in vary:
        if _is_set(path, rules.options):
            raise InputError(f"{path} is both varied and set", "--vary")
    axes: list[Sequence[Any]] = [scenarios, variants or [rules.variant]]
    axes += [*([False, True] for _ in switch), *vary.values()]
    combinations = list(itertools.islice(itertools.product(*axes), _MOST_ARMS + 1))
    if len(combinations) < 2:
        raise InputError("there is nothing to compare; name two variants, or give --against or --vary")
    if len(combinations) > _MOST_ARMS:
        raise InputError(f"too many things to compare at once; the limit is {_MOST_ARMS}")
    found: dict[str, Arm] = {}
    for played, variant, *values in combinations:
        own = evolve(rules, variant=variant)
        words = [str(each) for each, axis in ((played, scenarios), (variant, variants)) if len(axis) > 1]
        for name, on in zip(switch, values, strict=False):
            spelt, own = _switch_rule(load(played, own), own, name, on)
            words.append(f"{'with' if on else 'without'} {spelt}")
        for path, value in zip(vary, values[len(switch) :], strict=True):
            own = evolve(own, options=merge(own.options, _nest_option(path, value)))
            words.append(f"{path}={str(value).lower() if isinstance(value, bool) else value}")
        label = ", ".join(words)
        labels = itertools.chain([label], (f"{label} ({n})" for n in itertools.count(2)))
        found[next(each for each in labels if each not in found)] = Arm(load(played, own), played, own)
    return found


def refuse_repeats(varied: Sequence[str]) -> None:
    """Refuse a rule or option that is varied twice, as the later values would replace the earlier."""
    seen = set()
    for name in varied:
        if (key := tuple(map(normalise, name.split(".")))) in seen:
            raise InputError(f"{name} is varied twice", "--vary")
        seen.add(key)


def _is_set(path: str, options: Any) -> bool:
    """Return whether nested `options` have a value at the dotted `path`."""
    for key in path.split("."):
        table = options if isinstance(options, Mapping) else {}
        options = {normalise(name): value for name, value in table.items()}.get(normalise(key))
    return options is not None


def varied_rules(first: Setup, other: Setup) -> dict[str, tuple[bool, list[str]]]:
    """Return, by name, the house rules and plugins that only one of two setups has.

    Each comes with whether it is `other` that has it, and the IDs under which its effects are tallied.
    """
    ours, theirs = (
        {plugin.name: list(plugin.data.rules) for plugin in setup.ruleset.plugins if plugin.data.rules}
        | {name: [name] for name in setup.ruleset.house_rules}
        for setup in (first, other)
    )
    either = (theirs | ours).items()
    return {name: (name in theirs, ids) for name, ids in either if (name in ours) != (name in theirs)}


def _switch_rule(setup: Setup, rules: Rules, name: str, on: bool) -> tuple[str, Rules]:
    """Return the proper spelling of a house rule or plugin, and `rules` with that rule turned on or off."""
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


def _nest_option(path: str, value: Any) -> Any:
    """Turn a dotted option path and its value into nested dicts: `a.b` gives `{"a": {"b": value}}`."""
    if "." not in path:
        raise InputError("expected PLUGIN.OPTION=A,B,C", f"--vary {path}")
    for key in reversed(path.split(".")):
        value = {key.strip(): value}
    return value
