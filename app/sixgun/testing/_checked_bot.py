"""`CheckedBot`, which holds a bot under test to what every bot must keep to."""

import random

from sixgun.bots._internal import make_bot, what_it_raised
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
            raise self._violation(what_it_raised(self._bot, error)) from None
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


def _table_of(view: View) -> str:
    return repr((view.figures, view.markers, view.props))
