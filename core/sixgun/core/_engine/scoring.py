"""The methods of `Game` that award points and declare a winner, and the check for the end of the game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .. import hookspecs
from .._model.events import Reckoning, Tone
from .._model.figures import Figure
from .._model.names import listing
from .._model.state import Outcome

if TYPE_CHECKING:
    from .game import Game

ENDING_RULE = "CO-30"


def award(
    game: Game, side: str, points: int, about: Figure | None = None, seen_by: tuple[str, ...] | None = None
) -> None:
    """Add to a side's points, and narrate its new total.

    - `about`: a figure that the narration would reveal. Sides from which it is concealed are not told.
    - `seen_by`: the only sides that are told. By default all are.
    """
    total = game.state.points[side] = game.state.points.get(side, 0) + points
    words = "That makes {total} for {side}."
    game.say(words, about, tone=Tone.SEQUEL, seen_by=seen_by, total=total, side=side)


def declare_winner(game: Game, sides: Iterable[str], why: str, rule: str | None = None) -> None:
    """Make `sides` and their allies win when this step ends, unless a winner is already declared.

    For the rest of the step, each side's choices are the defaults.

    - `sides`: the winners' names. With none, the game is drawn.
    - `why`: the reason, which follows `Victory for ...:` in the narration.
    - `rule`: the ID of the rule that ends the game.
    """
    game.state.declared = game.state.declared or Outcome(_with_allies(game, list(sides)), why, rule)


def outcome(game: Game) -> Outcome | None:
    """Return how the game ends, or None if it goes on.

    A declared winner comes first, then the `outcome` hook's winner. Points, if any were scored, decide a
    draw, a game that is called off or reaches its round limit, and a scenario whose `victory` is `points`.
    """
    state = game.state
    decided = state.declared or game.hooks.first(hookspecs.outcome, game)
    if not (decided or state.called_off or (not state.in_round and state.round >= game.max_rounds)):
        return None
    by_points = game.rules.scenario and game.rules.scenario.victory == "points"
    if decided and (state.declared or (decided.winners and not by_points)):
        return decided
    why = state.called_off or (decided.why if decided else f"round {game.max_rounds} was the last")
    unfinished = not (decided or state.called_off)
    if not state.fuses:  # `conclude` sets off any burning fuses first, and then calls this again
        game.emit(Reckoning(decided.winners if decided else ()))
    if state.points and not (state.declared or state.fuses):
        return Outcome(_winners_on_points(game), f"on points ({why})", ENDING_RULE, unfinished)
    return state.declared or decided or Outcome((), why, ENDING_RULE, unfinished)


def _with_allies(game: Game, winners: list[str]) -> tuple[str, ...]:
    """Return `winners`, followed by each side that is allied to all of them. A draw stays a draw."""
    allies = [n for n, side in game.sides.items() if n not in winners and set(winners) <= set(side.allies)]
    return (*winners, *allies) if winners else ()


def _winners_on_points(game: Game) -> tuple[str, ...]:
    """Narrate the points, and return the sides with the most.

    Allies add their points together. A tie between enemies has no winners.
    """
    points, sides = game.state.points, [side for side in game.sides.values() if not side.neutral]
    tally = listing(f"{side.name} {points.get(side.name, 0)}" for side in sides)
    game.say("The points are {tally}.", tone=Tone.HEADING, tally=tally)
    score = [sum(points.get(name, 0) for name in (side.name, *side.allies)) for side in sides]
    best = [side for side, total in zip(sides, score, strict=True) if total == max(score)]
    tied = any(one.opposes(other) for one in best for other in best)
    return () if tied else _with_allies(game, [side.name for side in best])
