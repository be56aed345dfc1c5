"""The usual ending: the last side standing wins."""

from sixgun.core import PASS, Figure, Game, Outcome, hookimpl

from .conditions import DUCK

RULE = "CO-30"


@hookimpl(trylast=True)
def outcome(game: Game) -> Outcome | None:
    if _unhurt_enemies_remain(game):
        return None
    fighting = [f for f in game.figures.values() if f.fighting and not game.sides[f.side].neutral]
    left = [game.sides[name] for name in dict.fromkeys([figure.side for figure in fighting])]
    if not left:
        return Outcome((), "nobody is left to fight", RULE)
    if not any(one.opposes(other) for one in left for other in left):
        names = [side.name for side in left]
        allies = [
            name for name, side in game.sides.items() if name not in names and set(names) <= set(side.allies)
        ]
        return Outcome((*names, *allies), "no enemy is left to fight", RULE)
    if all("move" in figure.cannot for figure in fighting) and not any(
        _could_end_stalemate(game, f) for f in fighting
    ):
        return Outcome((), "nobody can move or attack", RULE)
    return None


def _unhurt_enemies_remain(game: Game) -> bool:
    """Return True if a quick scan finds two unhurt figures that are enemies, so the game cannot be over."""
    last = None
    for figure in game.figures.values():
        if figure.counts and figure.side != last and not (figure.conditions or figure.cannot):
            if last and game.sides[last].opposes(game.sides[figure.side]):
                return True
            last = figure.side
    return False


def _could_end_stalemate(game: Game, figure: Figure) -> bool:
    """Return whether the figure has an action that could end a stalemate, such as attacking or reloading."""
    return any(
        offer.name not in (PASS, DUCK) and "idle" not in offer.tags
        for offer in game.offers(figure, free=True)
    )


@hookimpl
def count_loot(game: Game, side: str) -> dict[str, int]:
    return {"points": points} if (points := game.state.points.get(side)) else {}
