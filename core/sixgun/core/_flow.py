"""The methods of `Game` for steps, rounds, fuses and the ending."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from . import _scoring, hookspecs
from ._errors import InputError, PluginFault
from ._events import FuseEnded, GameEnded, GameStarted, RoundEnded, RoundStarted
from ._manifest import Slot
from ._state import Fuse, Outcome
from ._turns import TOO_DEEP, perform

if TYPE_CHECKING:
    from ._game import Game

_DEEP = 20
_LONGEST_FUSE = 3
_MOST_STEPS_A_ROUND = 100_000


def step(game: Game) -> None:
    """Play from one checkpoint to the next."""
    guard(game, lambda: _step(game))


def guard(game: Game, body: Callable[[], object]) -> None:
    """Internal. Run something that calls hooks. An exception in a plugin becomes a `PluginFault`."""
    try:
        body()
    except (InputError, PluginFault, BrokenPipeError):
        raise
    except Exception as error:
        if isinstance(error, RecursionError) and game.depth > _DEEP:
            raise InputError(TOO_DEEP) from None
        fault = _blame(game, error)
        if fault is None:
            raise
        raise fault from error


def run(game: Game) -> Outcome:
    """Play to the end."""

    def every_step() -> None:
        while game.state.outcome is None:
            _step(game)

    guard(game, every_step)
    assert game.state.outcome
    return game.state.outcome


def _step(game: Game) -> None:
    state = game.state
    game.steps += 1
    game._steps_this_round += 1
    if not state.in_round:
        begin(game)
    if not game.hooks.first(hookspecs.activate, game) or game._steps_this_round > _MOST_STEPS_A_ROUND:
        provider = next(p.name for p in game.rules.plugins if p.manifest.slot is Slot.ACTIVATION)
        raise PluginFault(provider, "activate must return True, and must end the round in time", game.seed)
    conclude(game)


def begin(game: Game) -> None:
    """Start a round, and before the first, the game."""
    state = game.state
    if state.round == 0:
        game.emit(GameStarted())
    state.round += 1
    state.in_round = True
    game._steps_this_round = 0
    for figure in state.figures.values():
        figure.acted = figure.moved = False
        figure.used.clear()
    game.emit(RoundStarted(state.round))


def conclude(game: Game) -> None:
    """End the game if it is over, once any fuses have burnt down."""
    state, outcome = game.state, _scoring.outcome(game)
    while outcome and state.fuses:
        game.emit(FuseEnded(state.fuses.pop(0).name, rule="CO-12"))
        outcome = outcome if state.fuses else _scoring.outcome(game)
    if outcome:
        state.outcome = outcome
        game.emit(GameEnded(outcome, rule=outcome.rule))


def end_round(game: Game) -> None:
    """For the activation provider. The next step begins a new round."""
    game.emit(RoundEnded(game.state.round))
    game.state.in_round = False


def light_fuse(game: Game, name: str) -> None:
    """`FuseEnded(name)` will follow 0 to 3 further activations, or as many as the turn deck has left."""
    deck = game.state.turn_deck
    game.state.fuses.append(Fuse(name, min(_LONGEST_FUSE, len(deck.cards)) if deck else _LONGEST_FUSE))


def burn_fuses(game: Game) -> None:
    """For the activation provider, at the end of each activation."""
    for fuse in list(game.state.fuses):
        if fuse.most and game.pick(f"the fuse of {fuse.name}", ["ends"] + ["burns on"] * fuse.most) != "ends":
            fuse.most -= 1
        elif fuse in game.state.fuses:
            game.state.fuses.remove(fuse)
            game.emit(FuseEnded(fuse.name, rule="CO-12"))


def _blame(game: Game, error: Exception) -> PluginFault | None:
    """The plugin whose code was the last to run."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        module, hint = f"{frame.f_globals.get('__name__')}.", ""
        if frame.f_code is perform.__code__ and isinstance(error, TypeError):  # the call itself did not fit
            module = f"{getattr(frame.f_locals['offer'].perform, '__module__', '')}."
            hint = "an offer's perform is given (game, offer)"
        for plugin in game.rules.plugins:
            if module.startswith(f"{plugin.module.__name__}."):
                place = f"{Path(frame.f_code.co_filename).name}, line {line}, in {frame.f_code.co_name}"
                cause = f"{type(error).__name__}: {error}{f'; {hint}' if hint else f', at {place}'}"
                return PluginFault(plugin.name, cause, game.seed)
    return None
