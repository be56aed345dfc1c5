"""The hook trace that `sixgun play --trace` prints."""

import contextlib
import sys
from collections.abc import Iterator, Sequence

from sixgun.api import Match, Setup
from sixgun.core import Answer, Decision, Game, InputError, hookspecs, listing, normalise

from ._output import complain, note


class Tracer:
    """Writes a match's hook calls to standard error. `only` limits them to these hooks or plugins.

    Calls made while a bot decides are left out, unless `only` names `appraise`.
    """

    def __init__(self, match: Match, only: Sequence[str]) -> None:
        self._stdout = sys.stdout
        self._buffered: list[str] = []
        self._mid_line = self._bot_deciding = False
        ruleset = match.setup.ruleset
        if asleep := [plugin.name for plugin in ruleset.plugins if plugin not in ruleset.awake]:
            note([f"asleep in this scenario, and so never called: {listing(asleep)}"])
        try:
            ruleset.hooks.trace(self._on_trace_line, *only)
        except InputError as error:
            raise error.under(source="--trace-only") from None
        Setup(match.setup.scenario, ruleset)  # repeat the set-up, so that its hooks are traced too
        if normalise(hookspecs.appraise.__name__) not in map(normalise, only):
            self._decide, match.game.decide = match.game.decide, self._decide_untraced

    @contextlib.contextmanager
    def between_lines(self) -> Iterator[None]:
        """Replace standard output in the block, so that trace lines never split a line of narration."""
        try:
            with contextlib.redirect_stdout(self):
                yield
        finally:
            self._flush_trace()

    def write(self, text: str) -> int:
        """Write `text` to the real standard output, and any waiting trace lines once a line has ended."""
        written = self._stdout.write(text)
        self._mid_line = not text.endswith("\n") if text else self._mid_line
        if not self._mid_line:
            self._flush_trace()
        return written

    def flush(self) -> None:
        self._stdout.flush()

    def _on_trace_line(self, line: str) -> None:
        if not self._bot_deciding:
            self._buffered.append(line)
            if not self._mid_line:
                self._flush_trace()

    def _flush_trace(self) -> None:
        self.flush()
        for line in self._buffered:
            complain(f"      | {line}")
        self._buffered.clear()

    def _decide_untraced(self, game: Game, decision: Decision) -> Answer:
        self._bot_deciding = True
        try:
            return self._decide(game, decision)
        finally:
            self._bot_deciding = False
