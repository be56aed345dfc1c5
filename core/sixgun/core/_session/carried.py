"""`CarriedAnswers`, which reuses the answers of a step that a game master's ruling has interrupted."""

from collections.abc import Sequence
from typing import TypeGuard

from .._model.choices import Decision
from .log import Checkpoint, Decided, Drawn, Entry, Ruled, Thrown
from .replies import Question, recall


class CarriedAnswers:
    """The answers, dice and cards of a step that a ruling interrupted, waiting to be used again.

    A ruling is inserted before the step under way, and that step is then played again. Its earlier answers
    are reused in order, for as long as the same questions come up. They are worked out from `log` alone, so
    an undo or a restart does not lose them.
    """

    def __init__(self, log: Sequence[Entry]) -> None:
        self.repeated: set[int] = set()
        """The indexes in the log of the answers that have been given again."""
        self._waiting: list[Decided | Thrown | Drawn] = []
        self._in_ruling = False
        for index, entry in enumerate(log):
            self.follow(index, entry)

    def follow(self, index: int, entry: Entry) -> None:
        """Update the waiting answers for `entry`, which is being added to the log at `index`."""
        if isinstance(entry, Ruled):
            answers = list(filter(_is_carried, entry.displaced))
            if answers != self._waiting[: len(answers)]:  # if equal, they are waiting already
                self._waiting = answers
        elif self._waiting and entry == self._waiting[0]:
            self.repeated.add(index)
            del self._waiting[0]
        elif not self._in_ruling and (isinstance(entry, Checkpoint) or _is_carried(entry)):
            self._waiting = []
        if isinstance(entry, Ruled | Checkpoint):
            self._in_ruling = isinstance(entry, Ruled)

    def next_for(self, question: Question) -> Entry | None:
        """Return the next waiting answer if it was given to this same question, or else None."""
        if not self._waiting or recall(question, entry := self._waiting[0]) is None:
            return None
        asked = question.prompt if isinstance(question, Decision) else question.why
        return entry if asked == (entry.prompt if isinstance(entry, Decided) else entry.why) else None


def _is_carried(entry: Entry) -> TypeGuard[Decided | Thrown | Drawn]:
    """Return whether an entry is reused after a ruling: dice, a card, or a choice made by hand."""
    return isinstance(entry, Thrown | Drawn) or (isinstance(entry, Decided) and entry.by_hand)
