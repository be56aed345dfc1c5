"""Offers the custom actions and the cards in hand that have `reacts`, in the windows that they name."""

import functools
from collections.abc import Iterator

from attrs import evolve

from sixgun.core import (
    Acted,
    Figure,
    Game,
    Moment,
    Move,
    Offer,
    Sight,
    Turn,
    When,
    Window,
    hookimpl,
    hookspecs,
    on,
)

from ..definitions import Definitions
from ..grammar.when import NO_GUARD
from ..parsing.house_rule import HouseRule
from ..state import HouseRulesState
from .actions import action_moment, can_take, is_of_use, offer_of, take
from .execution import applies


@hookimpl
def reactions(game: Game, window: Window) -> list[Offer] | None:
    """Offer each figure each reaction once in a window. None is offered in answer to another of them."""
    defined = game.options(Definitions).reactions
    if not defined:
        return None
    under_way = game.part(HouseRulesState).reacting
    if under_way.depth is not None and game.depth >= under_way.depth:
        return None
    under_way.depth = None
    taken = under_way.taken_in(window, game.depth)
    return [
        offer
        for action in defined.get(window.when, ())
        for figure in _reactors(game, action, window)
        if (figure.name, action.name) not in taken and (offer := _offer(game, action, figure, window, taken))
    ] or None


def _reactors(game: Game, action: HouseRule, window: Window) -> Iterator[Figure]:
    """Yield the figures whose place it is to answer `window` with `action`, and that can pay for it."""
    assert action.reacts
    actor = window.figure
    if action.reacts.to == "self":
        figures = [actor]
    else:
        figures = [window.attack.target] if window.attack and not action.target else game.actors()
        figures = [f for f in figures if game.hostile(f, actor) and not game.concealed(actor, f.side)]
    return (figure for figure in figures if can_take(game, action, figure))


def _offer(
    game: Game, action: HouseRule, figure: Figure, window: Window, taken: set[tuple[str, str]]
) -> Offer | None:
    """Return the offer of a reaction, if it applies and no rule forbids it.

    A real table is asked nothing until the reaction is chosen. If it then does not apply, nothing is spent.
    """
    assert action.reacts
    target = window.figure if action.target else None

    def perform(game: Game, _: Offer, moment: Moment) -> None:
        under_way = game.part(HouseRulesState).reacting
        under_way.depth = game.depth
        taken.add((figure.name, action.name))
        take(action, moment)
        under_way.moved = moved

    def measure_first(game: Game, _: Offer) -> None:
        taken.add((figure.name, action.name))
        if (moment := _moment(game, action, figure, window)) and is_of_use(action, moment):
            game.act(offer_of(action, figure, target, functools.partial(perform, moment=moment)))
        else:
            game.say("{who} is not placed to react, and nothing is spent.", figure, seen_by=(figure.side,))

    moved, asks = figure.moved, action.guard.when.asks or action.guard.unless.asks
    if not game.space.mapped and (target or asks):
        unmeasured = evolve(action, guard=NO_GUARD) if asks or action.reacts.needs_range else action
        if (target and not target.awake) or not applies(unmeasured, action_moment(game, figure, target)):
            return None
        offer = evolve(offer_of(action, figure, target, measure_first), grants_turn=True)
    elif (moment := _moment(game, action, figure, window)) and is_of_use(action, moment):
        offer = offer_of(action, figure, target, functools.partial(perform, moment=moment))
    else:
        return None
    game.hooks.each(hookspecs.adjust_offer, game, Turn(game, figure, free=True), offer)
    return None if offer.forbidden else offer


def _moment(game: Game, action: HouseRule, figure: Figure, window: Window) -> Moment | None:
    """Return the moment of a reaction, or None if it needs a target and cannot see the enemy."""
    if not action.target:
        return Moment.of(game, figure, window.attack)
    for enemy, where in game.targets(figure, [window.figure]):
        if where.sight is Sight.CLEAR:
            return action_moment(game, figure, enemy, where.range)
    return None


@on(Acted)
def keep_moved(game: Game, event: Acted) -> None:
    """Leave a figure's `moved` as it was before its reaction, which may have come in mid-move."""
    under_way = game.part(HouseRulesState).reacting
    if under_way.moved is not None:
        event.figure.moved, under_way.moved = under_way.moved, None


@hookimpl
def adjust_move(game: Game, move: Move) -> None:
    """Pause a move halfway if anything reacts along one. It tells nothing of who holds what."""
    if move.route.length and When.ALONG_MOVE in game.options(Definitions).reactions:
        move.pauses.append(move.route.length / 2)
