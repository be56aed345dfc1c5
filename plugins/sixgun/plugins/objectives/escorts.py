"""Forbids a figure with the `escorted` key to move unless a standing friend is close by."""

from sixgun.core import BROKEN, Figure, Game, Kind, Offer, hookimpl

from .state import OBJECTIVES_RULE, Keys, Options


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    """Mark an escorted figure as one that does not keep its side in the game."""
    figure.counts = figure.counts and not game.keys(Keys, figure).escorted


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if offer.kind is Kind.MOVE and game.keys(Keys, figure).escorted and BROKEN not in figure.conditions:
        friends = [friend for friend in game.friends(figure) if friend.standing]
        if len(friends) > 1 and not game.space.mapped:  # ask one question about them all
            friends = [Figure("A friend who is standing", figure.side)]
        if not game.space.within(figure, game.options(Options).escort_within, friends):
            offer.forbidden = offer.forbidden or OBJECTIVES_RULE
