"""One fight at a real table: what is answered for the game master, and which rulings he may make."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from sixgun.api import Match
from sixgun.api._internal import RULING
from sixgun.core import (
    Answer,
    Decision,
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
from sixgun.core._internal import Checkpoint, Decided, Entry, Seeded, Thrown, unstructure

from .._storage.playing import Stale, play_on

_FINISH_FIRST = "finish this turn first, or undo it"
_FIELDS_RULED_ON = ("side", "weapons", "wounds", "conditions")


@frozen
class Habits:
    """What the game master wants to be asked for. The phone keeps these, and sends them with every tap."""

    real_dice: bool = True
    real_cards: bool = False
    every_reaction: bool = False


class Fight:
    """A match that is run from the companion.

    It keeps nothing that is not in the record, so a new server shows the same question under the same token.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self.fault = ""
        """Why play has stopped short of a question, if it has."""
        self.seeded = Seeded(match.seed)
        self._acting: list[Figure] = []
        match.game.watch(TurnStarted, lambda _, event: self._acting.append(event.figure))
        match.game.watch(TurnEnded, lambda *_: self._end_turn())
        self.play_on(None)

    def _end_turn(self) -> None:
        del self._acting[-1:]

    @property
    def token(self) -> str:
        """A digest of the step under way. A tap must bring the token that its screen was drawn with."""
        log = self.match.log
        return hashlib.sha256(repr((len(log), log[self.match.step_began :])).encode()).hexdigest()[:16]

    @property
    def acting(self) -> Figure | None:
        """The figure whose turn is under way."""
        return self._acting[-1] if self._acting else None

    @property
    def declined_reactions(self) -> dict[int, Decided]:
        """The chances to react that were declined unasked since the last tap, by their indexes in the log."""
        log, bots = self.match.log, self.match.bots
        tap = next((i for i in reversed(range(len(log))) if getattr(log[i], "by_hand", False)), 0)
        since = enumerate(log[tap + 1 :], tap + 1)
        return {i: entry for i, entry in since if isinstance(entry, Decided) and entry.side not in bots}

    def check(self, token: object) -> None:
        if token != self.token:
            raise Stale("the fight has moved on since that tap")

    def answer(self, reply: Reply, habits: Habits) -> None:
        self.match.answer(reply)
        self.play_on(habits)

    def react(self, index: int) -> None:
        """Go back to the one of `declined_reactions` that has this index, and ask about it."""
        if index not in self.declined_reactions:
            raise InputError("that chance to react has gone")
        self.match.rewrite(index)
        self.play_on(None)

    def undo(self) -> None:
        if not self.match.undo():
            raise InputError("there is nothing to take back")
        self.play_on(None)

    def overrule(self, ruling: Ruling, habits: Habits) -> None:
        """Make a ruling, even in the middle of an action, unless it would alter what the table has seen."""
        match, start = self.match, self.match.step_began
        begun = match.log[start:]
        if match.outcome:
            raise InputError("the fight is over; undo its ending first")
        if any(isinstance(entry, Ruling) for entry in begun):
            raise InputError("finish the last ruling first, or undo it")
        if ruling.do != "modifier" and self._changed_in_this_step(ruling.figure or ""):
            raise InputError(f"{ruling.figure} has only just changed; {_FINISH_FIRST}")
        self._acting.clear()
        try:
            match.insert_ruling(ruling)
        except (InputError, PluginFault):
            self.play_on(None)
            raise
        self.play_on(habits)
        if refusal := self._why_refused(start, begun):
            self.undo()
            raise InputError(refusal)

    def _changed_in_this_step(self, name: str) -> bool:
        """Whether the figure's side, weapons, wounds or conditions differ from the last checkpoint's."""
        checkpoint = self.match.log[self.match.step_began - 1]
        assert isinstance(checkpoint, Checkpoint)
        then = checkpoint.state["figures"].get(name, {})
        now = unstructure(self.match.game.figures.get(name, {}))
        return any(then.get(field) != now.get(field) for field in _FIELDS_RULED_ON)

    def _why_refused(self, start: int, displaced: Sequence[Entry]) -> str | None:
        """Why the ruling at index `start` of the log cannot stand, now that its step has been replayed."""
        since = self.match.log[start:]
        if start == 1 and not any(isinstance(entry, Line) and entry.rule == RULING for entry in since):
            return self.fault or "finish the deal first"  # the first step deals before it rules
        if _dice(displaced) - _dice(since):
            return f"that would change dice that have been rolled; {_FINISH_FIRST}"
        return None

    def play_on(self, habits: Habits | None) -> None:
        """Play to the next question that `habits` leave to the game master; with None, to any question."""

        def standing_reply(question: Question) -> Reply | None:
            reply = self._automatic_reply(question, habits) if habits else None
            if reply is not None:
                self._acting.clear()  # the step is about to be replayed from its start
            return reply

        if self.match.pending is None:
            self._acting.clear()
        self.fault = play_on(self.match, standing_reply)

    def _automatic_reply(self, question: Question, habits: Habits) -> Reply | None:
        """The reply to give unasked, if any. Dice wait for a tap while someone could still react first."""
        if isinstance(question, Decision):
            return Answer() if question.window and not habits.every_reaction else None
        if isinstance(question, Throw):
            could_react = any(index >= self.match.step_began for index in self.declined_reactions)
            return None if habits.real_dice or could_react else self.seeded.throw(question)
        by_hand = habits.real_cards and question.printed and len(set(question.cards)) > 1
        return None if by_hand else self.seeded.draw(question)


def _dice(entries: Sequence[Entry]) -> Counter[Entry]:
    """The dice among these entries, and the lines that told of rolls with their modifiers."""
    return Counter(
        entry
        for entry in entries
        if isinstance(entry, Thrown) or (isinstance(entry, Line) and entry.type == Rolled.type)
    )
