"""Figures that must be escorted."""

from collections.abc import Iterator

from sixgun.core import BROKEN, Figure, Game, Goal, Kind, Offer, View, hookimpl

from .state import RULE, Keys, Options

_STAY_CLOSE = 0.5


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    figure.counts = figure.counts and not game.keys(Keys, figure).escorted


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if offer.kind is Kind.MOVE and game.keys(Keys, figure).escorted and BROKEN not in figure.conditions:
        friends = [friend for friend in game.friends(figure) if friend.standing]
        if len(friends) > 1 and not game.space.mapped:  # it does not matter which
            friends = [Figure("A friend who is standing", figure.side)]
        if not game.space.within(figure, game.options(Options).escort_within, friends):
            offer.forbidden = offer.forbidden or RULE


@hookimpl
def goals(view: View, figure: Figure) -> Iterator[Goal]:
    for other in view.figures:
        ours = other.side == figure.side and other is not figure
        if ours and other.at and other.awake and view.keys(Keys, other).escorted:
            yield Goal.near(other.name, other.at, view.options(Options).escort_within, _STAY_CLOSE)
