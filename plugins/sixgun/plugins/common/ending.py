"""The usual ending: the last side standing wins."""

import itertools

from sixgun.core import BROKEN, PASS, Figure, Game, Outcome, hookimpl

from .conditions import DUCK

RULE = "CO-30"


@hookimpl(trylast=True)
def outcome(game: Game) -> Outcome | None:
    unhurt = {
        f.side: game.sides[f.side]
        for f in game.figures.values()
        if f.counts and not (f.conditions or f.cannot)
    }
    if any(one.opposes(other) for one, other in itertools.pairwise(unhurt.values())):
        return None  # the usual case, found quickly
    fighting = [f for f in game.figures.values() if _in_the_fight(f) and not game.sides[f.side].neutral]
    left = [game.sides[name] for name in dict.fromkeys([figure.side for figure in fighting])]
    if not left:
        return Outcome((), "nobody is left to fight", RULE)
    if not any(one.opposes(other) for one in left for other in left):
        names = [side.name for side in left]
        allies = [
            name for name, side in game.sides.items() if name not in names and set(names) <= set(side.allies)
        ]
        return Outcome((*names, *allies), "no enemy is left to fight", RULE)
    if all("move" in figure.cannot for figure in fighting) and not any(_can_act(game, f) for f in fighting):
        return Outcome((), "nobody can move or attack", RULE)
    return None


def _in_the_fight(figure: Figure) -> bool:
    return figure.counts and not (figure.down or figure.gone or BROKEN in figure.conditions)


def _can_act(game: Game, figure: Figure) -> bool:
    """It can attack or be carried, or do something (recover, reload) after which it might."""
    return any(
        offer.name not in (PASS, DUCK) and "idle" not in offer.tags
        for offer in game.offers(figure, free=True)
    )
