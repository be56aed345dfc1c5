"""The result of `try_plugins`, and its report as text and as JSON."""

from collections import Counter
from typing import Any

import attrs
from attrs import Factory, define, frozen

from sixgun.core import listing

from ._declarations import Undeclared, toml_to_add
from ._effects.rows import Row


@frozen
class Failure:
    """A game that failed. `command` plays that game again, from a copy of the scenario as it was tested."""

    cause: str
    seed: int
    base: tuple[str, ...]
    """The names of the providers that the game was played under."""
    command: str


@define
class Trial:
    """The result of `try_plugins`. In a test, write `assert trial.passed, trial.report()`."""

    plugins: tuple[str, ...]
    seed: int
    base_games: int
    """The number of base games that the plugins were tried under."""
    scenarios: list[str]
    games: int = 0
    failures: list[Failure] = Factory(list)
    asleep: dict[str, str] = Factory(dict)
    """The plugins that no scenario woke, each with a sentence on how to wake it."""
    rules: Counter[str] = Factory(Counter)
    """How often each of the plugins' rules took effect, in the games that did not fail."""
    warnings: list[str] = Factory(list)
    """Likely mistakes that fail no game."""
    notes: list[str] = Factory(list)
    undeclared: list[Undeclared] = Factory(list)
    """The tags and events that the plugins use without declaring them. These fail no game."""
    effects: list[Row] = Factory(list)
    """Internal. The rows of the table of effects, which `summary` gives as data."""
    effect_notes: list[str] = Factory(list)
    """Internal. Sentences on the add-ons whose effects were guessed at, or not measured."""
    bot: str | None = None
    """The name of the bot that was tested, if one was."""

    @property
    def passed(self) -> bool:
        """Whether no game failed, and every tested plugin was awake in some game."""
        return not self.failures and not self.asleep

    def summary(self) -> dict[str, Any]:
        """Return the result as the data that `sixgun test-plugin --json` prints."""
        failures = [attrs.asdict(failure) for failure in self.failures]
        return {
            "passed": self.passed,
            **attrs.asdict(self, recurse=False),
            "failures": failures,
            "undeclared": [attrs.asdict(each) for each in self.undeclared],
            "effects": [row.summary() for row in self.effects],
            "toml_to_add": toml_to_add(self.undeclared),
        }

    def report(self) -> str:
        """Return the result as the text that `sixgun test-plugin` prints."""
        lines = []
        for cause in dict.fromkeys(failure.cause for failure in self.failures):
            lines.append(f"FAILED: {cause}")
            lines += [f"  seed {f.seed}: {f.command}" for f in self.failures if f.cause == cause]
            lines.append("")
        if self.games:
            games, bases = (
                _count_with_noun(self.games, "game"),
                _count_with_noun(self.base_games, "base game"),
            )
            tested = [*self.plugins, *([f"the bot {self.bot}"] if self.bot else [])]
            lines.append(f"{listing(tested)}: {games} from seed {self.seed}, under {bases}.")
            lines.append(f"Scenarios: {listing(self.scenarios)}.")
        if self.plugins and self.games > len(self.failures):
            for rule, count in self.rules.items():
                effect = f"took effect {_count_with_noun(count, 'time')}" if count else "never took effect"
                lines.append(f"  {rule} {effect}.")
            if not self.rules:
                lines.append("  No rule's ID was stated or cited, so nothing shows that one took effect.")
        if self.effects:
            lines.append("Effects, as the chance in per cent without the add-on -> with it; ~ is a sample:")
        lines += [*(line for row in self.effects for line in row.lines()), *self.effect_notes]
        lines += [f"Warning: {warning}" for warning in (*self.warnings, *self.undeclared)]
        for name, toml in toml_to_add(self.undeclared).items():
            lines.append(f"Add this to the data of {name}, with sentences of your own:\n\n{toml}")
        for name, what in self.asleep.items():
            lines.append(f"FAILED: nothing woke {name}, so it is untested. {what}")
        if self.failures:
            lines.append(f"{len(self.failures):,} of {_count_with_noun(self.games, 'game')} failed.")
        if self.passed and (idle := sum(not count for count in self.rules.values())):
            untested = _count_with_noun(idle, "rule")
            lines.append(f"No game failed, but {untested} went untested: try more --games, or a --scenario.")
        elif self.passed:
            lines.append("Passed.")
        return "\n".join(lines)


def _count_with_noun(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
