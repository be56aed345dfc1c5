"""`MapGame`: a match on a map, played at one shared screen or on the players' own phones."""

import contextlib
from pathlib import Path

from sixgun.api import Match
from sixgun.api._internal import figure_labels
from sixgun.core import Answer, Decision, InputError, Question, View, look_up

from .._hosting.hosted_game import HostedGame


class MapGame(HostedGame):
    """A match on a map. It tracks which side is at the shared screen, which is the game master's."""

    def __init__(self, match: Match, seats_file: Path | None = None) -> None:
        if match.manual_dice:
            raise InputError("this game is played with real dice; use `sixgun resume`")
        super().__init__(match, seats_file)
        self.side = self.seats.at_the_screen
        """The side that is at the screen. If None, the page shows only what every human side knows."""
        self._play_on()

    @property
    def curtain(self) -> str | None:
        """The side that must decide next, if it has yet to confirm that it is alone at the screen.

        Until that side confirms, the page shows a "curtain" in place of the decision.
        """
        return self.asked if self.asked != self.side else None

    def hand_over(self, side: str) -> None:
        """Give the screen to `side`, which must be the side that `curtain` names."""
        if look_up("side", side, self.match.setup.sides) != self.curtain:
            raise InputError(f"it is not for {side} to look now")
        self.keep(at_the_screen=self.curtain)
        self.side = self.curtain

    def _play_on(self, *, to_first_question: bool = False) -> None:
        """Play to the next question. If no side has secrets, give the screen to the side that is asked."""
        super()._play_on(to_first_question=to_first_question)
        humans = self.match.humans
        if len(humans) == 1:
            self.side = humans[0]
        elif self.curtain or self.side not in humans:
            self.side = None if self.has_secrets() else self.asked
            with contextlib.suppress(InputError):  # the move itself is in the record
                self.keep(at_the_screen=None)

    def _automatic_reply(self, question: Question) -> Answer | None:
        declines = isinstance(question, Decision) and question.window and question.side in self.seats.quiet
        return Answer() if declines else None

    def has_secrets(self) -> bool:
        """Return whether the scenario has secrets, or one human side knows what another does not."""
        game, humans = self.match.game, self.match.humans
        briefed = any(side.briefing for side in self.match.setup.scenario.sides)
        if briefed or any(rule.secret for rule in game.rules.house_rules.values()):
            return True
        views = [View(game, side) for side in humans]
        known = [
            (view.figures, view.markers, view.describe(), [figure_labels(f, [view]) for f in view.figures])
            for view in views
        ]
        return any(each != known[0] for each in known)
