"""A game that keeps a log, and so can wait for a person, be undone, and be resumed.

A question that nobody can answer yet unwinds the step. When the answer comes, the game goes back to
its last checkpoint and plays the step again, taking the earlier answers and rolls from the log.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from ._chance import Chance, Draw, Throw
from ._choices import Answer, Decision, Player
from ._errors import InputError, PluginFault
from ._events import Event
from ._flow import begin, conclude
from ._game import Game
from ._log import Checkpoint, Decided, Drawn, Entry, Ruling, Thrown
from ._narration import Line, Narrator
from ._rulings import overrule
from ._view import View

Question = Decision | Throw | Draw
Reply = Answer | tuple[int, ...] | str


class Follower(Protocol):
    """Something that keeps up with a log: a record on disk, or a page."""

    def add(self, entry: Entry, /) -> None: ...

    def cut(self, length: int, /) -> None:
        """All but the first `length` entries are taken back."""


class _Unanswered(BaseException):
    """Not an `Exception`, so that no plugin swallows it."""


class _Diverged(BaseException):
    """Today's rules ask something that the log does not answer."""


class Session:
    """A side with no player, the table's own questions, and chance if it is None, wait for `answer`."""

    def __init__(
        self, game: Game, players: Mapping[str, Player], chance: Chance | None, log: Sequence[Entry] = ()
    ) -> None:
        self.game = game
        self.log: list[Entry] = list(log) or [Checkpoint(game.save())]
        self.followers: list[Follower] = []
        self.pending: Question | None = None
        self.diverged = False
        """The end of the log did not fit today's rules, so play went on from the last checkpoint."""
        self._players = players
        self._chance = chance
        self._narrator = Narrator(game)
        self._tally = Counter(game.tally)
        self._next = 0
        self._turned_up: list[Drawn] = []
        """The cards of a step that a ruling broke into, which come up again if they still can."""
        game.chance, game.decide, game.listener = self, self._decide, self._tell
        self.rewind()

    def advance(self) -> Question | None:
        """Play on, to a question for a person or, returning None, to the end."""
        while self.pending is None and self.game.state.outcome is None:
            self.step()
        return self.pending

    def step(self) -> None:
        """Play on to the next checkpoint, or to a question for a person."""
        self._narrator = Narrator(self.game)
        try:
            if self._next < len(self.log) and isinstance(ruling := self.log[self._next], Ruling):
                self._next += 1
                self.game.guard(lambda: self._carry_out(ruling))
            else:
                self.game.step()
            if self._recorded():
                raise _Diverged
        except _Unanswered:
            return
        except _Diverged:
            self.diverged = True
            self._cut(self.step_began)
            return
        self._add(Checkpoint(self.game.save()))
        self._tally = Counter(self.game.tally)

    def answer(self, reply: Reply, *, by_hand: bool = True) -> None:
        """Answer the pending question. A reply that will not do raises `InputError`, and changes nothing.

        `undo` passes over a reply that is not `by_hand`, such as a standing order to decline.
        """
        if self.pending is None:
            raise InputError("nothing is being asked")
        self._add(_entry(self.pending, reply, by_hand))
        self.rewind()

    def undo(self) -> bool:
        """Take back the last thing that a person answered, and all since. False if there is none."""
        for index in reversed(range(len(self.log))):
            if getattr(self.log[index], "by_hand", False):
                self._cut(index)
                return True
        return False

    def rewrite(self, length: int, entries: Sequence[Entry] = ()) -> None:
        """Internal. Keep only the log's first `length` entries, and put back some that once followed them."""
        self._cut(max(1, length))
        for entry in entries:
            self._add(entry)
        self.rewind()

    @property
    def step_began(self) -> int:
        """Internal. The index in the log of this step's first entry."""
        return self._checkpoint() + 1

    @property
    def can_overrule(self) -> bool:
        """No action is under way: so far in this step, sides have at most declined to react."""
        since = self.log[self.step_began :]
        begun = any(isinstance(e, Ruling) or (isinstance(e, Decided) and e.key != "decline") for e in since)
        return not (begun or self.game.state.outcome)

    def overrule(self, ruling: Ruling) -> None:
        """Go back to the start of this step, and carry out a game master's ruling there.

        One that cannot be done raises `InputError`, and changes nothing.
        """
        if not self.can_overrule:
            raise InputError("a game master steps in between actions; finish this one first, or undo it")
        start = self.step_began
        begun = self.log[start:]
        self._cut(start)
        self._add(ruling)
        self._turned_up = [entry for entry in begun if isinstance(entry, Drawn)]
        self.rewind()
        try:
            self.step()
        except (InputError, PluginFault):
            self.rewrite(start, begun)
            raise

    def _carry_out(self, ruling: Ruling) -> None:
        if self.game.state.round == 0:  # the first step had begun, and was taken back with the rest
            begin(self.game)
        overrule(self.game, ruling)
        conclude(self.game)

    def view(self, side: str) -> View:
        return View(self.game, side)

    def lines(self, *sides: str) -> list[Line]:
        """The narration so far, as these sides saw it; with none, all of it."""
        return [entry for entry in self.log if isinstance(entry, Line) and entry.shown_to(*sides)]

    # The game calls these.

    def throw(self, request: Throw) -> tuple[int, ...]:
        """Internal."""
        chance = self._chance
        entry = self._settle(request, (lambda: chance.throw(request)) if chance else None)
        if not isinstance(entry, Thrown) or entry.sides != request.sides or _misfit(request, entry.faces):
            raise _Diverged
        return entry.faces

    def draw(self, request: Draw) -> str:
        """Internal."""
        chance = self._chance
        source: Callable[[], Reply] | None = (lambda: chance.draw(request)) if chance else None
        if self._turned_up and (again := self._turned_up.pop(0)).why == request.why:
            source = (lambda: again.card) if again.card in request.cards else source
        entry = self._settle(request, source)
        if not isinstance(entry, Drawn) or entry.card not in request.cards:
            raise _Diverged
        return entry.card

    def _decide(self, game: Game, decision: Decision) -> Answer:
        side = decision.side or ""
        player = self._players.get(side)
        entry = self._settle(
            decision, (lambda: player.decide(View(game, side), decision)) if player else None
        )
        answer = recall(decision, entry)
        if answer is None:
            raise _Diverged
        return answer

    def _tell(self, event: Event) -> None:
        for line in self._narrator.tell(event):
            if self._next == len(self.log):
                self._add(line)
            elif isinstance(self.log[self._next], Line):
                self._next += 1

    # The log.

    def _settle(self, question: Question, source: Callable[[], Reply] | None) -> Entry:
        if entry := self._recorded():
            return entry
        if source is None:
            self.pending = question
            raise _Unanswered
        entry = _entry(question, source(), by_hand=False)
        self._add(entry)
        return entry

    def _recorded(self) -> Entry | None:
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

    def _cut(self, length: int) -> None:
        del self.log[length:]
        self._turned_up = []
        for follower in self.followers:
            follower.cut(length)
        self.rewind()

    def _checkpoint(self) -> int:
        return next(i for i in reversed(range(len(self.log))) if isinstance(self.log[i], Checkpoint))

    def rewind(self) -> None:
        """Internal. Go back to the last checkpoint, as after a fault. The log keeps what came since."""
        index = self._checkpoint()
        checkpoint = self.log[index]
        assert isinstance(checkpoint, Checkpoint)
        self.game.restore(checkpoint.state)
        self.game.tally = Counter(self._tally)
        self._next, self.pending = index + 1, None


