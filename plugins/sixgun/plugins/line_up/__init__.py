"""Line-up: a gang drawn at random from a collection, and figures placed at random."""

from pathlib import Path

from attrs import field, frozen, validators

from sixgun.core import Figure, Game, GameStarted, InputError, Manifest, Tone, Wakes, hookimpl, listing, on

_STEPS = [str(step) for step in range(20)]


@frozen
class Keys:
    draw: int = field(default=0, validator=validators.ge(0))
    """So many of the side's figures that have this key are drawn for each game."""
    anywhere: bool = False
    """It starts at a random place in its side's `deploy` rectangle, or else on the table."""


MANIFEST = Manifest(
    name="line-up",
    summary="A different start each game: a gang drawn from a collection, and figures placed at random.",
    wakes=Wakes(keys=("draw", "anywhere")),
    data=Path(__file__).with_name("line_up.toml"),
    figure_keys=Keys,
)

__all__ = ["MANIFEST"]


def _collection(game: Game, side: str) -> list[Figure]:
    return [
        figure for figure in game.figures.values() if figure.side == side and game.keys(Keys, figure).draw
    ]


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    wanted, collection = game.keys(Keys, figure).draw, _collection(game, figure.side)
    if wanted and any(game.keys(Keys, other).draw != wanted for other in collection):
        raise InputError("a side draws one number of figures; give `draw` once, on the side", place="draw")
    if wanted > len(collection):
        raise InputError(f"there are only {len(collection)} figures to draw from", place="draw")


@hookimpl(specname="on_event", tryfirst=True)
@on(GameStarted)
def line_them_up(game: Game, event: GameStarted) -> None:
    """Before any other rule has dealt a figure in, or hidden it."""
    for side in game.sides:
        if collection := _collection(game, side):
            _draw(game, side, collection)
    for figure in game.figures.values():
        if game.keys(Keys, figure).anywhere:
            _place(game, figure)


def _draw(game: Game, side: str, collection: list[Figure]) -> None:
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


def _place(game: Game, figure: Figure) -> None:
    scenario = game.rules.scenario
    if not (scenario and scenario.table):
        game.say("Place {name} at random.", figure, rule="LU-2")
        return
    rect = next(side.deploy for side in scenario.sides if side.name == figure.side)
    x, y, width, depth = rect or (0, 0, scenario.table.width, scenario.table.depth)
    east, north = (
        int(game.pick(f"how far {way} {figure} starts", _STEPS)) + 0.5 for way in ("east", "north")
    )
    game.space.set_down(figure, (x + width * east / len(_STEPS), y + depth * north / len(_STEPS)))
    game.tally["LU-2"] += 1
