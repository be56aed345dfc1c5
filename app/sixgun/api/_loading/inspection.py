"""`inspect`, which loads as much of a scenario or a variant as its mistakes allow, for an editor."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from attrs import Factory, define, evolve

from sixgun.core import InputError, PluginFault, Ruleset

from .file_data import Keys
from .file_kinds import Kind
from .mistakes import MistakeFinder, Mistakes
from .setup import Rules, Setup, load


class Mistake(NamedTuple):
    error: InputError | PluginFault
    keys: Keys | None
    """The path to it in the inspected file's data, or None if it is in another file or in a plugin."""


@define
class Inspection:
    """A file's mistakes, as `check` finds them, and what loaded with those set aside."""

    mistakes: list[Mistake] = Factory(list)
    ruleset: Ruleset | None = None
    setup: Setup | None = None
    """None for a variant, and for a scenario that cannot be played even without its mistakes."""

    @property
    def notes(self) -> list[str]:
        return self.setup.notes if self.setup else self.ruleset.notes if self.ruleset else []


def inspect(path: Path, kind: Kind, rules: Rules) -> Inspection:
    """Return what can be known of the scenario or variant in `path`."""
    finder, found = MistakeFinder(), Inspection()

    def load_once() -> None:
        if kind == Kind.VARIANT:
            found.ruleset = finder.copy_of(evolve(rules, variant=path)).ruleset()
        else:
            reading = finder.copy_of(rules)
            try:
                found.setup = load(path, reading)
            except InputError:
                with contextlib.suppress(InputError):
                    scenario = reading.library.scenario(path, reading.catalog).value
                    found.ruleset = found.ruleset or reading.ruleset(scenario, path)
                raise
            found.ruleset = found.setup.ruleset
        finder.tolerated = found.ruleset.mistakes

    try:
        finder.run(load_once)
    except Mistakes as mistakes:
        found.mistakes = [
            Mistake(error, finder.file(path).keys_to(error) if error.source == str(path) else None)
            for error in mistakes.errors
        ]
    except PluginFault as fault:
        found.mistakes = [Mistake(fault, None)]
    return found