def recall(decision: Decision, entry: Entry) -> Answer | None:
    """The answer that a log's entry gives to this decision, if it fits."""
    if not isinstance(entry, Decided) or entry.side != decision.side:
        return None
    found = [index for index, option in enumerate(decision.options) if option.key == entry.key]
    if decision.options and not found:
        return None
    index = next((i for i in found if decision.options[i].label == entry.label), found[0] if found else 0)
    answer = Answer(index, entry.point, entry.inches)
    return None if _misfit(decision, answer) else answer


def _entry(question: Question, reply: Reply, by_hand: bool) -> Entry:
    if cause := _misfit(question, reply):
        raise InputError(cause)
    if isinstance(question, Throw):
        return Thrown(question.why, tuple(reply), question.sides, by_hand)  # type: ignore[arg-type]
    if isinstance(question, Draw):
        return Drawn(question.why, str(reply), by_hand)
    assert isinstance(reply, Answer)
    if not question.options:
        return Decided(question.side, inches=reply.inches, by_hand=by_hand, prompt=question.prompt)
    option = question.options[reply.option]
    point = reply.point if option.where else None
    return Decided(question.side, option.key, option.label, point, None, by_hand, question.prompt)


def _misfit(question: Question, reply: Reply) -> str | None:
    """Why this reply will not do."""
    if isinstance(question, Draw):
        return None if reply in question.cards else "that card is not in the deck"
    if isinstance(question, Throw):
        fits = len(reply) == question.dice and all(face in range(1, question.sides + 1) for face in reply)
        return None if fits else f"expected {question.dice} of the numbers from 1 to {question.sides}"
    if not isinstance(reply, Answer):
        return "expected an Answer"
    if not question.options:
        return None if reply.inches is not None and 0 <= reply.inches < 10_000 else "expected a distance"
    if reply.option not in range(len(question.options)):
        return "there is no such option"
    where = question.options[reply.option].where
    if where and (reply.point is None or not all(abs(number) < 10_000 for number in reply.point)):
        return "that needs a point on the table"
    if where and reply.point and where.allows and not where.allows(reply.point):
        return "that point is not allowed"
    return None
