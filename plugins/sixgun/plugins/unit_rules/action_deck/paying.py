"""The cost of each action in points, and the action deck's Move."""

from collections.abc import Iterator
from functools import partial

from sixgun.core import PASS, Game, Kind, Offer, Pace, Turn, Where, hookimpl
from sixgun.plugins.unit_rules.checks import attribute

from .cards import RULE, Activation, Cards, Options, format_points

MOVE_OFFER = "move"
WHOLE_TURN_TAG = "whole-turn"
"""The tag of an action that costs all the points that the figure has left."""


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if turn.wants(Kind.MOVE):
        yield Offer(MOVE_OFFER, "Move", figure=turn.figure, kind=Kind.MOVE, where=Where(), perform=_move)


def _move(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if inches := game.stride(figure, offer.pace):
        game.move(figure, game.space.route(figure, offer.point, inches), rule=RULE)


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if offer.forbidden or offer.name == PASS:
        return
    if offer.kind is Kind.MOVE and offer.pace is None:
        offer.pace = Pace(inches=attribute(game, offer.figure, "quick"))
    if turn.free or offer.unpaid or not (under_way := game.part(Cards).under_way):
        return
    activation = under_way[-1]
    if not activation.choosing or activation.figure != turn.figure.name:
        return
    price = _cost_in_points(game, activation, offer)
    if price > activation.points:
        offer.forbidden = RULE
        return
    offer.costs += (partial(_pay_points, activation, price),)
    if price > 1:
        offer.label += f" ({format_points(price)})"
    if offer.perform is _move and price < activation.points:  # the tags tell bots what the spare point buys
        if Kind.FIGHT not in activation.done:
            offer.tags += ("then-fight",)
        if Kind.SHOOT not in activation.done:
            offer.tags += ("shot-to-spare",)


def _cost_in_points(game: Game, activation: Activation, offer: Offer) -> int:
    price = (
        game.options(Options).repeat_cost if activation.done and _repeat_key(offer) in activation.done else 1
    )
    return max(price, activation.points) if WHOLE_TURN_TAG in offer.tags else price


def _repeat_key(offer: Offer) -> str:
    """Return a key for the sort of action. A second action with the same key costs as a repeat."""
    return offer.key if offer.kind is Kind.OTHER else offer.kind.value


def _pay_points(activation: Activation, price: int, game: Game, offer: Offer) -> None:
    activation.points = max(0, activation.points - price)
    activation.done.append(_repeat_key(offer))
