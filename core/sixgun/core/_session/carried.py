"""Carrying the answers of an interrupted step over a game master's ruling."""

from collections.abc import Sequence
from typing import TypeGuard

from .._model.choices import Decision
from .log import Checkpoint, Decided, Drawn, Entry, Ruled, Thrown
from .replies import Question, recall


class CarriedAnswers:
    """A ruling goes in before the step under way, which is then played again with the answers that it had.

    They are given in order for as long as they fit. All this is worked out from the log, so it holds
    after an undo or a restart.
    """

    def __init__(self, log: Sequence[Entry]) -> None:
        self.repeated: set[int] = set()
        """The indexes in the log of the answers that have been given again."""
        self._waiting: list[Decided | Thrown | Drawn] = []
        self._in_ruling = False
        for index, entry in enumerate(log):
            self.follow(index, entry)

    def follow(self, index: int, entry: Entry) -> None:
        """Take account of the log's next entry."""
        if isinstance(entry, Ruled):
            answers = list(filter(_is_carried, entry.displaced))
            if answers != self._waiting[: len(answers)]:  # else an earlier ruling carries these, and more
                self._waiting = answers
        elif self._waiting and entry == self._waiting[0]:
            self.repeated.add(index)
            del self._waiting[0]
        elif not self._in_ruling and (isinstance(entry, Checkpoint) or _is_carried(entry)):
            self._waiting = []
        if isinstance(entry, Ruled | Checkpoint):
            self._in_ruling = isinstance(entry, Ruled)

    def next_for(self, question: Question) -> Entry | None:
        """The next carried answer, if it was given to this very question."""
        if not self._waiting or recall(question, entry := self._waiting[0]) is None:
            return None
        asked = question.prompt if isinstance(question, Decision) else question.why
        return entry if asked == (entry.prompt if isinstance(entry, Decided) else entry.why) else None


def _is_carried(entry: Entry) -> TypeGuard[Decided | Thrown | Drawn]:
    """Dice, cards and a person's choices are carried. Bots and standing orders choose afresh."""
    return isinstance(entry, Thrown | Drawn) or (isinstance(entry, Decided) and entry.by_hand)
