"""Runs the house rules that have an `on` key when their event happens, and counts turns and rounds."""

from sixgun.core import Event, Game, Moved, RoundStarted, TurnEnded, TurnStarted, hookimpl, on

from ..definitions import Definitions
from ..state import WHOLE_TURN, HouseRulesState
from . import moments
from .execution import applies, carry_out


@on(RoundStarted, TurnStarted)
def reset_once_per_limits(game: Game, event: RoundStarted | TurnStarted) -> None:
    """Make `once_per` rules usable again. A free turn counts as part of the turn that it interrupts."""
    used = game.part(HouseRulesState).used
    if isinstance(event, RoundStarted):
        used.pop("round", None)
    if not game.depth:
        used.pop("turn", None)


@hookimpl(tryfirst=True)
def activate(game: Game) -> None:
    """Start a new count of effects for this step, and leave the step to the activation provider."""
    game.part(HouseRulesState).effect_counts[False].effects = 0


@on(TurnEnded)
def count_turns_each(game: Game, event: TurnEnded) -> None:
    """Add one figure's share of `WHOLE_TURN`, rounded up, for each turn that is not free."""
    if not event.free:
        game.part(HouseRulesState).turns_each -= WHOLE_TURN // -max(1, len(game.actors()))


@hookimpl(trylast=True)
def on_event(game: Game, event: Event) -> None:
    """Run the rules that this event sets off, after other plugins have handled the event."""
    rules = game.options(Definitions).by_event.get(event.type)
    if rules and not (isinstance(event, Moved) and not event.move.over):
        moment = moments.of_event(game, event)
        for rule in rules:
            if applies(rule, moment):
                carry_out(rule, moment, announced=False)
