"""`HostedGame`: a match that pages play, whether on a map or at a real table."""

import contextlib
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun.api import Match
from sixgun.core import Decision, InputError, Line, PluginFault, Question, Reply, Ruling
from sixgun.core._internal import Checkpoint, Decided, Entry
from sixgun.files._internal import shared_length

from .seats import Seats


class Stale(InputError):
    """The request came from a page that showed an earlier state."""


class HostedGame:
    """A match, its seats, and the changes that a page can make. `seats_file` is where the seats are kept.

    All but Redo comes from the record and that file, so a restarted server shows the same question and token.
    Where a method takes a `player`, it is the side whose link made the request, or None for the game master.
    """

    def __init__(self, match: Match, seats_file: Path | None = None) -> None:
        self.match = match
        self.seats = Seats.read(seats_file) if seats_file else Seats()
        self.fault = ""
        """The message of the error that stopped play, or an empty string."""
        self._seats_file = seats_file
        self._undone: list[list[Entry]] = []
        """The log as it was before each Undo that can be redone."""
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

    def answer(self, reply: Reply) -> None:
        with self._changing():
            self.match.answer(reply)

    def overrule(self, ruling: Ruling) -> None:
        with self._changing():
            self.match.overrule(ruling)

    def can_undo(self, player: str | None = None) -> bool:
        """Return whether there is anything to undo.

        A player may take back only his own choice, while no die, card or other choice has followed it.
        """
        index = self.match.last_by_hand
        if not index or player is None:
            return bool(index)
        since = self.match.log[index + 1 :]
        followed = any(not isinstance(e, Line | Checkpoint) and not _is_standing_decline(e) for e in since)
        return self._is_own(index, player) and not (followed or self.match.outcome or self.fault)

    def _is_own(self, index: int, player: str) -> bool:
        entry = self.match.log[index]
        return isinstance(entry, Decided) and entry.side == player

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


def _is_standing_decline(entry: Entry) -> bool:
    return isinstance(entry, Decided) and entry.key == "decline" and not entry.by_hand
