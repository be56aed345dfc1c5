"""Offers the ordinary move and sets the distance of every move, as an activation provider must."""

from collections.abc import Iterator

from sixgun.core import Game, Kind, Offer, Pace, Turn, Where, hookimpl

from .state import RULE, Options


@hookimpl
def offers(turn: Turn) -> Iterator[Offer]:
    if turn.wants(Kind.MOVE):
        yield Offer("move", "Move", figure=turn.figure, kind=Kind.MOVE, where=Where(), perform=_move)


def _move(game: Game, offer: Offer) -> None:
    if inches := game.stride(offer.figure, offer.pace):
        game.move(offer.figure, game.space.route(offer.figure, offer.point, inches), rule=RULE)


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    if offer.kind is Kind.MOVE and offer.pace is None:
        offer.pace = Pace(inches=game.options(Options).move)
