"""Runs the house rules that have an `on` key when their event happens, and counts turns and rounds."""

from typing import Any

from sixgun.core import Downed, Event, Game, Moved, RoundStarted, TurnEnded, TurnStarted, hookimpl, on

from .definitions import Definitions
from .execution import applies, carry_out
from .state import WHOLE_TURN, HouseRulesState, Moment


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
    for rule in game.options(Definitions).rules.values():
        if (
            event.type in rule.on
            and not _is_pause_in_move(event)
            and applies(rule, moment := _event_moment(game, event))
        ):
            carry_out(rule, moment, announced=False)


def _is_pause_in_move(event: Event) -> bool:
    return isinstance(event, Moved) and not event.move.over


def _event_moment(game: Game, event: Any) -> Moment:
    """Build the moment for an event, with the roles and facts that `scope.of_event` lists for it.

    Fields are read by name, so that a house rule can use any plugin's event, whatever its base class.
    """
    if harm := getattr(event, "harm", None):
        return Moment.of(game, None, hit=harm.hit, severity=harm.severity, location=harm.location)
    if attack := getattr(event, "attack", None):
        return Moment.of(game, None, attack, hits=len(event.hits) if hasattr(event, "hits") else None)
    figure = getattr(event, "figure", None)
    if isinstance(event, Downed):
        return Moment(game, figure, game.figures.get(event.figure.felled_by or ""), figure)
    if offer := getattr(event, "offer", None):
        return Moment.of(game, figure, offer.attack, action=(offer.name, offer.kind))
    return Moment.of(game, figure, condition=getattr(event, "condition", None))
