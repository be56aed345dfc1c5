"""One fight at a real table: what is done for the game master unasked, and how he corrects it."""

import hashlib
from collections import Counter, deque
from collections.abc import Sequence

from attrs import evolve, frozen

from sixgun.api import Match
from sixgun.core import (
    Answer,
    Decision,
    Draw,
    Figure,
    InputError,
    Line,
    PluginFault,
    Question,
    Reply,
    Rolled,
    Ruling,
    Throw,
    TurnEnded,
    TurnStarted,
)
from sixgun.core._internal import (
    RULING,
    Checkpoint,
    Decided,
    Drawn,
    Entry,
    Seeded,
    Thrown,
    recall,
    unstructure,
)

from .._map.map_game import Stale

_FINISH_FIRST = "finish this turn first, or undo it"
_OVER = "the fight is over; undo its ending first"
_RULED_ON = ("side", "weapons", "wounds", "conditions")


@frozen
class Habits:
    """What a game master does himself. The phone keeps them, and sends them with every tap."""

    real_dice: bool = True
    real_cards: bool = False
    every_reaction: bool = False


class Fight:
    """All that matters is in the record, so a new server shows the same question under the same token."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.fault = ""
        self.seeded = Seeded(match.seed)
        self._acting: list[Figure] = []
        self._again: deque[Entry] = deque()
        """The answers of the step that a ruling broke into, to be given again while they fit."""
        self._dropped: list[Entry] = []
        self._before_ruling: tuple[int, Sequence[Entry]] | None = None
        """The step as it was before a ruling just made, with any answers that the ruling cost."""
        match.game.watch(TurnStarted, lambda _, event: self._acting.append(event.figure))
        match.game.watch(TurnEnded, lambda *_: self._end_turn())
        self.play_on(None)

    def _end_turn(self) -> None:
        del self._acting[-1:]

    @property
    def token(self) -> str:
        """A tap must bring the one that its screen was drawn with."""
        log = self.match.log
        return hashlib.sha256(repr((len(log), log[self.match.step_began :])).encode()).hexdigest()[:16]

    @property
    def acting(self) -> Figure | None:
        return self._acting[-1] if self._acting else None

    @property
    def last_tap(self) -> int:
        """The index in the log of what he last did, or 0."""
        log = self.match.log
        return next((i for i in reversed(range(len(log))) if getattr(log[i], "by_hand", False)), 0)

    @property
    def passed_over(self) -> dict[int, Decided]:
        """The chances to react that have been declined for him since then, by their indexes in the log."""
        log = self.match.log
        since = ((index, log[index]) for index in range(self.last_tap + 1, len(log)))
        return {i: e for i, e in since if isinstance(e, Decided) and e.side not in self.match.bots}

    def check(self, token: object) -> None:
        if token != self.token:
            raise Stale("the fight has moved on since that tap")

    def _by_chance(self, question: Throw | Draw) -> Reply:
        return self.seeded.throw(question) if isinstance(question, Throw) else self.seeded.draw(question)

    def answer(self, reply: Reply, habits: Habits) -> None:
        self.match.answer(reply)
        self._before_ruling = None
        self.play_on(habits)

    def react(self, index: int) -> None:
        """Go back to a chance that was passed over, and ask about it."""
        if index not in self.passed_over:
            raise InputError("that chance to react has gone")
        self._go_back(index, None)

    def undo(self, habits: Habits) -> None:
        if self._before_ruling:
            length, entries = self._before_ruling
            self._go_back(length, None, entries)
        elif index := self._ruling_made_last():
            since = self.match.log[index + 1 :]
            self.match.rewrite(index)
            self._again = deque(entry for entry in since if not isinstance(entry, Line | Checkpoint))
            self.play_on(habits)
            self._again.clear()
        elif index := self.last_tap:
            self._go_back(index, None)
        else:
            raise InputError("there is nothing to take back")

    def _ruling_made_last(self) -> int:
        """The index in the log of a ruling since which he has done nothing, or 0."""
        log = self.match.log
        for index in reversed(range(len(log))):
            if isinstance(ruling := log[index], Ruling):
                return index if _taps(log[index + 1 :]) <= ruling.kept else 0
        return 0

    def overrule(self, ruling: Ruling, habits: Habits) -> None:
        """It goes in before the step that is under way, which is then played again as far as it had got."""
        match = self.match
        if match.outcome:
            raise InputError(_OVER)
        start = match.step_began
        begun = match.log[start:]
        if any(isinstance(entry, Ruling) for entry in begun):
            raise InputError("finish the last ruling first, or undo it")
        before = self._standing(ruling)
        match.rewrite(start)
        try:
            if ruling.do != "modifier" and before != self._standing(ruling):
                raise InputError(f"{ruling.figure} has only just changed; {_FINISH_FIRST}")
            self._acting.clear()
            match.overrule(evolve(ruling, kept=_taps(begun)))
            self._again, self._dropped = deque(entry for entry in begun if not isinstance(entry, Line)), []
            self.play_on(habits)
            self._check_done(start)
            lost = any(isinstance(entry, Thrown) for entry in (*self._dropped, *self._again))
            if lost or _rolls(begun) - _rolls(match.log[start:]):
                raise InputError(f"that would change dice that have been rolled; {_FINISH_FIRST}")
        except (InputError, PluginFault):
            self._go_back(start, None, begun)
            raise
        if (kept := _taps(since := match.log[start + 1 :])) != _taps(begun):
            match.rewrite(start, [evolve(ruling, kept=kept), *since])
            self.play_on(habits)
        self._before_ruling = start, begun

    def _check_done(self, start: int) -> None:
        """The first step deals before it rules, so its ruling is tried only once the deal is given again."""
        since = self.match.log[start:]
        if start == 1 and not any(isinstance(entry, Line) and entry.rule == RULING for entry in since):
            raise InputError(self.fault or "finish the deal first")

    def _standing(self, ruling: Ruling) -> object:
        figure = self.match.game.figures.get(ruling.figure or "")
        return figure and [unstructure(getattr(figure, name)) for name in _RULED_ON]

    def _go_back(self, length: int, habits: Habits | None, entries: Sequence[Entry] = ()) -> None:
        self._again.clear()
        self._before_ruling = None
        self.match.rewrite(length, entries)
        self.play_on(habits)

    def play_on(self, habits: Habits | None) -> None:
        """To the next question for him; with no habits, that is any question. A fault stops it there."""
        self.fault = ""
        try:
            while question := self._advance():
                if self._answer_again(question):
                    continue
                if habits is None or (reply := self._unasked(question, habits)) is None:
                    return
                self.match.answer(reply, by_hand=False)
        except (PluginFault, InputError) as error:
            self.fault = f"{error.plugin}: {error.cause}" if isinstance(error, PluginFault) else str(error)
            self.match.rewind()

    def _advance(self) -> Question | None:
        if self.match.pending is None:  # the step is about to be played from its start
            self._acting.clear()
        return self.match.advance()

    def _unasked(self, question: Question, habits: Habits) -> Reply | None:
        """Dice wait for a tap while someone could still react before them."""
        if isinstance(question, Decision):
            return Answer() if question.window and not habits.every_reaction else None
        if isinstance(question, Throw):
            waits = habits.real_dice or any(index >= self.match.step_began for index in self.passed_over)
        else:
            waits = habits.real_cards and question.printed and len(set(question.cards)) > 1
        return None if waits else self._by_chance(question)

    def _answer_again(self, question: Question) -> bool:
        match = self.match
        ruling = any(isinstance(entry, Ruling) for entry in match.log[match.step_began :])
        if not self._again or (ruling and match.step_began > 1):  # a first ruling deals the first cards too
            return False
        if (reply := _reply_in(self._again[0], question)) is None:
            if not ruling:
                self._dropped += self._again
                self._again.clear()
            return False
        unseeded = isinstance(question, Throw) and reply != self._by_chance(question)
        match.answer(reply, by_hand=unseeded or getattr(self._again[0], "by_hand", False))
        self._again.popleft()
        return True


def _taps(entries: Sequence[Entry]) -> int:
    return sum(getattr(entry, "by_hand", False) for entry in entries)


def _rolls(entries: Sequence[Entry]) -> Counter[str]:
    """The rolls with modifiers, as they were told."""
    return Counter(entry.text for entry in entries if isinstance(entry, Line) and entry.type == Rolled.type)


def _reply_in(entry: Entry, question: Question) -> Reply | None:
    """The reply that an entry gave, if it was to this very question."""
    if isinstance(question, Throw):
        same = isinstance(entry, Thrown) and (entry.why, len(entry.faces), entry.sides) == question[:3]
        return entry.faces if same and isinstance(entry, Thrown) else None
    if isinstance(question, Draw):
        same = isinstance(entry, Drawn) and entry.why == question.why and entry.card in question.cards
        return entry.card if same and isinstance(entry, Drawn) else None
    return recall(question, entry) if isinstance(entry, Decided) and entry.prompt == question.prompt else None
