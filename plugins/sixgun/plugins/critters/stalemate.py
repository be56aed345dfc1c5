"""Ends the game in a draw when critters can reach no enemy, and nobody attacks for many rounds."""

from sixgun.core import Attacked, Figure, Game, Outcome, RoundEnded, hookimpl, on

from .numbers import Options, species
from .state import critter_state


def out_of_reach(game: Game, critter: Figure, other: Figure) -> bool:
    """Return whether `other` is indoors or at another height, where a critter cannot go."""
    return other.height != critter.height or game.space.going(other) == "indoors"


@on(Attacked)
def reset_stalemate_count(game: Game, event: Attacked) -> None:
    """Restart the count of rounds without an attack."""
    critter_state(game).siege = -1  # so the count is 0 when this round ends


@on(RoundEnded)
def count_stalemate_rounds(game: Game, event: RoundEnded) -> None:
    """Add this round to the count of stalemated rounds, or reset the count if there is no stalemate."""
    critter_state(game).siege = (
        critter_state(game).siege + 1 if game.space.mapped and _is_stalemate(game) else 0
    )


def _is_stalemate(game: Game) -> bool:
    """Return whether only critters have enemies left to fight, and each enemy is out of reach or hidden."""
    fighting = [figure for figure in game.figures.values() if figure.fighting]
    critters = [figure for figure in fighting if species(game, figure)]
    pairs = [(one, other) for one in critters for other in fighting if game.hostile(one, other)]
    people = [figure for figure in fighting if figure not in critters]
    return (
        bool(pairs)
        and all(figure.present for figure in fighting)
        and not any(game.hostile(one, other) for one in people for other in people)
        and all(out_of_reach(game, one, other) or game.concealed(other, one.side) for one, other in pairs)
    )


@hookimpl
def outcome(game: Game) -> Outcome | None:
    """Draw the game after `siege_rounds` stalemated rounds in a row."""
    if critter_state(game).siege >= game.options(Options).siege_rounds:
        return Outcome((), "the critters can get at nobody, and nobody comes out", "CR-3")
    return None
