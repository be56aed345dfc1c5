"""`Fight`: a match on a real table, with automatic replies and the game master's rulings."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sixgun.api import Match
from sixgun.api._internal import RULING, Seeded
from sixgun.core import (
    Answer,
    Decision,
    Figure,
    InputError,
    Line,
    Question,
    Reply,
    Rolled,
    Ruling,
    Throw,
    TurnEnded,
    TurnStarted,
)
from sixgun.core._internal import Checkpoint, Decided, Entry, Thrown, unstructure
from sixgun.table._internal import AskedSpace

from .._hosting.hosted_game import HostedGame, is_standing_decline
from .._hosting.seats import Habits

_FINISH_FIRST_ADVICE = "finish this turn first, or undo it"
_FIELDS_A_RULING_CHANGES = ("side", "weapons", "wounds", "conditions")


class Fight(HostedGame):
    """A match that is run from the companion."""

    def __init__(self, match: Match, seats_file: Path | None = None, network: str = "") -> None:
        super().__init__(match, seats_file, network)
        self.seeded = Seeded(match.seed)
        """Rolls the dice and draws the cards that the game master does not enter."""
        self._acting: list[Figure] = []
        match.game.watch(TurnStarted, lambda _, event: self._acting.append(event.figure))
        match.game.watch(TurnEnded, lambda *_: self._end_turn())
        self._play_on(to_first_question=True)

    def _end_turn(self) -> None:
        del self._acting[-1:]

    @property
    def asked(self) -> str | None:
        """A player also says whom his figure shoots at, how far off and in what cover. The game master keeps
        the dice, the cards and every other measurement.
        """
        question, space = self.match.pending, self.match.game.space
        if not isinstance(question, Decision):
            return None
        side = question.side or (space.answerer if isinstance(space, AskedSpace) else None)
        return None if side in self.match.bots else side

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
        return {i: entry for i, entry in since if is_standing_decline(entry) and entry.side not in bots}

    def begin(self, habits: Habits) -> None:
        """Play a new fight up to the first question that the game master wants to be asked."""
        with self._changing():
            self.keep(habits=habits)

    def react(self, index: int, player: str | None = None) -> None:
        """Go back to the declined reaction at `index` in the log, and ask about it."""
        declined = self.declined_reactions.get(index)
        if declined is None or player not in (None, declined.side):
            raise InputError("that chance to react has gone")
        with self._changing(to_first_question=True):
            self.match.rewrite(index)

    def overrule(self, ruling: Ruling) -> None:
        """Carry out a ruling, even in the middle of an action, by replaying the step after the ruling.

        Raise `InputError` if the ruling would change dice already rolled, or names a figure that has changed
        during this step. A modifier may name such a figure.
        """
        if ruling.do == "mend":
            self._acting.clear()
            super().overrule(ruling)
            return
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
            self._play_on()
            if refusal := self._why_refused(start, begun):
                match.undo()
                raise InputError(refusal)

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

    def _play_on(self, *, to_first_question: bool = False) -> None:
        if self.match.pending is None:
            self._acting.clear()
        super()._play_on(to_first_question=to_first_question)

    def _automatic_reply(self, question: Question) -> Reply | None:
        if (reply := self._reply_by_habit(question)) is not None:
            self._acting.clear()  # the step is about to be replayed from its start
        return reply

    def _reply_by_habit(self, question: Question) -> Reply | None:
        """Return the reply to give without asking the game master, or None to ask.

        Dice are not rolled automatically while a reaction declined in this step could still be taken.
        """
        seats, habits = self.seats, self.seats.habits
        if isinstance(question, Decision):
            has_phone = question.side in seats.joined
            asks = question.side not in seats.quiet if has_phone else habits.every_reaction
            return Answer() if question.window and not asks else None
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
