"""Telling each side its objectives, and turning what it achieves into points or a win."""

from sixgun.core import Event, Game, GameStarted, Tone, normalise, on
from sixgun.plugins.house_rules import Reckoning, award, declare_winner

from .plan import Objective, Plan
from .state import RULE, Stakes


@on(GameStarted)
def brief_the_sides(game: Game, event: GameStarted) -> None:
    for objective in game.options(Plan).objectives:
        rule = game.rules.house_rules[objective.name]
        told = tuple(side for side in game.sides if rule.secret in (None, normalise(side)))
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
    for objective in game.options(Plan).objectives:
        for side in objective.sides:
            if side in game.sides and not game.sides[side].neutral:
                for mark in objective.aim.marks(game, objective, side, event):
                    _achieve(game, objective, side, mark)


def _achieve(game: Game, objective: Objective, side: str, mark: str) -> None:
    marks = game.part(Stakes).marks.setdefault(side, {}).setdefault(objective.name, [])
    if mark in marks:
        return
    marks.append(mark)
    game.tally[objective.name] += 1
    needed = objective.count or objective.aim.needed(game, side)
    if objective.points and objective.count in (None, len(marks)):
        game.say("{side} scores: {name}.", rule=RULE, side=side, name=objective.name)
        award(game, side, objective.points)
    elif len(marks) < needed:
        words, told = "{name}: {done} of {needed} for {side}.", (side,) if objective.secret else None
        game.say(
            words, rule=RULE, seen_by=told, name=objective.name, done=len(marks), needed=needed, side=side
        )
    if objective.wins and len(marks) == needed:
        declare_winner(game, [side], objective.name, RULE)
