"""The hooks that the duels plugin adds."""

from collections.abc import Sequence

from sixgun.core import Figure, Game, hookspec


@hookspec
def challenged(game: Game, figure: Figure, challenger: Figure) -> None:
    """`challenger` has challenged `figure`, which has yet to answer. Breaking `figure` ends the challenge."""


@hookspec(firstresult=True)
def must_accept(game: Game, figure: Figure, challenger: Figure) -> str | None:
    """Return your rule's ID to make `figure` accept the challenge of `challenger`, or else None."""


@hookspec
def challenge_refused(game: Game, figure: Figure, challenger: Figure) -> None:
    """`figure` has refused the challenge of `challenger`."""


@hookspec
def duel_ended(game: Game, challenger: Figure, accepted: Sequence[Figure]) -> None:
    """The duel between `challenger` and the figures that `accepted` is over, with or without a winner.

    Any winner has already taken its free turns.
    """
