"""The firebomb: a marker of our own that flies as a stick does, and then starts dynamite's fires."""

from collections.abc import Iterator

from attrs import Factory, define

from sixgun.core import (
    Cover,
    Figure,
    Game,
    Hit,
    Kind,
    Marker,
    Offer,
    Option,
    Part,
    Point,
    Tone,
    Turn,
    View,
    Where,
    hookimpl,
)
from sixgun.plugins.dynamite import blast_worth, set_alight, throw

from .numbers import Keys, Options

FIREBOMB = "firebomb"
"""The name of the offer, and the ID of its rule."""
WORTH_OF_A_FIRE = 0.3
"""What a bot adds for the fire, which `blast_worth` does not count."""


@define
class Thrown(Part):
    by: list[str] = Factory(list)
    """The thrower of each firebomb so far."""


def bottles_left(game: Game, figure: Figure) -> int:
    return game.keys(Keys, figure).firebombs - game.part(Thrown).by.count(figure.name)


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    """Offer a throw. The common rules forbid it to a figure that is engaged, or has no good arm."""
    figure = turn.figure
    if turn.wants(Kind.SHOOT) and turn.among is None and (left := bottles_left(game, figure)):
        yield Offer(
            FIREBOMB,
            f"{figure} throws a firebomb ({left} left)",
            where=Where("aim", reach=game.options(Options).bottle_range),
            figure=figure,
            kind=Kind.SHOOT,
            perform=throw_bottle,
            rule=FIREBOMB,
            tags=("fires", "rationed", "whole-turn"),
        )


def throw_bottle(game: Game, offer: Offer) -> None:
    options, thrown, space = game.options(Options), game.part(Thrown).by, game.space
    thrown.append(offer.figure.name)
    game.state.first_shot = True
    game.say("{who} lights the rag in a bottle of lamp oil, and throws it.", offer.figure)
    bottle = Marker(f"firebomb {len(thrown)}", FIREBOMB)
    throw(game, offer, bottle, longest=options.bottle_range)
    game.say("The bottle bursts into flame.", tone=Tone.SEQUEL)
    game.inflict(
        [
            Hit(figure, "fire", offer.figure, tags=("template",), called="Burning oil")
            for figure in space.within(bottle, options.splash, game.present())
            if not any(piece.cover.hard for piece in space.terrain_between(bottle, figure))
        ]
    )
    for building in space.terrain(bottle, options.splash, "building"):
        if building.cover is Cover.WOODEN:
            set_alight(game, building, bottle)


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if not (isinstance(option, Offer) and option.name == FIREBOMB):
        return None
    options = view.options(Options)
    worth = blast_worth(view, option, point, longest=options.bottle_range, radius=options.splash, hits=1)
    near_an_enemy = point and any(view.hostile(option.figure, f) for f in view.within(point, options.splash))
    in_range = point and (view.distance(option.figure, point) or 0.0) <= options.bottle_range
    return worth + (WORTH_OF_A_FIRE if near_an_enemy and in_range else 0.0)
