"""The end of a game in which the critters can get at nobody, and nobody comes out."""

from sixgun.core import Attacked, Figure, Game, Outcome, RoundEnded, hookimpl, on

from .numbers import Options, species
from .state import wild


def sheltered(game: Game, critter: Figure, other: Figure) -> bool:
    return other.height != critter.height or game.space.going(other) == "indoors"


@on(Attacked)
def break_the_quiet(game: Game, event: Attacked) -> None:
    wild(game).siege = -1  # the round under way is not a quiet one


@on(RoundEnded)
def count_the_rounds(game: Game, event: RoundEnded) -> None:
    wild(game).siege = wild(game).siege + 1 if game.space.mapped and _besieged(game) else 0


def _besieged(game: Game) -> bool:
    fighting = [figure for figure in game.figures.values() if figure.fighting]
    critters = [figure for figure in fighting if species(game, figure)]
    pairs = [(one, other) for one in critters for other in fighting if game.hostile(one, other)]
    people = [figure for figure in fighting if figure not in critters]
    return (
        bool(pairs)
        and all(figure.present for figure in fighting)
        and not any(game.hostile(one, other) for one in people for other in people)
        and all(sheltered(game, one, other) or game.concealed(other, one.side) for one, other in pairs)
    )


@hookimpl
def outcome(game: Game) -> Outcome | None:
    if wild(game).siege >= game.options(Options).siege_rounds:
        return Outcome((), "the critters can get at nobody, and nobody comes out", "CR-3")
    return None
