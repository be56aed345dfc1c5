"""The hooks that the duels plugin adds."""

from collections.abc import Sequence

from sixgun.core import Figure, Game, hookspec


@hookspec
def challenged(game: Game, figure: Figure, challenger: Figure) -> None:
    """A figure has been called out, and has yet to answer. If this breaks it, the challenge lapses."""


@hookspec(firstresult=True)
def must_accept(game: Game, figure: Figure, challenger: Figure) -> str | None:
    """To leave a figure no way to refuse this challenge, return your rule's ID."""


@hookspec
def challenge_refused(game: Game, figure: Figure, challenger: Figure) -> None:
    """A figure has turned a challenge down."""


@hookspec
def duel_ended(game: Game, challenger: Figure, accepted: Sequence[Figure]) -> None:
    """A duel is over, decided or not, and any winner has had his free turns."""
