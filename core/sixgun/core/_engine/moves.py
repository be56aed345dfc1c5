"""The methods of `Game` for moving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import hookspecs
from .._model.choices import Pace, When
from .._model.combat import Modifier
from .._model.events import Moved, SetOff, Tone
from .._model.figures import Figure
from .._model.space import Move, Route

if TYPE_CHECKING:
    from .game import Game


def stride(game: Game, figure: Figure, pace: Pace | None) -> float:
    """How many inches a figure may go: its `move` roll, of at least one die or 1".

    It is 0 if a rule that reviews the roll has put the figure on the ground.
    """
    if pace is None:
        raise ValueError("the activation provider gave this move no pace")
    if pace.dice:
        roll = game.prepare("move", figure, Modifier("move", pace.dice, None, ("base",)), tags=pace.tags)
        tone = Tone.DICE if len(roll.modifiers) > 1 else Tone.DETAIL
        inches = float(sum(game.throw(roll, max(1, roll.steps), tone=tone)))
        return inches if figure.standing else 0.0
    roll = game.prepare("move", figure, tags=pace.tags)
    if roll.modifiers or roll.skipped:
        game.report(roll, f"a move of {game.rules.length(pace.inches)}")
    return 0.0 if roll.skipped else max(1.0, pace.inches + roll.steps)


def move(
    game: Game,
    figure: Figure,
    route: Route,
    *,
    rule: str | None = None,
    verb: str = "moves",
    forced: bool = False,
    turns: bool = True,
    carried: bool = False,
) -> bool:
    """Take a figure along a route, and say whether it got to the end.

    A `forced` move is not of the figure's own doing, so it goes on even if the figure is prone.
    After one, or without `turns`, the figure faces as it did. If it is `carried`, a wound to its
    legs does not stop it.
    """
    going = Move(figure, route, forced, turns)
    game.emit(SetOff(figure, going, verb, rule=rule))
    for adjust in game.hooks.bound(hookspecs.adjust_move):
        adjust(game, going)
    for pause in sorted(set(going.pauses)):
        going.gone = pause
        game.space.advance(going, pause)
        paused_at = figure.at
        game.emit(Moved(figure, going))
        game.window(When.ALONG_MOVE, figure, move=going)
        lamed = "move" in figure.cannot and not carried
        stopped = not figure.present if forced else (lamed or not figure.able)
        if going.halted or stopped or figure.at != paused_at:
            if figure.standing and pause < route.length:
                words = "{who} halts after {far:length}." if route.points else "{who} halts on the way."
                game.say(words, figure, rule="CO-13", tone=Tone.SEQUEL, far=pause)
            return False
    going.gone = route.length
    game.space.advance(going, route.length)
    game.emit(Moved(figure, going))
    game.window(When.AFTER_MOVE, figure, move=going)
    return True
