"""`MapGame`: a match on a map, played at one shared screen or on the players' own phones."""

import contextlib
from pathlib import Path

from attrs import evolve

from sixgun.api import Match
from sixgun.api._internal import figure_labels
from sixgun.core import Answer, Decision, InputError, Question, View, look_up

from .._hosting.hosted_game import HostedGame


class MapGame(HostedGame):
    """A match on a map. It tracks which side is at the shared screen, which is the game master's."""

    def __init__(self, match: Match, seats_file: Path | None = None, network: str = "") -> None:
        if match.manual_dice:
            raise InputError("this game is played with real dice; use `sixgun resume`")
        super().__init__(match, seats_file, network)
        self.side: str | None = None
        """The side that is at the screen. If None, the page shows only what all of `onlookers` know."""
        self._play_on()

    @property
    def onlookers(self) -> list[str]:
        """The sides whose players may be looking at the screen. With one player or none, anybody may be."""
        humans = self.match.humans
        return humans if len(humans) > 1 else list(self.match.setup.sides)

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

    def lower_curtain(self) -> None:
        """Stop showing a side's view on the screen, unless its player has no other."""
        with contextlib.suppress(InputError):  # this is no reason to refuse a move
            self.keep(at_the_screen=None)
        self.seats = evolve(self.seats, at_the_screen=None)
        humans = self.match.humans
        if len(humans) == 1 and humans[0] not in self.seats.joined:
            self.side = humans[0]
        else:
            self.side = None if self.has_secrets() else self.asked

    def join(self, player: str) -> None:
        if player not in self.seats.joined:
            super().join(player)
            self.lower_curtain()

    def _play_on(self, *, to_first_question: bool = False) -> None:
        super()._play_on(to_first_question=to_first_question)
        if self.asked and self.asked == self.seats.at_the_screen:
            self.side = self.asked
        else:
            self.lower_curtain()

    def _automatic_reply(self, question: Question) -> Answer | None:
        declines = isinstance(question, Decision) and question.window and question.side in self.seats.quiet
        return Answer() if declines else None

    def has_secrets(self) -> bool:
        """Return whether the scenario has secrets, or one of `onlookers` knows what another does not."""
        game = self.match.game
        briefed = any(side.briefing for side in self.match.setup.scenario.sides)
        if briefed or any(rule.secret for rule in game.rules.house_rules.values()):
            return True
        views = [View(game, side) for side in self.onlookers]
        known = [
            (view.figures, view.markers, view.describe(), [figure_labels(f, [view]) for f in view.figures])
            for view in views
        ]
        return any(each != known[0] for each in known)
