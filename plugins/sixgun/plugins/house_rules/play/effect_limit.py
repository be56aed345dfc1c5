"""Counts the effects of house rules in one step of a game, to stop rules that multiply without end."""

import contextlib
from collections.abc import Iterator

from attrs import Factory, define

from sixgun.core import InputError, listing

MOST_EFFECTS_PER_STEP = 20_000
"""The limit in any game. Each entry of a `then` counts once for each figure that it is applied to."""
MORE_EFFECTS_PER_FIGURE = 100
"""What each figure in the game adds to the limit."""
_MOST_RULES_NAMED = 8


@define
class EffectCount:
    """How many effects house rules have had, and the rules that are `running`, outermost first."""

    effects: int = 0
    running: list[str] = Factory(list)

    @contextlib.contextmanager
    def inside(self, rule: str) -> Iterator[None]:
        """Keep the name `rule` in `running` for a `with` block."""
        self.running.append(rule)
        try:
            yield
        finally:
            self.running.pop()

    def add(self, effects: int, figures: int) -> None:
        """Count more `effects`, and raise `InputError` past the limit for a game of so many `figures`."""
        self.effects += effects
        if self.effects > (most := MOST_EFFECTS_PER_STEP + MORE_EFFECTS_PER_FIGURE * figures):
            names = [repr(name) for name in dict.fromkeys(self.running)]
            if len(names) > _MOST_RULES_NAMED + 1:
                names[_MOST_RULES_NAMED:] = [f"{len(names) - _MOST_RULES_NAMED} more"]
            raise InputError(
                f"house rules have had more than {most:,} effects in one step of the game, which is the "
                f"limit; look for rules or tables that set each other off, in {listing(names)}"
            )
