"""`Audience`: those who are looking at one page of a game on a map, and what they may see and do."""

import functools

from attrs import frozen

from sixgun.api import Match
from sixgun.api._internal import Given
from sixgun.core import Decision, Figure, InputError, Ruling, View, normalise
from sixgun.core._internal import Decided, Ruled

from .map_game import MapGame


@frozen
class Audience:
    """The `player` whose link opened the page, or with None whoever is at the shared screen."""

    game: MapGame
    player: str | None = None

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def token(self) -> str:
        return self.game.token

    @property
    def quiet(self) -> frozenset[str]:
        return self.game.seats.quiet

    @property
    def side(self) -> str | None:
        """The one side that is looking, if there is one."""
        return self.player or self.game.side

    @property
    def curtain(self) -> str | None:
        return None if self.player else self.game.curtain

    @property
    def fault(self) -> str:
        """The error that stopped play. A player is not told, since it may quote a secret."""
        return "" if self.player else self.game.fault

    @property
    def decision(self) -> Decision | None:
        """The decision that this page may answer."""
        pending = self.match.pending
        return pending if isinstance(pending, Decision) and pending.side == self.side else None

    @property
    def onlookers(self) -> list[str]:
        """The sides that may be looking. The page shows only what all of these sides know.

        The shared screen shows everything once the game is over. A player's never does, as an ending can be
        undone.
        """
        if self.match.outcome and not self.player:
            return []
        return [self.side] if self.side else self.game.onlookers

    @property
    def views(self) -> list[View]:
        return [self.match.view(side) for side in self.onlookers]

    @property
    def visible_figures(self) -> list[Figure]:
        """The figures that are hidden from none of the `onlookers`."""
        game, sides = self.match.game, self.onlookers
        return [f for f in game.figures.values() if not any(game.concealed(f, side) for side in sides)]

    def may_know(self, entry: Given) -> bool:
        """Return whether the onlookers may be told what an entry of the log holds."""
        if not self.onlookers or (isinstance(entry, Ruled) and not self._names_the_hidden(entry)):
            return True
        return isinstance(entry, Decided) and (entry.side == self.side or not self._has_secrets)

    @functools.cached_property
    def _has_secrets(self) -> bool:
        """It compares every side's view, and `may_know` asks for each answer in the story."""
        return self.game.has_secrets()

    def current_decision(self, token: object) -> Decision:
        """Check `token`, and return the decision that this page may answer."""
        self.game.check_token(token)
        if self.decision is None:
            raise InputError(f"nothing is being asked of {self.player or 'the side at the screen'}")
        return self.decision

    def overrule(self, ruling: Ruling) -> None:
        if self._names_the_hidden(ruling):
            raise InputError(f"{ruling.figure} is hidden from the side at the screen")
        self.game.overrule(ruling)

    def _names_the_hidden(self, ruling: Ruling) -> bool:
        hidden = set(self.match.game.figures.values()) - set(self.visible_figures)
        return any(normalise(figure.name) == normalise(ruling.figure or "") for figure in hidden)
