"""The dynamite bow: one of the figure's own sticks, lobbed much farther."""

from collections.abc import Iterator

from sixgun.core import Game, Kind, Offer, Option, Point, Tone, Turn, View, Where, hookimpl
from sixgun.plugins.dynamite import blast_worth, can_light, explode, land, light, throw

from .numbers import Options

ARROW = "dynamite-arrow"
"""The name of the offer, and the ID of its rule."""


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    has_bow = any(game.rules.weapons[weapon.name].is_a("bow") for weapon in game.rules.ready_guns(figure))
    wanted = turn.wants(Kind.SHOOT) and turn.among is None  # with `among`, a rule wants a shot at a figure
    if wanted and has_bow and len(figure.arms) == 2 and can_light(game, figure):
        yield Offer(
            ARROW,
            f"{figure} shoots a dynamite arrow",
            where=Where("aim", reach=game.options(Options).bow_range),
            figure=figure,
            kind=Kind.SHOOT,
            perform=shoot,
            rule=ARROW,
            tags=("fires", "blast", "rationed", "whole-turn"),
        )


def shoot(game: Game, offer: Offer) -> None:
    options, archer = game.options(Options), offer.figure
    game.say("{who} ties a stick to an arrow, lights it, and lets fly.", archer)
    stick = light(game, archer)
    throw(game, offer, stick, longest=options.bow_range)
    if game.d6("the length of the fuse", archer) <= options.short_fuse:
        game.say("The fuse was short. BOOM!", rule=ARROW, tone=Tone.SEQUEL)
        explode(game, stick)
    else:
        land(game, stick)


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if isinstance(option, Offer) and option.name == ARROW:
        return blast_worth(view, option, point, longest=view.options(Options).bow_range)
    return None
