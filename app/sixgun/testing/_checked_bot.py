"""`CheckedBot`, which holds a bot under test to what every bot must keep to."""

import random
import traceback
from pathlib import Path

from sixgun.bots._internal import make_bot
from sixgun.core import Answer, Decision, InputError, PluginFault, View
from sixgun.core._internal import entry_for

from ._contract import Violation


class CheckedBot:
    """The installed bot called `name`. `decide` raises `Violation`, naming the bot, if it breaks a rule."""

    def __init__(self, name: str, seed: int) -> None:
        self._name, self._bot = name, make_bot(name, seed)

    def decide(self, view: View, decision: Decision) -> Answer:
        before, random_state = _table_of(view), random.getstate()
        try:
            answer = self._bot.decide(view, decision)
        except PluginFault:
            raise
        except Exception as error:
            raise self._violation(f"raises {type(error).__name__}: {error}{self._place_of(error)}") from None
        try:
            entry_for(decision, answer, by_hand=False)
        except (InputError, TypeError) as error:
            raise self._violation(f"gives {answer!r} for {decision.prompt!r}: {error}") from None
        if _table_of(view) != before:
            raise self._violation("changes a figure, a marker or a prop. Only a copy may be changed")
        if random.getstate() != random_state:
            raise self._violation("uses Python's shared random, which no seed repeats")
        return answer

    def _violation(self, what: str) -> Violation:
        return Violation(f"the bot {self._name} {what}")

    def _place_of(self, error: Exception) -> str:
        """Return words for the last line of the bot's own package that was running, if any was."""
        package = type(self._bot).__module__.partition(".")[0]
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if str(frame.f_globals.get("__name__")).partition(".")[0] == package:
                return f", at {Path(frame.f_code.co_filename).name}, line {line}"
        return ""


def _table_of(view: View) -> str:
    return repr((view.figures, view.markers, view.props))
