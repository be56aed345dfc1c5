"""The methods of `Game` for steps, rounds, fuses and the ending."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from .. import hookspecs
from .._model.errors import InputError, PluginFault
from .._model.events import FuseEnded, GameEnded, GameStarted, RoundEnded, RoundStarted
from .._model.state import Fuse, Outcome
from . import scoring

if TYPE_CHECKING:
    from .game import Game

_MAX_FUSE_DELAY = 3
"""The most activations for which a fuse can burn."""
_MOST_STEPS_A_ROUND = 100_000
"""An activation provider that plays more steps than this in one round is taken to be stuck."""


def step(game: Game) -> None:
    """Play one step: one call of the `activate` hook, then a check for the end of the game.

    A round is begun first if none is under way, and if that wins the game, nobody is activated. The game can
    be saved between steps.
    """
    guard(game, lambda: _step(game))


def guard(game: Game, body: Callable[[], object]) -> None:
    """Internal. Call `body`, and turn an exception from a plugin's code into a `PluginFault`."""
    try:
        body()
    except (InputError, PluginFault, BrokenPipeError):
        raise
    except (Exception, SystemExit) as error:
        if fault := game.rules.host.blame(game, error):
            raise fault from error
        raise


def run(game: Game) -> Outcome:
    """Play the game to its end, and return the outcome."""
    while game.state.outcome is None:
        step(game)
    return game.state.outcome


def _step(game: Game) -> None:
    """Do the work of `step`, without turning a plugin's exception into a `PluginFault`."""
    state = game.state
    game.steps += 1
    if begins := not state.in_round:
        begin(game)
    game._steps_this_round += 1
    played = True if begins and state.declared else game.hooks.first(hookspecs.activate, game)
    if not played or game._steps_this_round > _MOST_STEPS_A_ROUND:
        cause = "activate must return True, and must end the round in time"
        raise PluginFault(game.rules.host.activation_provider, cause, game.seed)
    conclude(game)


def begin(game: Game) -> None:
    """Start the next round. Before round 1, emit `GameStarted` as well."""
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
    """End the game if it is over. Any fuses still burning go off first, and may change the outcome."""
    state, outcome = game.state, scoring.outcome(game)
    while outcome and state.fuses:
        game.emit(FuseEnded(state.fuses.pop(0).name, rule="CO-12"))
        outcome = outcome if state.fuses else scoring.outcome(game)
    if outcome:
        state.outcome = outcome
        game.emit(GameEnded(outcome, rule=outcome.rule))


def end_round(game: Game) -> None:
    """End the round, so that the next step begins a new one. The activation provider calls this."""
    game.emit(RoundEnded(game.state.round))
    game.state.in_round = False


def light_fuse(game: Game, name: str) -> None:
    """Start a random delay: `FuseEnded(name)` is emitted after 0 to 3 further activations.

    The delay is never more activations than the turn deck has cards left.
    """
    deck = game.state.turn_deck
    game.state.fuses.append(Fuse(name, min(_MAX_FUSE_DELAY, len(deck.cards)) if deck else _MAX_FUSE_DELAY))


def burn_fuses(game: Game) -> None:
    """Count one activation off each fuse, and emit `FuseEnded` for those that end. The activation provider
    calls this after each activation.

    With a turn deck, a fuse is a printed card in it, so a person who draws the cards says when it ends.
    """
    for fuse in list(game.state.fuses):
        why, cards = f"the fuse of {fuse.name}", ["ends"] + ["burns on"] * fuse.most
        if fuse.most and game.pick(why, cards, printed=game.state.turn_deck is not None) != "ends":
            fuse.most -= 1
        elif fuse in game.state.fuses:
            game.state.fuses.remove(fuse)
            game.emit(FuseEnded(fuse.name, rule="CO-12"))
