"""One game at one screen: who is looking at it, and which question a click answers."""

import contextlib
import secrets
from collections.abc import Iterator

from sixgun.api import Match
from sixgun.core import Answer, Decision, Figure, InputError, Question, Ruling, View, look_up, normalise

from .._storage.playing import Stale, play_on


class MapGame:
    """`token` changes with every change, and a click must bring the one that its page was drawn with."""

    def __init__(self, match: Match) -> None:
        if match.manual_dice:
            raise InputError("this game is played with real dice; use `sixgun resume`")
        self.match = match
        self.token = secrets.token_hex(8)
        self.quiet: set[str] = set()
        """The sides that are not to be asked about reactions."""
        self.side = match.humans[0] if len(match.humans) == 1 else None
        """The side that is at the screen. With None, only what all the people know is shown."""
        self._play_on()

    @property
    def decision(self) -> Decision | None:
        return self.match.pending if isinstance(self.match.pending, Decision) else None

    @property
    def curtain(self) -> str | None:
        """The side that is wanted, while it has yet to say that the others have looked away."""
        wanted = self.decision.side if self.decision else None
        return wanted if wanted != self.side else None

    @property
    def onlookers(self) -> list[str]:
        """The sides whose knowledge may be shown, all of them or it is not. None, once it is over."""
        return [] if self.match.outcome else [self.side] if self.side else self.match.humans

    @property
    def views(self) -> list[View]:
        return [self.match.view(side) for side in self.onlookers]

    @property
    def shown(self) -> list[Figure]:
        game, sides = self.match.game, self.onlookers
        return [f for f in game.figures.values() if not any(game.concealed(f, side) for side in sides)]

    def asked(self, token: object) -> Decision:
        """The question that the page was showing."""
        self.check(token)
        if self.decision is None or self.curtain:
            raise InputError("nothing is being asked of the side at the screen")
        return self.decision

    def check(self, token: object) -> None:
        if token != self.token:
            raise Stale("the game has moved on since that click")

    def answer(self, token: object, answer: Answer) -> None:
        self.asked(token)
        with self._changing():
            self.match.answer(answer)

    def undo(self, token: object) -> None:
        self.check(token)
        if self.match.outcome:
            raise InputError("the game is over, and all its secrets have been shown")
        with self._changing():
            if not self.match.undo():
                raise InputError("there is nothing to take back")

    def overrule(self, token: object, ruling: Ruling) -> None:
        self.check(token)
        for figure in self.match.game.figures.values():
            if normalise(figure.name) == normalise(ruling.figure or "") and figure not in self.shown:
                raise InputError(f"{figure} is hidden from the side at the screen")
        with self._changing():
            self.match.overrule(ruling)

    def hush(self, token: object, quiet: bool) -> None:
        self.check(token)
        if self.side:
            with self._changing():
                (self.quiet.add if quiet else self.quiet.discard)(self.side)

    def lift_curtain(self, token: object, side: str) -> None:
        self.check(token)
        if look_up("side", side, self.match.setup.sides) != self.curtain:
            raise InputError(f"it is not for {side} to look now")
        self.side, self.token = self.curtain, secrets.token_hex(8)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[None]:
        """A change that is refused leaves the same question, and so the same token."""
        try:
            yield
            self.token = secrets.token_hex(8)
        finally:
            self._play_on()

    def _play_on(self) -> None:
        self.fault = play_on(self.match, self._decline_if_quiet)
        if self.curtain:
            self.side = None if self._has_secrets() else self.curtain

    def _decline_if_quiet(self, question: Question) -> Answer | None:
        return (
            Answer()
            if isinstance(question, Decision) and question.window and question.side in self.quiet
            else None
        )

    def _has_secrets(self) -> bool:
        game, humans = self.match.game, self.match.humans
        if any(rule.secret for rule in game.rules.house_rules.values()):
            return True
        views = [View(game, side) for side in humans]
        known = [(view.figures, view.markers, view.describe()) for view in views]
        return any(each != known[0] for each in known)
