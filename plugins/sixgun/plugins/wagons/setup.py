"""Reads a scenario's `[[wagons]]`, and puts them on the table with their drivers and passengers."""

from typing import Any

from attrs import field, frozen

from sixgun.core import (
    COMPASS,
    Game,
    GameStarted,
    InputError,
    Item,
    Point,
    Prop,
    Ruleset,
    Scenario,
    look_up,
    normalise,
    on,
    structure,
)

from .aboard import RULE, take_seat
from .numbers import Options
from .state import HITCHED, Wagon, Wagons

_SIZE_INCHES = (2.0, 4.0)


@frozen(kw_only=True)
class WrittenWagon:
    """One of a scenario's `[[wagons]]`, as written."""

    at: Point | None = None
    facing: Any = "east"
    driver: str | None = None
    passengers: tuple[str, ...] = ()


@frozen
class _Start:
    """How one wagon starts the game. `crew` names all who are aboard, with any driver first."""

    item: Item
    at: Point | None
    facing: float
    driver: str | None
    crew: list[str]


@frozen
class Starts:
    """How each of the scenario's wagons starts the game."""

    wagons: list[_Start] = field(factory=list)


def read_wagons(rules: Ruleset) -> Starts:
    """Read and check the `[[wagons]]` of the ruleset's scenario."""
    starts = Starts()
    for item in rules.items("wagons") if rules.scenario else ():
        try:
            starts.wagons.append(_read_wagon(rules, item, starts))
        except InputError as error:
            raise error.under(item.place, item.source) from None
    return starts


def _read_wagon(rules: Ruleset, item: Item, earlier: Starts) -> _Start:
    assert rules.scenario
    written, names = (
        structure(WrittenWagon, item.data),
        [spec.name for _, _, spec in rules.scenario.figures()],
    )
    if not item.name.strip() or normalise(item.name) in map(normalise, names):
        raise InputError("a wagon needs a `name` that no figure has")
    _check_on_table(rules.scenario, written.at)
    crew = [look_up("figure", name, names) for name in filter(None, (written.driver, *written.passengers))]
    seated = [*crew, *(name for start in earlier.wagons for name in start.crew)]
    if twice := [name for name in crew if seated.count(name) > 1]:
        raise InputError(f"{twice[0]} has two seats")
    if len(crew) > (seats := rules.options(Options).seats):
        raise InputError(f"it has {len(crew)} aboard, and seats only {seats}")
    return _Start(item, written.at, _bearing(written.facing), crew[0] if written.driver else None, crew)


def _check_on_table(scenario: Scenario, at: Point | None) -> None:
    if table := scenario.table:
        if at is None:
            raise InputError("it needs an `at`, to say where it is")
        if not (0 <= at[0] <= table.width and 0 <= at[1] <= table.depth):
            raise InputError(f"it lies off the table, which is {table.width:g} by {table.depth:g}")


def _bearing(facing: object) -> float:
    try:
        if isinstance(facing, str):
            return 45.0 * COMPASS.index(look_up("facing", facing, COMPASS))
        return structure(float, facing) % 360
    except InputError as error:
        raise error.under("facing") from None


@on(GameStarted)
def set_out_wagons(game: Game, event: GameStarted) -> None:
    for start in game.options(Starts).wagons:
        try:
            _set_out(game, start)
        except InputError as error:
            raise error.under(start.item.place, start.item.source) from None


def _set_out(game: Game, start: _Start) -> None:
    name = start.item.name
    prop = Prop(name, HITCHED, size=_SIZE_INCHES, facing=start.facing)
    if start.at and not game.space.fits(prop, start.at):
        raise InputError("it overlaps terrain, another wagon or the table's edge", place="at")
    game.space.put(prop, start.at or prop)
    wagon = game.part(Wagons).upright[name] = Wagon(
        name, start.driver if start.driver in game.figures else None
    )
    for figure in (game.figures[each] for each in start.crew if each in game.figures):
        if figure.large or not (figure.human and figure.present):
            raise InputError(f"{figure} cannot start aboard: only a human can, on foot and on the table")
        take_seat(game, figure, wagon)
        game.space.face(figure, start.facing)
        words = (
            "{who} has the reins of {wagon}." if figure.name == start.driver else "{who} is aboard {wagon}."
        )
        game.say(words, figure, rule=RULE, wagon=wagon)
