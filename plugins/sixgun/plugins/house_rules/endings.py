"""Points, and the endings that rules bring about."""

from collections.abc import Generator, Iterable

from attrs import frozen

from sixgun.core import Event, Figure, Game, Outcome, Tone, hookimpl, listing

from .state import Ledger, Options

RULE = "CO-30"


@frozen
class Reckoning(Event):
    """The game is about to be decided on points. `holding` are the sides left with the field."""

    type = "reckoning"
    settled = False
    holding: tuple[str, ...]


def award(
    game: Game, side: str, points: int, about: Figure | None = None, told: tuple[str, ...] | None = None
) -> None:
    score = game.part(Ledger).points
    score[side] = score.get(side, 0) + points
    words = "That makes {total} for {side}."
    game.say(words, about, tone=Tone.SEQUEL, seen_by=told, total=score[side], side=side)


def declare_winner(game: Game, sides: Iterable[str], why: str, rule: str | None = None) -> None:
    """The game ends after this step, unless it has been won already."""
    ledger = game.part(Ledger)
    ledger.outcome = ledger.outcome or Outcome(_with_allies(game, list(sides)), why, rule)


def _with_allies(game: Game, winners: list[str]) -> tuple[str, ...]:
    allies = [
        name for name, side in game.sides.items() if name not in winners and set(winners) <= set(side.allies)
    ]
    return (*winners, *allies)


@hookimpl(wrapper=True)
def outcome(game: Game) -> Generator[None, Outcome | None, Outcome | None]:
    usual = yield
    ledger, state = game.part(Ledger), game.state
    at_the_limit = not state.in_round and state.round >= game.max_rounds
    if ledger.outcome or (usual and usual.winners and game.options(Options).victory != "points"):
        return ledger.outcome or usual
    if not (usual or ledger.called_off or at_the_limit):
        return None
    if state.fuses:  # the core sets them off, and asks again
        return usual or Outcome((), "")
    game.emit(Reckoning(usual.winners if usual else ()))
    if ledger.outcome or not (ledger.points or ledger.called_off):
        return ledger.outcome or usual
    why = ledger.called_off or (usual.why if usual else f"round {state.round} was the last")
    unfinished = not (usual or ledger.called_off)
    return Outcome(_ahead(game), f"on points ({why})" if ledger.points else why, RULE, unfinished)


def _ahead(game: Game) -> tuple[str, ...]:
    """Allies add their points together. A tie between enemies is a draw."""
    points, sides = game.part(Ledger).points, [side for side in game.sides.values() if not side.neutral]
    if points:
        tally = listing(f"{side.name} {points.get(side.name, 0)}" for side in sides)
        game.say("The points are {tally}.", tone=Tone.HEADING, tally=tally)
    score = [sum(points.get(name, 0) for name in (side.name, *side.allies)) for side in sides]
    best = [side for side, total in zip(sides, score, strict=True) if total == max(score)]
    tied = any(one.opposes(other) for one in best for other in best)
    return () if tied else _with_allies(game, [side.name for side in best])


@hookimpl
def count_loot(game: Game, side: str) -> dict[str, int]:
    return {"points": points} if (points := game.part(Ledger).points.get(side)) else {}
