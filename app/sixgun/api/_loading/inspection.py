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

    try:
        finder.run(lambda: load_into(found, path, kind, rules, finder))
    except Mistakes as mistakes:
        found.mistakes = [
            Mistake(error, finder.file(path).keys_to(error) if error.source == str(path) else None)
            for error in mistakes.errors
        ]
    except PluginFault as fault:
        found.mistakes = [Mistake(fault, None)]
    return found


def load_into(found: Inspection, path: Path, kind: Kind, rules: Rules, finder: MistakeFinder) -> Ruleset:
    """Load a scenario or a variant as far as its first mistake that `finder` has not set aside."""
    if kind == Kind.VARIANT:
        found.ruleset = finder.copy_of(evolve(rules, variant=path)).ruleset()
    else:
        rules = finder.copy_of(rules)
        try:
            found.setup = load(path, rules)
        except InputError:
            with contextlib.suppress(InputError):
                scenario = rules.library.scenario(path, rules.catalog).value
                found.ruleset = found.ruleset or rules.ruleset(scenario, path)
            raise
        found.ruleset = found.setup.ruleset
        if found.setup.board:
            found.setup.started_game()  # there may be no room for what a plugin sets out
    finder.tolerated = found.ruleset.mistakes
    return found.ruleset
