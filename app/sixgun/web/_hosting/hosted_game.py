"""`HostedGame`: a match that pages play, whether on a map or at a real table."""

import contextlib
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeGuard

from attrs import evolve

from sixgun.api import Match
from sixgun.core import Decision, InputError, Line, PluginFault, Question, Reply, Ruling
from sixgun.core._internal import Checkpoint, Decided, Entry
from sixgun.files._internal import shared_length

from .seats import Seats


class Stale(InputError):
    """The request came from a page that showed an earlier state."""


class HostedGame:
    """A match, its seats, and the changes that a page can make. `seats_file` is where the seats are kept,
    and `network` is as in `Seats`.

    A restarted server shows the same question and token, and forgets only what could be redone or a player
    could undo. A `player` is the side whose link made a request, or None for the game master.
    """

    def __init__(self, match: Match, seats_file: Path | None = None, network: str = "") -> None:
        self.match = match
        self.seats = Seats.read(seats_file) if seats_file else Seats()
        if self.seats.network != network:
            self.seats = evolve(self.seats, joined=frozenset(), network=network)
        self.fault = ""
        """The message of the error that stopped play, or an empty string."""
        self._seats_file = seats_file
        self._undone: list[list[Entry]] = []
        """The log as it was before each Undo that can be redone."""
        self._answers: dict[tuple[int, Entry], tuple[str | None, bool]] = {}
        """For each answer, by its index in the log: whose it was, and whether anyone was hidden from him."""
        for side, bot in self.seats.bots.items():
            match.hand_to(side, bot)

    @property
    def token(self) -> str:
        """A digest of the step under way. Each tap sends it back, so that a stale page can be detected.

        The seed is part of it, so that nobody can try out guesses at a secret answer.
        """
        match = self.match
        checkpoint, *since = match.log[match.step_began - 1 :]
        assert isinstance(checkpoint, Checkpoint)
        by_hand = [entry for entry in since if getattr(entry, "by_hand", False)]
        whole = (match.seed, len(match.log), json.dumps(checkpoint.state, sort_keys=True), by_hand)
        return hashlib.sha256(ascii(whole).encode()).hexdigest()[:16]

    def check_token(self, token: object) -> None:
        """Raise `Stale` unless `token` is the current token."""
        if token != self.token:
            raise Stale("the game has moved on since then")

    @property
    def asked(self) -> str | None:
        """The side whose player may answer the waiting question. With None, only the game master may."""
        return self.match.pending.side if isinstance(self.match.pending, Decision) else None

    def waiting_for(self, player: str) -> str | None:
        """Return whom a player is told that the game waits for, or None if it is for him or it is over.

        That a side is offered a reaction would give away what it holds, so the side is not named.
        """
        question = self.match.pending
        if self.match.outcome or self.asked == player:
            return None
        if isinstance(question, Decision) and question.window:
            return "the others"
        return self.asked or "the game master"

    def join(self, player: str) -> None:
        """Note that a player has opened his link."""
        self.keep(joined=self.seats.joined | {player})

    def answer(self, reply: Reply) -> None:
        game, index, side = self.match.game, len(self.match.log), self.asked
        in_the_dark = bool(side) and any(
            game.concealed(figure, side or "") for figure in game.figures.values()
        )
        with self._changing():
            self.match.answer(reply)
            if side:
                self._answers[index, self.match.log[index]] = side, in_the_dark

    def overrule(self, ruling: Ruling) -> None:
        with self._changing():
            self.match.overrule(ruling)

    def can_undo(self, player: str | None = None) -> bool:
        """Return whether there is anything to undo.

        A player may take back only his own choice, while no die, card or other choice has followed it. If a
        figure was hidden from him, nothing at all may have been told since, or he could scout for it.
        """
        index = self.match.last_by_hand
        if not index or player is None:
            return bool(index)
        last, *since = self.match.log[index:]
        whose, in_the_dark = (
            self._answers.get((index, last), (None, False)) if isinstance(last, Decided) else (None, False)
        )
        harmless = Checkpoint if in_the_dark else Checkpoint | Line
        followed = any(not (isinstance(entry, harmless) or is_standing_decline(entry)) for entry in since)
        return whose == player and not (followed or self.match.outcome or self.fault)

    def undo(self, player: str | None = None) -> None:
        if not self.can_undo(player):
            raise InputError(
                "only the game master can undo that" if player else "there is nothing to take back"
            )
        undone = [*self._undone, list(self.match.log)]
        with self._changing(to_first_question=True):
            self.match.undo()
        self._undone = undone

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        """Put back what the last Undo took, unless anything else has happened since."""
        if not self._undone:
            raise InputError("there is nothing to redo")
        *undone, log = self._undone
        with self._changing(to_first_question=True):
            shared = shared_length(self.match.log, log)
            self.match.rewrite(shared, log[shared:])
        self._undone = undone

    def keep(self, **changes: Any) -> None:
        """Change these fields of `seats`. If they cannot be written, raise `InputError` and change none."""
        seats = evolve(self.seats, **changes)
        if seats != self.seats and self._seats_file:
            seats.write(self._seats_file)
        self.seats = seats

    def set_quiet(self, side: str, quiet: bool) -> None:
        """Set whether a side's reactions are declined automatically."""
        self.keep(quiet=self.seats.quiet | {side} if quiet else self.seats.quiet - {side})
        if quiet and self.asked == side:
            with self._changing():
                pass

    def hand_to(self, side: str, bot: str) -> None:
        """Have the bot of this name play a side from now on, or a person if the name is empty."""
        self.keep(bots=self.seats.bots | {side: bot})
        with self._changing():
            self.match.hand_to(side, bot)

    @contextlib.contextmanager
    def _changing(self, *, to_first_question: bool = False) -> Iterator[None]:
        """Wrap a change to the game: play on, and record it all together.

        If the change is refused or cannot be recorded, the page's question and token are still good.
        """
        try:
            with self.match.saving():
                yield
                self._play_on(to_first_question=to_first_question)
        except (InputError, PluginFault):
            self.match.rewind()
            self._play_on(to_first_question=True)
            raise
        self._undone = []

    def _play_on(self, *, to_first_question: bool = False) -> None:
        """Play to the end of the game, or to a question that has no automatic reply.

        An error leaves the game at its last checkpoint with its log intact, so that it can be undone.
        """
        match, self.fault = self.match, ""
        try:
            while (question := match.advance()) and not to_first_question:
                reply = None if match.carried.is_being_mended(question) else self._automatic_reply(question)
                if reply is None:
                    break
                match.answer(reply, by_hand=False)
        except (PluginFault, InputError) as error:
            match.rewind()
            self.fault = f"{error.plugin}: {error.cause}" if isinstance(error, PluginFault) else str(error)

    def _automatic_reply(self, question: Question) -> Reply | None:
        """Return the reply to give without asking anyone, or None to ask."""
        raise NotImplementedError


def is_standing_decline(entry: Entry) -> TypeGuard[Decided]:
    """Return whether an entry is a chance to react that was let pass without asking anyone."""
    return isinstance(entry, Decided) and entry.key == "decline" and not entry.by_hand
