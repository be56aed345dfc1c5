"""The grudges that a figure brings to a fight, and those that it takes away."""

from sixgun.core import Deeds, Figure, Game, GameStarted, InputError, hookimpl, normalise, on

from .causes import feel
from .state import FEARLESS, Feeling, Grudges, Keys, feeling


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    keys = game.keys(Keys, figure)
    for name in keys.loathes:
        if normalise(name) in map(normalise, keys.dreads):
            raise InputError(f"{name!r} is under both `loathes` and `dreads`; keep one of them")


def _named(game: Game, name: str) -> Figure | None:
    alike = (figure for figure in game.figures.values() if normalise(figure.name) == normalise(name))
    return game.figures.get(name) or next(alike, None)


@on(GameStarted)
def old_scores(game: Game, event: GameStarted) -> None:
    """The extreme kinds come first, since nothing changes them."""
    for figure in game.figures.values():
        for kind in sorted(Feeling, key=lambda kind: not kind.extreme):
            for name in game.keys(Keys, figure).names(kind):
                if (foe := _named(game, name)) and foe is not figure:
                    feel(game, figure, foe, kind, quietly=True)


@hookimpl
def count_deeds(game: Game, figure: Figure, deeds: Deeds) -> None:
    """A key is set even if it has become empty, so that the campaign forgets what it held."""
    fearless = figure.has(FEARLESS)
    for kind in Feeling:
        brought = game.keys(Keys, figure).names(kind)
        names = [name for name in brought if not _named(game, name) and (kind.hatred or not fearless)]
        names += [foe.name for foe in game.figures.values() if feeling(game, figure, foe) is kind]
        if names or brought:
            deeds.keys[kind.value] = names
    if figure.name in game.part(Grudges).steeled:
        deeds.traits.append(FEARLESS)
