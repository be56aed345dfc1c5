"""Making a figure a bystander, and keeping it out of the players' hands."""

from sixgun.core import PASS, Figure, Game, InputError, Offer, RoundStarted, Turn, hookimpl, on

from .numbers import bystanders, is_bystander

RULE = "TF-1"


@hookimpl(trylast=True)
def adjust_figure(game: Game, figure: Figure) -> None:
    if not is_bystander(game, figure):
        return
    for other in game.figures.values():
        if other.side == figure.side and not is_bystander(game, other):
            cause = f"{other} is on this side too, and is no bystander; give bystanders a side of their own"
            raise InputError(cause, place="bystanders")
    figure.actor = figure.counts = False
    game.sides[figure.side].neutral = game.sides[figure.side].unplayed = True
    if not any(one.opposes(other) for one in game.sides.values() for other in game.sides.values()):
        raise InputError("a game needs two opposed sides as well as its bystanders", place="bystanders")


@on(RoundStarted)
def no_turn_to_spend(game: Game, event: RoundStarted) -> None:
    """So no rule invites one to give up its turn for something, such as throwing back a lit stick."""
    for figure in bystanders(game):
        figure.acted = True


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """A turn that another rule gives it leaves nothing to choose. Its own deeds name their targets."""
    if turn.among is None and offer.name != PASS and is_bystander(game, offer.figure):
        offer.forbidden = offer.forbidden or RULE
