"""Line-up: a gang drawn at random from a collection, and figures placed at random."""

from pathlib import Path

from attrs import field, frozen, validators

from sixgun.core import Figure, Game, GameStarted, InputError, Manifest, Tone, Wakes, hookimpl, listing, on

_GRID_INDEXES = [str(step) for step in range(20)]
"""The column and row numbers of the grid from which a random starting place is picked."""


@frozen
class Keys:
    draw: int = field(default=0, validator=validators.ge(0))
    """How many of the side's figures that have this key are drawn at random to play in each game."""
    anywhere: bool = False
    """The figure starts at a random place in its side's `deploy` rectangle, or anywhere if there is none."""


MANIFEST = Manifest(
    name="line-up",
    summary="A different start each game: a gang drawn from a collection, and figures placed at random.",
    wakes=Wakes(keys=("draw", "anywhere")),
    data=Path(__file__).with_name("line_up.toml"),
    figure_keys=Keys,
)

__all__ = ["MANIFEST"]


def _figures_to_draw_from(game: Game, side: str) -> list[Figure]:
    """Return the figures from which a side's gang is drawn: those with the `draw` key."""
    return [
        figure for figure in game.figures.values() if figure.side == side and game.keys(Keys, figure).draw
    ]


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    wanted, collection = game.keys(Keys, figure).draw, _figures_to_draw_from(game, figure.side)
    if wanted and any(game.keys(Keys, other).draw != wanted for other in collection):
        raise InputError("a side draws one number of figures; give `draw` once, on the side", place="draw")
    if wanted > len(collection):
        few = "is only 1 figure" if len(collection) == 1 else f"are only {len(collection)} figures"
        raise InputError(f"there {few} to draw from", place="draw")


@hookimpl(specname="on_event", tryfirst=True)
@on(GameStarted)
def draw_and_place_figures(game: Game, event: GameStarted) -> None:
    """Draw gangs and place figures. This runs first, before other rules deal cards or hide figures."""
    for side in game.sides:
        if collection := _figures_to_draw_from(game, side):
            _draw_gang(game, side, collection)
    for figure in game.figures.values():
        if game.keys(Keys, figure).anywhere:
            _place_at_random(game, figure)


def _draw_gang(game: Game, side: str, collection: list[Figure]) -> None:
    """Draw the side's figures at random from its collection, and remove the rest from the game."""
    left, drawn = [figure.name for figure in collection], []
    for _ in range(game.keys(Keys, collection[0]).draw):
        drawn.append(game.pick(f"a figure for {side}", left))
        left.remove(drawn[-1])
    for name in left:
        del game.figures[name]
    game.say(
        "For {side}, the lot falls on {names}.",
        rule="LU-1",
        tone=Tone.HEADING,
        side=side,
        names=listing(drawn),
    )


def _place_at_random(game: Game, figure: Figure) -> None:
    scenario = game.rules.scenario
    if not (scenario and scenario.table):
        game.say("Place {name} at random.", figure, rule="LU-2")
        return
    rect = next(side.deploy for side in scenario.sides if side.name == figure.side)
    x, y, width, depth = rect or (0, 0, scenario.table.width, scenario.table.depth)
    east, north = (
        int(game.pick(f"how far {way} {figure} starts", _GRID_INDEXES)) + 0.5 for way in ("east", "north")
    )
    game.space.set_down(
        figure, (x + width * east / len(_GRID_INDEXES), y + depth * north / len(_GRID_INDEXES))
    )
    game.tally["LU-2"] += 1
