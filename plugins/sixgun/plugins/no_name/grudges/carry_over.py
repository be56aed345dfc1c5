"""Reads the grudges that a figure brings to a fight, and reports those that it keeps to the campaign."""

from sixgun.core import Deeds, Figure, Game, GameStarted, InputError, hookimpl, normalise, on

from .causes import add_feeling
from .state import FEARLESS_TRAIT, Feeling, Grudges, Keys, feeling_toward


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    keys = game.keys(Keys, figure)
    for name in keys.loathes:
        if normalise(name) in map(normalise, keys.dreads):
            raise InputError(f"{name!r} is under both `loathes` and `dreads`; keep one of them")


def _figure_named(game: Game, name: str) -> Figure | None:
    alike = (figure for figure in game.figures.values() if normalise(figure.name) == normalise(name))
    return game.figures.get(name) or next(alike, None)


@on(GameStarted)
def load_starting_grudges(game: Game, event: GameStarted) -> None:
    """Give figures the grudges in their keys. Loathing and dread go first, since nothing overrides them."""
    for figure in game.figures.values():
        for kind in sorted(Feeling, key=lambda kind: not kind.extreme):
            for name in game.keys(Keys, figure).enemies_named_under(kind):
                if (foe := _figure_named(game, name)) and foe is not figure:
                    add_feeling(game, figure, foe, kind, quietly=True)


@hookimpl
def count_deeds(game: Game, figure: Figure, deeds: Deeds) -> None:
    """Write the figure's grudges to its keys. An emptied key is written too, so a campaign clears it."""
    fearless = figure.has(FEARLESS_TRAIT)
    for kind in Feeling:
        brought = game.keys(Keys, figure).enemies_named_under(kind)
        names = [name for name in brought if not _figure_named(game, name) and (kind.hatred or not fearless)]
        names += [foe.name for foe in game.figures.values() if feeling_toward(game, figure, foe) is kind]
        if names or brought:
            deeds.keys[kind.value] = names
    if figure.name in game.part(Grudges).steeled:
        deeds.traits.append(FEARLESS_TRAIT)
