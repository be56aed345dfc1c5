"""Makes a side of bystanders neutral, and keeps players from choosing the bystanders' actions."""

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
def mark_as_acted(game: Game, event: RoundStarted) -> None:
    """Mark bystanders as having acted, so that no rule offers them a reaction that costs their turn."""
    for figure in bystanders(game):
        figure.acted = True


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """Forbid a bystander everything but Pass in a turn that another rule gives it.

    When this plugin asks for a bystander's offers it names the targets (`turn.among`), which skips the ban.
    """
    if turn.among is None and offer.name != PASS and is_bystander(game, offer.figure):
        offer.forbidden = offer.forbidden or RULE
