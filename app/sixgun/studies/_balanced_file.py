"""Writes a balanced scenario as a new file, with the command line's rule flags built in."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve

from sixgun.api import Rules, Setup
from sixgun.core import InputError, Scenario
from sixgun.core._internal import merge, unstructure
from sixgun.files._internal import Library, refuse_to_overwrite, toml_text


def check_output(path: Path, setup: Setup, force: bool) -> None:
    """Raise `InputError` if `path` cannot be written. Call this first, so that no games are wasted."""
    if os.path.realpath(path) in [os.path.realpath(layer.source) for layer in setup.ruleset.mix.layers]:
        raise InputError("the scenario is read from this file, so it cannot be replaced", str(path))
    if path.suffix.lower() != ".toml":
        raise InputError("the name of a scenario's file ends in .toml", str(path))
    refuse_to_overwrite(path, force)
    if os.path.isdir(path) or not os.access(path.parent, os.W_OK) or not os.path.isdir(path.parent):
        raise InputError("cannot be written: it needs a folder that exists and can be written to", str(path))


def scenario_text(scenario: Scenario, changes: Sequence[str], rules: Rules, source: Path, path: Path) -> str:
    """Return the scenario as TOML to be saved at `path`, with rosters' figures written out in full."""
    sides = tuple(
        evolve(
            side,
            figures=tuple(
                evolve(f, portrait=f.portrait and _relative_path(path, f.portrait)) for f in side.figures
            ),
        )
        for side in scenario.sides
    )
    variant = _variant_reference(scenario, rules, source, path)
    data = unstructure(evolve(_with_rule_changes(scenario, rules), variant=variant, sides=sides))
    first = {key: data[key] for key in ("name", "summary", "variant") if key in data}
    remarks = [f"{source.name!r}, as `sixgun balance` changed it:", *(f"  {text}" for text in changes)]
    remarks += [f"It needs --plugin-file {str(p)!r}." for p in rules.plugins if isinstance(p, str | Path)]
    remarks += [f"It was tried with --pack {str(pack)!r}." for pack in rules.packs]
    return "".join(f"# {line}\n" for line in remarks) + toml_text({"format": 1, **first, **data})


def _with_rule_changes(scenario: Scenario, rules: Rules) -> Scenario:
    """Return the scenario with the plugins and options that `rules` adds, drops or sets."""
    flags = rules.changes
    slots = {rules.catalog.get(name).manifest.slot for name in flags.with_} - {None}
    kept = [name for name in scenario.with_ if rules.catalog.get(name).manifest.slot not in slots]
    return evolve(
        scenario,
        with_=tuple(name for name in dict.fromkeys([*kept, *flags.with_]) if name not in flags.without),
        without=tuple(n for n in dict.fromkeys([*scenario.without, *flags.without]) if n not in flags.with_),
        options=merge(scenario.options, flags.options),  # type: ignore[arg-type]
    )


def _variant_reference(scenario: Scenario, rules: Rules, source: Path, path: Path) -> str | None:
    """Return how the file `path` should refer to its variant: by name if possible, or else by a path."""
    if not (wanted := rules.variant or scenario.variant):
        return None
    found = rules.library.variant(wanted, beside=None if rules.variant else source).path
    with contextlib.suppress(InputError):
        if os.path.samefile(Library().variant(str(wanted), beside=path).path, found):
            return str(wanted)
    return _relative_path(path, found)


def _relative_path(path: Path, other: str | Path) -> str:
    """Return the path of `other` relative to the folder that holds the file `path`."""
    where = Path(os.path.realpath(other))
    with contextlib.suppress(ValueError):  # Windows has no relative path from one drive to another
        where = Path(os.path.relpath(where, os.path.realpath(path.parent)))
    return where.as_posix()
