"""What the engine needs from outside itself: a source of chance, and players."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from .._model.chance import Draw, Throw
    from .._model.choices import Answer, Decision
    from .view import View


class Chance(Protocol):
    """The one source of dice and cards: seeded, scripted, typed in or enumerated."""

    def throw(self, request: Throw, /) -> tuple[int, ...]:
        """Return one face for each die of the request."""

    def draw(self, request: Draw, /) -> str:
        """Return one of the request's cards."""


class Player(Protocol):
    """Anything that answers a side's decisions at once, such as a bot."""

    def decide(self, view: View, decision: Decision, /) -> Answer:
        """Return the answer to `decision`. `view` is what the deciding side may know."""
