"""`Fight`: a match on a real table, with automatic replies and the game master's rulings."""

import contextlib
import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import frozen

from sixgun.api import Match
from sixgun.api._internal import RULING, Seeded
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
from sixgun.core._internal import Checkpoint, Decided, Entry, Thrown, unstructure

from .._storage.playing import Stale, play_on

_FINISH_FIRST_ADVICE = "finish this turn first, or undo it"
_FIELDS_A_RULING_CHANGES = ("side", "weapons", "wounds", "conditions")


@frozen
class Habits:
    """Which questions the game master wants to be asked. The phone sends these with every tap."""

    real_dice: bool = True
    """Ask for the result of each roll."""
    real_cards: bool = False
    """Ask which card was drawn."""
    every_reaction: bool = False
    """Ask about every chance to react. Otherwise reactions are declined automatically."""


class Fight:
    """A match that is run from the companion.

    All of its state comes from the record, so a restarted server shows the same question and token.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self.fault = ""
        """The message of the error that stopped play, or an empty string."""
        self.seeded = Seeded(match.seed)
        """Rolls the dice and draws the cards that the game master does not enter."""
        self._acting: list[Figure] = []
        match.game.watch(TurnStarted, lambda _, event: self._acting.append(event.figure))
        match.game.watch(TurnEnded, lambda *_: self._end_turn())
        self._play_on(None)

    def _end_turn(self) -> None:
        del self._acting[-1:]

    @property
    def token(self) -> str:
        """A digest of the current step. Each tap sends it back, so that a stale page can be detected."""
        log = self.match.log
        return hashlib.sha256(repr((len(log), log[self.match.step_began :])).encode()).hexdigest()[:16]

    @property
    def acting(self) -> Figure | None:
        """The figure whose turn is under way."""
        return self._acting[-1] if self._acting else None

    @property
    def declined_reactions(self) -> dict[int, Decided]:
        """The reactions declined automatically since the last tap, by their indexes in the log."""
        log, bots = self.match.log, self.match.bots
        tap = next((i for i in reversed(range(len(log))) if getattr(log[i], "by_hand", False)), 0)
        since = enumerate(log[tap + 1 :], tap + 1)
        return {i: entry for i, entry in since if isinstance(entry, Decided) and entry.side not in bots}

    def check_token(self, token: object) -> None:
        """Raise `Stale` unless `token` is the current token."""
        if token != self.token:
            raise Stale("the fight has moved on since that tap")

    def begin(self, habits: Habits) -> None:
        """Play a new fight up to the first question that the game master wants to be asked."""
        with self._changing():
            self._play_on(habits)

    def answer(self, reply: Reply, habits: Habits) -> None:
        with self._changing():
            self.match.answer(reply)
            self._play_on(habits)

    def react(self, index: int) -> None:
        """Go back to the declined reaction at `index` in the log, and ask the game master about it."""
        if index not in self.declined_reactions:
            raise InputError("that chance to react has gone")
        with self._changing():
            self.match.rewrite(index)
            self._play_on(None)

    def undo(self) -> None:
        with self._changing():
            if not self.match.undo():
                raise InputError("there is nothing to take back")
            self._play_on(None)

    def overrule(self, ruling: Ruling, habits: Habits) -> None:
        """Carry out a ruling, even in the middle of an action, by replaying the step after the ruling.

        Raise `InputError` if the ruling would change dice already rolled, or names a figure that has changed
        during this step. A modifier may name such a figure.
        """
        match, start = self.match, self.match.step_began
        begun = match.log[start:]
        if match.outcome:
            raise InputError("the fight is over; undo its ending first")
        if any(isinstance(entry, Ruling) for entry in begun):
            raise InputError("finish the last ruling first, or undo it")
        if ruling.do != "modifier" and self._changed_in_this_step(ruling.figure or ""):
            raise InputError(f"{ruling.figure} has only just changed; {_FINISH_FIRST_ADVICE}")
        with self._changing():
            self._acting.clear()
            match.insert_ruling(ruling)
            self._play_on(habits)
            if refusal := self._why_refused(start, begun):
                match.undo()
                raise InputError(refusal)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[None]:
        """Record one tap's changes together. After an error, replay the step to ask its question again."""
        try:
            with self.match.saving():
                yield
        except (InputError, PluginFault):
            self.match.rewind()
            self._play_on(None)
            raise

    def _changed_in_this_step(self, name: str) -> bool:
        """Return whether the figure's side, weapons, wounds or conditions changed since the checkpoint."""
        checkpoint = self.match.log[self.match.step_began - 1]
        assert isinstance(checkpoint, Checkpoint)
        then = checkpoint.state["figures"].get(name, {})
        now = unstructure(self.match.game.figures.get(name, {}))
        return any(then.get(field) != now.get(field) for field in _FIELDS_A_RULING_CHANGES)

    def _why_refused(self, start: int, displaced: Sequence[Entry]) -> str | None:
        """Return why the ruling at index `start` of the log must be undone, or None if it can stay.

        `displaced` holds the entries that the step had before the ruling was inserted.
        """
        since = self.match.log[start:]
        # In the first step, the opening deal comes before the ruling, and may stop at a question.
        if start == 1 and not any(isinstance(entry, Line) and entry.rule == RULING for entry in since):
            return self.fault or "finish the deal first"
        if _count_rolls(displaced) - _count_rolls(since):
            return f"that would change dice that have been rolled; {_FINISH_FIRST_ADVICE}"
        return None

    def _play_on(self, habits: Habits | None) -> None:
        """Play until the game master must be asked something. With None, stop at the first question."""

        def automatic_reply(question: Question) -> Reply | None:
            reply = self._automatic_reply(question, habits) if habits else None
            if reply is not None:
                self._acting.clear()  # the step is about to be replayed from its start
            return reply

        if self.match.pending is None:
            self._acting.clear()
        self.fault = play_on(self.match, automatic_reply)

    def _automatic_reply(self, question: Question, habits: Habits) -> Reply | None:
        """Return the reply to give without asking the game master, or None to ask.

        Dice are not rolled automatically while a reaction declined in this step could still be taken.
        """
        if isinstance(question, Decision):
            return Answer() if question.window and not habits.every_reaction else None
        if isinstance(question, Throw):
            could_react = any(index >= self.match.step_began for index in self.declined_reactions)
            return None if habits.real_dice or could_react else self.seeded.throw(question)
        by_hand = habits.real_cards and question.printed and len(set(question.cards)) > 1
        return None if by_hand else self.seeded.draw(question)


def _count_rolls(entries: Sequence[Entry]) -> Counter[Entry]:
    """Count each throw of dice among `entries`, and each line that narrates a roll and its modifiers."""
    return Counter(
        entry
        for entry in entries
        if isinstance(entry, Thrown) or (isinstance(entry, Line) and entry.type == Rolled.type)
    )
