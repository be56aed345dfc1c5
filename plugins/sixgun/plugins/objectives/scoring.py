"""Telling each side its objectives, and turning what it achieves into points or a win."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from sixgun.core import Call, Event, Game, GameStarted, Reckoning, Tone, hookimpl, on

from .plan import Objective, Plan
from .state import RULE, Stakes


@on(GameStarted)
def brief_the_sides(game: Game, event: GameStarted) -> None:
    for objective in game.options(Plan).objectives:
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
    if not (event.settled or isinstance(event, Reckoning)):
        return
    for objective, side in _at_stake(game):
        if marks := list(objective.aim.marks(game, objective, side, event)):
            _achieve(game, objective, side, marks)


@hookimpl
def calls(game: Game) -> Iterator[Call]:
    """A game master can credit a side with one mark more than the rules have seen."""
    for objective, side in _at_stake(game):
        done = len(game.part(Stakes).marks.get(side, {}).get(objective.name, ()))
        label = f"Score for {side}" + f" ({done} so far)" * bool(done)
        credit = partial(_achieve, objective=objective, side=side, achieved=[f"call {done + 1}"])
        yield Call(objective.name, side, label, credit)


def _at_stake(game: Game) -> Iterator[tuple[Objective, str]]:
    for objective in game.options(Plan).objectives:
        for side in () if objective.name in game.state.switched_off else objective.sides:
            if side in game.sides and not game.sides[side].neutral:
                yield objective, side


def _achieve(game: Game, objective: Objective, side: str, achieved: list[str]) -> None:
    marks = game.part(Stakes).marks.setdefault(side, {}).setdefault(objective.name, [])
    before = len(marks)
    marks += [mark for mark in dict.fromkeys(achieved) if mark not in marks]
    if not (new := len(marks) - before):
        return
    game.tally[objective.name] += new
    needed = objective.count or objective.aim.needed(game, side)
    complete = before < needed <= len(marks)
    if points := objective.points * (complete if objective.count else new):
        game.say("{name}: {points:+} for {side}.", rule=RULE, name=objective.name, points=points, side=side)
        game.award(side, points)
    elif len(marks) < needed:
        words, told = "{name}: {done} of {needed} for {side}.", (side,) if objective.secret else None
        game.say(
            words, rule=RULE, seen_by=told, name=objective.name, done=len(marks), needed=needed, side=side
        )
    if objective.wins and complete:
        game.declare_winner([side], objective.name, RULE)


@hookimpl
def count_loot(game: Game, side: str) -> Counter[str]:
    """The tokens that it scored with, or still has."""
    stakes = game.part(Stakes)
    won = [mark for marks in stakes.marks.get(side, {}).values() for mark in marks]
    won += [token for token, name in stakes.bearers.items() if game.figures[name].side == side]
    return Counter(token.sort for name, token in game.options(Plan).tokens.items() if name in won)
