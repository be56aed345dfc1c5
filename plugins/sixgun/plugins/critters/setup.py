"""Turns the figures that have a `critter` key into critters, and checks their herds and positions."""

import itertools

from sixgun.core import (
    Figure,
    Game,
    GameStarted,
    InputError,
    Name,
    Place,
    Terrain,
    Tone,
    Weapon,
    hookimpl,
    listing,
    on,
    title,
    unknown,
)

from .numbers import Keys, Options, Species, species


def _make_critter(figure: Figure, kind: Species) -> None:
    """Give a figure the size, natural weapon and tags of the species `kind`, and mark it as not human."""
    figure.human, figure.large, figure.counts = False, kind.large, not kind.snake
    figure.weapons = [Weapon(kind.weapon)]
    figure.tags += [tag for tag in ("no-morale", *kind.tags) if tag not in figure.tags]


def add_critter(game: Game, kind: str, side: str, near: Place | Terrain) -> Figure | None:
    """Bring a new critter into the game and return it, or return None if there is no room outdoors for it.

    - `kind`: one of the option `kinds`, such as `puma`. The critter is named for it: `Puma`, then `Puma 2`.
    - `side`: the name of the side that runs it.
    - `near`: a figure, marker, point or piece of terrain. The critter takes the nearest free spot.

    Nothing is narrated, so say where it appears. Raise `InputError` for an unknown kind or side.
    """
    kinds = game.options(Options).kinds
    if kind not in kinds:
        raise unknown("critter", kind, kinds)
    if side not in game.sides:
        raise unknown("side", side, game.sides)
    called = title(kind)
    names = itertools.chain([called], (f"{called} {number}" for number in itertools.count(2)))
    critter = Figure(next(name for name in names if name not in game.figures), side, keys={"critter": kind})
    _make_critter(critter, kinds[Name(kind)])
    if not game.space.set_down(critter, near) or _is_indoors(game, critter):
        return None
    game.figures[critter.name] = critter
    return critter


def _is_indoors(game: Game, figure: Figure) -> bool:
    return game.space.mapped and game.space.going(figure) == "indoors"


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    """Check a figure's `critter` and `herd` keys, and make the figure a critter if it has the first."""
    keys, kinds = game.keys(Keys, figure), game.options(Options).kinds
    if keys.critter is None:
        return
    if keys.critter not in kinds:
        raise unknown("critter", keys.critter, kinds).under("critter")
    if figure.weapons:
        raise InputError("a critter carries no weapons", place="weapons")
    _make_critter(figure, kinds[keys.critter])
    if keys.herd is not None:
        _join_the_herd(game, figure, keys)


def _join_the_herd(game: Game, figure: Figure, keys: Keys) -> None:
    """Check that a figure may be in its herd. The first member leads, unless the side is neutral."""
    herding = [name for name, kind in game.options(Options).kinds.items() if kind.herds]
    if keys.critter not in herding:
        raise InputError(
            f"a {keys.critter} does not go in herds; {listing(herding) or 'none'} do", place="herd"
        )
    first = next(other for other in game.figures.values() if game.keys(Keys, other).herd == keys.herd)
    if (first.side, game.keys(Keys, first).critter) != (figure.side, keys.critter):
        raise InputError(f"{first} is in this herd, and a herd is all of one side and one kind", place="herd")
    figure.actor = figure is first and not game.sides[figure.side].neutral


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    """Refuse a critter that starts inside a building."""
    if species(game, figure) and _is_indoors(game, figure):
        raise InputError("a critter cannot be in a building", place="at")


@on(GameStarted)
def announce_setup(game: Game, event: GameStarted) -> None:
    """Narrate that the rocks have snakes, or else which sides have only critters."""
    sides_with_people = [figure.side for figure in game.figures.values() if not species(game, figure)]
    if game.options(Options).snakes:
        game.say("There are snakes in these rocks.", rule="CR-13")
    elif beasts := [side for side in game.sides if side not in sides_with_people]:
        game.say("All critters: {sides}.", rule="CR-13", tone=Tone.DETAIL, sides=listing(beasts))
