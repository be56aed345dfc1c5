"""The methods of `Game` for points, and for the ending that they or a rule may bring."""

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

RULE = "CO-30"


def award(
    game: Game, side: str, points: int, about: Figure | None = None, seen_by: tuple[str, ...] | None = None
) -> None:
    """Give a side points. The telling of it would give away the figure that it is `about`."""
    total = game.state.points[side] = game.state.points.get(side, 0) + points
    words = "That makes {total} for {side}."
    game.say(words, about, tone=Tone.SEQUEL, seen_by=seen_by, total=total, side=side)


def declare_winner(game: Game, sides: Iterable[str], why: str, rule: str | None = None) -> None:
    """These sides and their allies win when this step ends, unless the game has been won already."""
    game.state.declared = game.state.declared or Outcome(_with_allies(game, list(sides)), why, rule)


def outcome(game: Game) -> Outcome | None:
    state = game.state
    usual = state.declared or game.hooks.first(hookspecs.outcome, game)
    if not (usual or state.called_off or (not state.in_round and state.round >= game.max_rounds)):
        return None
    by_points = game.rules.scenario and game.rules.scenario.victory == "points"
    if usual and (state.declared or (usual.winners and not by_points)):
        return usual
    why = state.called_off or (usual.why if usual else f"round {game.max_rounds} was the last")
    unfinished = not (usual or state.called_off)
    if not state.fuses:  # those are set off first, and then this is asked again
        game.emit(Reckoning(usual.winners if usual else ()))
    if state.points and not (state.declared or state.fuses):
        return Outcome(_ahead(game), f"on points ({why})", RULE, unfinished)
    return state.declared or usual or Outcome((), why, RULE, unfinished)


def _with_allies(game: Game, winners: list[str]) -> tuple[str, ...]:
    allies = [n for n, side in game.sides.items() if n not in winners and set(winners) <= set(side.allies)]
    return (*winners, *allies)


def _ahead(game: Game) -> tuple[str, ...]:
    """Allies add their points together. A tie between enemies is a draw."""
    points, sides = game.state.points, [side for side in game.sides.values() if not side.neutral]
    tally = listing(f"{side.name} {points.get(side.name, 0)}" for side in sides)
    game.say("The points are {tally}.", tone=Tone.HEADING, tally=tally)
    score = [sum(points.get(name, 0) for name in (side.name, *side.allies)) for side in sides]
    best = [side for side, total in zip(sides, score, strict=True) if total == max(score)]
    tied = any(one.opposes(other) for one in best for other in best)
    return () if tied else _with_allies(game, [side.name for side in best])
