"""Announces each side's objectives, and turns what a side achieves into points or a win."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from sixgun.core import Call, Event, Game, GameStarted, Reckoning, Tone, hookimpl, on

from .definitions import Definitions, Objective, playing_sides
from .state import OBJECTIVES_RULE, ObjectivesState


@on(GameStarted)
def announce_objectives(game: Game, event: GameStarted) -> None:
    for objective in game.options(Definitions).objectives:
        rule = game.rules.house_rules[objective.name]
        told = tuple(side for side in game.sides if rule.known_to(side))
        game.say(
            "{secret}{text}",
            tone=Tone.HEADING,
            seen_by=told,
            secret="A secret. " * objective.secret,
            text=rule.text,
        )


@on(Event)
def score(game: Game, event: Event) -> None:
    """Credit each side with what an event achieves toward its objectives."""
    if not (event.settled or isinstance(event, Reckoning)):
        return
    for objective, side in _objectives_in_play(game):
        if marks := list(objective.aim.marks(game, objective, side, event)):
            _record_marks(game, objective, side, marks)


@hookimpl
def calls(game: Game) -> Iterator[Call]:
    """Offer a game master a call for each objective and side, which credits the side with one more mark."""
    for objective, side in _objectives_in_play(game):
        done = len(game.part(ObjectivesState).marks.get(side, {}).get(objective.name, ()))
        label = f"Score for {side}" + f" ({done} so far)" * bool(done)
        credit = partial(_record_marks, objective=objective, side=side, achieved=[f"call {done + 1}"])
        yield Call(objective.name, side, label, credit)


def _objectives_in_play(game: Game) -> Iterator[tuple[Objective, str]]:
    """Yield (objective, side) for each objective that is switched on, and each of its playing sides."""
    for objective in game.options(Definitions).objectives:
        for side in () if objective.name in game.state.switched_off else playing_sides(game, objective):
            yield objective, side


def _record_marks(game: Game, objective: Objective, side: str, achieved: list[str]) -> None:
    """Record the marks of `achieved` that are new, and award the points or the win that they earn."""
    marks = game.part(ObjectivesState).marks.setdefault(side, {}).setdefault(objective.name, [])
    before = len(marks)
    marks += [mark for mark in dict.fromkeys(achieved) if mark not in marks]
    if not (new := len(marks) - before):
        return
    game.tally[objective.name] += new
    needed = objective.count or objective.aim.needed(game, side)
    name = game.options(Definitions)._reworded(objective.name)
    complete = before < needed <= len(marks)
    if points := objective.points * (complete if objective.count else new):
        game.say(
            "{name}: {points:+} for {side}.",
            rule=OBJECTIVES_RULE,
            name=name,
            points=points,
            side=side,
        )
        game.award(side, points)
    elif len(marks) < needed:
        words, told = "{name}: {done} of {needed} for {side}.", (side,) if objective.secret else None
        game.say(
            words,
            rule=OBJECTIVES_RULE,
            seen_by=told,
            name=name,
            done=len(marks),
            needed=needed,
            side=side,
        )
    if objective.wins and complete:
        game.declare_winner([side], objective._reason, OBJECTIVES_RULE)


@hookimpl
def count_loot(game: Game, side: str) -> Counter[str]:
    """Count, by sort, the tokens that a side has scored with or still carries."""
    state = game.part(ObjectivesState)
    won = [mark for marks in state.marks.get(side, {}).values() for mark in marks]
    won += [token for token, name in state.bearers.items() if game.figures[name].side == side]
    return Counter(token.sort for name, token in game.options(Definitions).tokens.items() if name in won)


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Drop the progress of other sides' secret objectives."""
    marks, rules = game.part(ObjectivesState).marks, game.rules.house_rules
    for other in list(marks):
        marks[other] = {name: made for name, made in marks[other].items() if rules[name].known_to(side)}
        if not marks[other]:
            del marks[other]
