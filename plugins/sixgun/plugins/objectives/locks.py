"""Locks, such as a safe, a jail or a wreck to search, and opening them by hand or by a blast."""

from collections.abc import Iterator

from attrs import frozen

from sixgun.core import (
    WAITING,
    Blast,
    Event,
    Figure,
    Game,
    GameStarted,
    Kind,
    Marker,
    Offer,
    Tone,
    Turn,
    hookimpl,
    on,
    with_article,
)

from . import tokens
from .definitions import Definitions, Lock
from .state import LOCK, OBJECTIVES_RULE, ObjectivesState, Options

UNLOCK = "unlock"
"""The name of the offer to open or search a lock, and of its roll."""


@frozen
class Unlocked(Event):
    """A lock is open, or has been searched to the bottom."""

    type = "unlocked"
    lock: str
    by: Figure | None


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    """Start a figure that is held in a lock off the table. Until freed, it does not keep its side in play."""
    if any(figure.name in lock.holds for lock in game.options(Definitions).locks.values()):
        figure.counts = False
        figure.conditions[:] = [WAITING]


@on(GameStarted)
def set_up_locks(game: Game, event: GameStarted) -> None:
    defined = game.options(Definitions)
    for name, lock in defined.locks.items():
        game.state.markers[name] = Marker(name, LOCK, lock.at)
        game.part(ObjectivesState).locked[name] = [
            n for n in lock.holds if n in defined.tokens or n in game.figures
        ]


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    """Offer to open or search each lock in reach that the figure's side can open by hand."""
    figure = turn.figure
    if not (turn.wants(Kind.OTHER) and figure.able and figure.human):
        return
    for name in game.part(ObjectivesState).locked:
        lock = game.options(Definitions).locks[name]
        if (
            lock.opens_on
            and figure.side in lock.sides
            and tokens.in_reach(game, figure, game.state.markers[name])
        ):
            label = f"{'Search' if lock.search else 'Try to open'} {with_article(name)}"
            yield Offer(UNLOCK, label, value=name, figure=figure, perform=_try_to_open)


def _try_to_open(game: Game, offer: Offer) -> None:
    figure, lock = offer.figure, game.options(Definitions).locks[offer.value]
    words = "{who} searches {lock}." if lock.search else "{who} works at {lock}."
    game.say(words, figure, rule=lock.name, lock=with_article(lock.name))
    roll = game.prepare(UNLOCK, figure)
    game.throw(
        roll, 1, rule=OBJECTIVES_RULE, passes=lambda faces: faces[0] + roll.steps >= (lock.opens_on or 0)
    )
    if roll.passed and lock.name in game.part(ObjectivesState).locked:
        _open_lock(game, lock, figure, by_hand=True)
    else:
        game.say("No luck.", figure, tone=Tone.VERDICT)


@on(Blast)
def open_locks_near_blast(game: Game, event: Blast) -> None:
    for name in list(game.part(ObjectivesState).locked):
        lock = game.options(Definitions).locks[name]
        if lock.blast and game.space.distance(event.marker, game.state.markers[name]) <= lock.blast:
            _open_lock(game, lock, event.by, by_hand=False)


def _open_lock(game: Game, lock: Lock, by: Figure | None, by_hand: bool) -> None:
    """Release a lock's contents: the first item for a search by hand, and otherwise everything."""
    state, place = game.part(ObjectivesState), game.state.markers[lock.name]
    inside = state.locked[lock.name]
    found = inside[:1] if lock.search and by_hand else inside[:]
    del inside[: len(found)]
    if not inside:
        del state.locked[lock.name], game.state.markers[lock.name]
        how = "is blown open" if not by_hand else "has no more to give" if lock.search else "is open"
        game.say("{lock} {how}.", rule=lock.name, lock=with_article(lock.name, capital=True), how=how)
    for name in found:
        if name in game.figures:
            _free_prisoner(game, game.figures[name], place)
        elif by and by_hand and tokens.has_a_free_hand(state, game.options(Options), by):
            tokens.take(game, by, name)
        else:
            tokens.put_on_table(game, name, place)
            game.say("There lies {token}.", tone=Tone.SEQUEL, token=with_article(name))
    if not inside:
        game.emit(Unlocked(lock.name, by))


def _free_prisoner(game: Game, prisoner: Figure, place: Marker) -> None:
    if game.space.set_down(prisoner, place):
        prisoner.counts = True
        game.clear(
            prisoner,
            WAITING,
            because=OBJECTIVES_RULE,
            words="is free" + ("" if game.space.mapped else f", by {with_article(place.name)}"),
        )
