"""A game that keeps a log, and so can wait for a person, be undone, and be resumed.

A question that nobody can answer yet unwinds the step. When the answer comes, the game goes back to
its last checkpoint and plays the step again, taking the earlier answers and rolls from the log.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from attrs import evolve

from .._engine.flow import begin, conclude
from .._engine.game import Game
from .._engine.protocols import Chance
from .._model.chance import Draw, Throw
from .._model.choices import Answer, Decision
from .._model.errors import InputError, PluginFault
from .._model.events import Event
from .log import Checkpoint, Entry, Line, Ruled, Ruling
from .replies import Question, Reply, entry_for, recall


class Follower(Protocol):
    """An object that is told of each change to a session's log, such as a record on disk or a page."""

    def add(self, entry: Entry, /) -> None: ...

    def cut(self, length: int, /) -> None:
        """Drop all but the first `length` entries."""


class _Unanswered(BaseException):
    """Unwinds a step that must wait for a person. It is no `Exception`, so no plugin catches it."""


class _Diverged(BaseException):
    """Unwinds a replayed step when the installed rules ask something that the log does not answer."""


class Session:
    """Plays `game` and logs it, starting from the last checkpoint of `log` if there is one.

    `players` answer for their sides, and `chance` rolls and draws. Any other question, and every roll if
    `chance` is None, waits for `answer`. `apply_ruling` carries out a game master's ruling. `narration`
    is called before each step, and returns the function that turns that step's events into lines.
    """

    def __init__(
        self,
        game: Game,
        players: Mapping[str, Callable[[Decision], Answer]],
        chance: Chance | None,
        apply_ruling: Callable[[Game, Ruling], None],
        narration: Callable[[Game], Callable[[Event], list[Line]]],
        log: Sequence[Entry] = (),
    ) -> None:
        self.game = game
        self.log: list[Entry] = list(log) or [Checkpoint(game.save())]
        self.followers: list[Follower] = []
        self.pending: Question | None = None
        """The question that is waiting for a person's answer, if any."""
        self.diverged = False
        """The end of the log did not fit the installed rules, so play went on from the last checkpoint."""
        self._players = players
        self._chance = chance
        self._apply_ruling = apply_ruling
        self._narration = narration
        self._tell = narration(game)
        self._tally = Counter(game.tally)
        game.chance, game.decide, game.listener = self, self._decide, self._log_narration
        self.rewind()

    def advance(self) -> Question | None:
        """Play until a person must answer, and return the question. Return None if the game ends."""
        while self.pending is None and self.game.state.outcome is None:
            self.step()
        return self.pending

    def step(self) -> None:
        """Play on to the next checkpoint, or to a question for a person."""
        self._tell = self._narration(self.game)
        try:
            if self._next < len(self.log) and isinstance(ruling := self.log[self._next], Ruled):
                self._next += 1
                self.game.guard(lambda: self._play_ruling(self.game, ruling))
            else:
                self.game.step()
            if self._take_next_logged():
                raise _Diverged
        except _Unanswered:
            return
        except _Diverged:
            self.diverged = True
            self.rewrite(self.step_began)
            return
        self._add(Checkpoint(self.game.save()))
        self._tally = Counter(self.game.tally)

    def answer(self, reply: Reply, *, by_hand: bool = True) -> None:
        """Answer the pending question. An invalid `reply` raises `InputError`, and changes nothing.

        `undo` passes over a reply that is not `by_hand`, such as a standing order to decline.
        """
        if self.pending is None:
            raise InputError("nothing is being asked")
        self._add(entry_for(self.pending, reply, by_hand))
        self.rewind()

    def insert_ruling(self, ruling: Ruling, start: int | None = None) -> None:
        """Internal. Carry out a ruling before the step under way, or the one at index `start` of the log.

        A ruling that cannot be carried out raises `InputError`, and changes nothing.
        """
        start = start or self.step_began
        displaced = self.log[start:]
        self.rewrite(start, [Ruled.of(evolve(ruling, kept=0), displaced)])
        try:
            self.step()
        except (InputError, PluginFault):
            self.rewrite(start, displaced)
            raise

    def undo(self) -> bool:
        """Take back a person's last answer or ruling, and all after it. Return False if there is none."""
        if index := self.last_by_hand:
            entry = self.log[index]
            self.rewrite(index, entry.displaced if isinstance(entry, Ruled) else ())
        return bool(index)

    @property
    def last_by_hand(self) -> int:
        """Internal. The index in the log of a person's last answer or ruling, or 0 if there is none."""
        return next((index for index in reversed(range(len(self.log))) if self._is_undone_alone(index)), 0)

    def _is_undone_alone(self, index: int) -> bool:
        return getattr(self.log[index], "by_hand", False)

    def _earlier_reply(self, question: Question) -> Entry | None:
        """Return an answer to `question` that a ruling displaced. A plain session reuses none."""
        return None

    @property
    def step_began(self) -> int:
        """Internal. The index in the log that follows its last checkpoint."""
        return 1 + next(i for i in reversed(range(len(self.log))) if isinstance(self.log[i], Checkpoint))

    def rewrite(self, length: int, entries: Sequence[Entry] = ()) -> None:
        """Internal. Keep only the log's first `length` entries, add `entries`, and `rewind`."""
        del self.log[length:]
        for follower in self.followers:
            follower.cut(length)
        for entry in entries:
            self._add(entry)
        self.rewind()

    def rewind(self) -> None:
        """Internal. Put the game back to the last checkpoint, ready to replay the entries after it."""
        self._next, self.pending = self.step_began, None
        checkpoint = self.log[self._next - 1]
        assert isinstance(checkpoint, Checkpoint)
        self.game.restore(checkpoint.state)
        self.game.tally = Counter(self._tally)

    def lines(self, *sides: str) -> list[Line]:
        """Return the narration so far, as these `sides` saw it. With no sides, return all of it."""
        return [entry for entry in self.log if isinstance(entry, Line) and entry.shown_to(*sides)]

    def _play_ruling(self, game: Game, ruling: Ruling) -> None:
        """Play a ruling as a step of its own: carry it out, and then check for the end of the game."""
        if game.state.round == 0:  # the ruling displaced the start of the game, which must come first
            begin(game)
        self._apply_ruling(game, ruling)
        conclude(game)

    # The session is the game's source of chance, its players and its listener.

    def throw(self, request: Throw) -> tuple[int, ...]:
        """Internal. Return the faces for a roll, from the log, the source of chance or a person."""
        faces: tuple[int, ...] = self._reply(request, self._chance.throw if self._chance else None)
        return faces

    def draw(self, request: Draw) -> str:
        """Internal. Return the card for a draw, from the log, the source of chance or a person."""
        card: str = self._reply(request, self._chance.draw if self._chance else None)
        return card

    def _decide(self, game: Game, decision: Decision) -> Answer:
        answer: Answer = self._reply(decision, self._players.get(decision.side or ""))
        return answer

    def _log_narration(self, event: Event) -> None:
        """Log the lines that narrate an event, or skip past them if the step is being replayed."""
        for line in self._tell(event):
            if self._next == len(self.log):
                self._add(line)
            elif isinstance(self.log[self._next], Line):
                self._next += 1

    def _reply(self, question: Question, source: Callable[[Any], Reply] | None) -> Any:
        """Return the reply to a question: from the log, an earlier reply or `source`, in that order.

        If none of them has a reply, make the question `pending` and unwind the step.
        """
        if not (entry := self._take_next_logged()):
            entry = self._earlier_reply(question)
            if not entry and source:
                entry = entry_for(question, source(question), by_hand=False)
            if not entry:
                self.pending = question
                raise _Unanswered
            self._add(entry)
        if (reply := recall(question, entry)) is None:
            raise _Diverged
        return reply

    def _take_next_logged(self) -> Entry | None:
        """Move past the next logged entry that is not narration, and return it; None at the log's end."""
        while self._next < len(self.log):
            self._next += 1
            if not isinstance(entry := self.log[self._next - 1], Line):
                return entry
        return None

    def _add(self, entry: Entry) -> None:
        self.log.append(entry)
        self._next = len(self.log)
        for follower in self.followers:
            follower.add(entry)
