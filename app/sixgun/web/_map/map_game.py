"""`MapGame`: a match on a map, played by people who share one screen."""

import contextlib
import secrets
from collections.abc import Iterator

from sixgun.api import Match
from sixgun.api._internal import figure_labels
from sixgun.core import (
    Answer,
    Decision,
    Figure,
    InputError,
    PluginFault,
    Question,
    Ruling,
    View,
    look_up,
    normalise,
)

from .._storage.playing import Stale, play_on


class MapGame:
    """A match on a map. It tracks which side is at the screen, and what that side may see.

    `token` is replaced after every change. Each click sends the token back, so that a stale page can be
    detected.
    """

    def __init__(self, match: Match) -> None:
        if match.manual_dice:
            raise InputError("this game is played with real dice; use `sixgun resume`")
        self.match = match
        self.token = secrets.token_hex(8)
        self.quiet: set[str] = set()
        """The sides whose reactions are declined automatically."""
        self.side = match.humans[0] if len(match.humans) == 1 else None
        """The side that is at the screen. If None, the page shows only what every human side knows."""
        self._play_on()

    @property
    def decision(self) -> Decision | None:
        return self.match.pending if isinstance(self.match.pending, Decision) else None

    @property
    def curtain(self) -> str | None:
        """The side that must decide next, if it has yet to confirm that it is alone at the screen.

        Until that side confirms, the page shows a "curtain" in place of the decision.
        """
        wanted = self.decision.side if self.decision else None
        return wanted if wanted != self.side else None

    @property
    def onlookers(self) -> list[str]:
        """The sides that may be looking. The page shows only what all of these sides know.

        The list is empty once the game is over, when everything is shown.
        """
        return [] if self.match.outcome else [self.side] if self.side else self.match.humans

    @property
    def views(self) -> list[View]:
        return [self.match.view(side) for side in self.onlookers]

    @property
    def visible_figures(self) -> list[Figure]:
        """The figures that are hidden from none of the `onlookers`."""
        game, sides = self.match.game, self.onlookers
        return [f for f in game.figures.values() if not any(game.concealed(f, side) for side in sides)]

    def current_decision(self, token: object) -> Decision:
        """Check `token`, and return the decision that the side at the screen is being asked to make."""
        self.check_token(token)
        if self.decision is None or self.curtain:
            raise InputError("nothing is being asked of the side at the screen")
        return self.decision

    def check_token(self, token: object) -> None:
        """Raise `Stale` unless `token` is the current token."""
        if token != self.token:
            raise Stale("the game has moved on since that click")

    def answer(self, token: object, answer: Answer) -> None:
        self.current_decision(token)
        with self._changing():
            self.match.answer(answer)

    def undo(self, token: object) -> None:
        self.check_token(token)
        if self.match.outcome:
            raise InputError("the game is over, and all its secrets have been shown")
        with self._changing():
            if not self.match.undo():
                raise InputError("there is nothing to take back")

    def overrule(self, token: object, ruling: Ruling) -> None:
        self.check_token(token)
        for figure in self.match.game.figures.values():
            if (
                normalise(figure.name) == normalise(ruling.figure or "")
                and figure not in self.visible_figures
            ):
                raise InputError(f"{figure} is hidden from the side at the screen")
        with self._changing():
            self.match.overrule(ruling)

    def set_quiet(self, token: object, quiet: bool) -> None:
        """Set whether the reactions of the side at the screen are declined automatically."""
        self.check_token(token)
        if self.side:
            with self._changing():
                (self.quiet.add if quiet else self.quiet.discard)(self.side)

    def hand_over(self, token: object, side: str) -> None:
        """Give the screen to `side`, which must be the side that `curtain` names."""
        self.check_token(token)
        if look_up("side", side, self.match.setup.sides) != self.curtain:
            raise InputError(f"it is not for {side} to look now")
        self.side, self.token = self.curtain, secrets.token_hex(8)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[None]:
        """Wrap a change to the game: play on, record it all together, and replace the token.

        If the change is refused or cannot be recorded, the page's question and token are still good.
        """
        side, quiet = self.side, set(self.quiet)
        try:
            with self.match.saving():
                yield
                self._play_on()
        except (InputError, PluginFault):
            self.side, self.quiet = side, quiet
            self._play_on()
            raise
        self.token = secrets.token_hex(8)

    def _play_on(self) -> None:
        """Play to the next question. If no side has secrets, give the screen to the side that is asked."""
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
        """Return whether a house rule is secret, or one human side knows something that another does not."""
        game, humans = self.match.game, self.match.humans
        if any(rule.secret for rule in game.rules.house_rules.values()):
            return True
        views = [View(game, side) for side in humans]
        known = [
            (view.figures, view.markers, view.describe(), [figure_labels(f, [view]) for f in view.figures])
            for view in views
        ]
        return any(each != known[0] for each in known)
