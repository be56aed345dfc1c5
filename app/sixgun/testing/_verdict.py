"""What a trial of some plugins found."""

from collections import Counter
from typing import Any

import attrs
from attrs import Factory, define, frozen

from sixgun.core import listing


@frozen
class Failure:
    """A game that went wrong. `command` plays it again, from a copy of the scenario as it was tried."""

    cause: str
    seed: int
    base: tuple[str, ...]
    command: str


@define
class Trial:
    """`assert trial.passed, trial.report()` is a test."""

    plugins: tuple[str, ...]
    seed: int
    base_games: int
    scenarios: list[str]
    games: int = 0
    failures: list[Failure] = Factory(list)
    asleep: dict[str, str] = Factory(dict)
    """The plugins that no scenario woke, each with what would."""
    rules: Counter[str] = Factory(Counter)
    """How often each of the plugins' rules took effect, in the games that did not fail."""
    warnings: list[str] = Factory(list)
    """What looks wrong, but fails no game."""
    notes: list[str] = Factory(list)

    @property
    def passed(self) -> bool:
        return not self.failures and not self.asleep

    def summary(self) -> dict[str, Any]:
        """What `sixgun test-plugin --json` prints."""
        failures = [attrs.asdict(failure) for failure in self.failures]
        return {"passed": self.passed, **attrs.asdict(self, recurse=False), "failures": failures}

    def report(self) -> str:
        """What `sixgun test-plugin` prints."""
        lines = []
        for cause in dict.fromkeys(failure.cause for failure in self.failures):
            lines.append(f"FAILED: {cause}")
            lines += [f"  seed {f.seed}: {f.command}" for f in self.failures if f.cause == cause]
            lines.append("")
        if self.games:
            games, bases = _some(self.games, "game"), _some(self.base_games, "base game")
            lines.append(f"{listing(self.plugins)}: {games} from seed {self.seed}, under {bases}.")
            lines.append(f"Scenarios: {listing(self.scenarios)}.")
        if self.games > len(self.failures):
            for rule, count in self.rules.items():
                effect = f"took effect {_some(count, 'time')}" if count else "never took effect"
                lines.append(f"  {rule} {effect}.")
            if not self.rules:
                lines.append("  No rule's ID was stated or cited, so nothing shows that one took effect.")
        lines += [f"Warning: {warning}" for warning in self.warnings]
        for name, what in self.asleep.items():
            lines.append(f"FAILED: nothing woke {name}, so it is untested. {what}")
        if self.failures:
            lines.append(f"{len(self.failures):,} of {_some(self.games, 'game')} failed.")
        if self.passed and (idle := sum(not count for count in self.rules.values())):
            untested = _some(idle, "rule")
            lines.append(f"No game failed, but {untested} went untested: try more --games, or a --scenario.")
        elif self.passed:
            lines.append("Passed.")
        return "\n".join(lines)


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
