"""House rules that are set off by an event."""

from typing import Any

from sixgun.core import Downed, Event, Game, Moved, RoundStarted, TurnEnded, TurnStarted, hookimpl, on

from .book import Book
from .doing import applies, carry_out
from .state import WHOLE_TURN, Ledger, Moment


@on(RoundStarted, TurnStarted)
def renew(game: Game, event: RoundStarted | TurnStarted) -> None:
    """A free turn is part of the turn that it interrupts."""
    used = game.part(Ledger).used
    if isinstance(event, RoundStarted):
        used.pop("round", None)
    if not game.depth:
        used.pop("turn", None)


@on(TurnEnded)
def keep_time(game: Game, event: TurnEnded) -> None:
    if not event.free:
        game.part(Ledger).turns_each -= WHOLE_TURN // -max(1, len(game.actors()))


@hookimpl(trylast=True)
def on_event(game: Game, event: Event) -> None:
    """Last, so that the other rules have had their say: a new round's cards are dealt, for one."""
    for rule in game.options(Book).rules.values():
        if (
            event.type in rule.on
            and not _in_mid_move(event)
            and applies(rule, moment := _moment(game, event))
        ):
            carry_out(rule, moment, announced=False)


def _in_mid_move(event: Event) -> bool:
    return isinstance(event, Moved) and not event.move.over


def _moment(game: Game, event: Any) -> Moment:
    """It has what `scope.of_event` promises."""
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
