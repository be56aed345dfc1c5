"""`play --trace`."""

import contextlib
import sys
from collections.abc import Iterator, Sequence

from sixgun.api import Match, Setup
from sixgun.core import Answer, Decision, Game, InputError, hookspecs, listing, normalise

from ._output import complain, note


class Tracer:
    """Writes a match's trace on standard error, less what bots only think of, unless `appraise` is named."""

    def __init__(self, match: Match, only: Sequence[str]) -> None:
        self._page = sys.stdout
        self._waiting: list[str] = []
        self._mid_line = self._thinking = False
        ruleset = match.setup.ruleset
        if asleep := [plugin.name for plugin in ruleset.plugins if plugin not in ruleset.awake]:
            note([f"asleep in this scenario, and so never called: {listing(asleep)}"])
        try:
            ruleset.hooks.trace(self._hear, *only)
        except InputError as error:
            raise error.under(source="--trace-only") from None
        Setup(match.setup.scenario, ruleset)  # once more, to show the hooks that set the figures out
        if normalise(hookspecs.appraise.__name__) not in map(normalise, only):
            self._decide, match.game.decide = match.game.decide, self._decide_quietly

    @contextlib.contextmanager
    def between_lines(self) -> Iterator[None]:
        """Stand in for standard output, so that no line of the trace lands inside a line of the story."""
        try:
            with contextlib.redirect_stdout(self):
                yield
        finally:
            self._release()

    def write(self, text: str) -> int:
        written = self._page.write(text)
        self._mid_line = not text.endswith("\n") if text else self._mid_line
        if not self._mid_line:
            self._release()
        return written

    def flush(self) -> None:
        self._page.flush()

    def _hear(self, line: str) -> None:
        if not self._thinking:
            self._waiting.append(line)
            if not self._mid_line:
                self._release()

    def _release(self) -> None:
        self.flush()
        for line in self._waiting:
            complain(f"      | {line}")
        self._waiting.clear()

    def _decide_quietly(self, game: Game, decision: Decision) -> Answer:
        self._thinking = True
        try:
            return self._decide(game, decision)
        finally:
            self._thinking = False
