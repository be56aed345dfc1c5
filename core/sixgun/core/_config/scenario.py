"""A scenario, as written: the table, the terrain, the sides and their figures."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from attrs import Factory, evolve, field, frozen, validators

from .._model.errors import InputError
from .._model.figures import Hand, Point
from .._model.names import Name, normalise
from .convert import label, merge
from .variant import Changes

Rect = tuple[float, float, float, float]
"""The x and y of a rectangle's south-west corner, then its width and depth, in inches."""

MOST_FIGURES = 500
MOST_TERRAIN = 2_000
"""The most pieces of terrain that a scenario may have."""
MOST_ROUNDS = 10_000

_DROP_ALLOWED_INVISIBLES = str.maketrans("", "", "\xa0\u3000\u200c\u200d")
"""A `str.translate` table that deletes the unprintable characters that a name may have.

They are wide and no-break spaces, and the joiners in Persian names and some emoji.
"""
_TABLE_SIZE_VALIDATORS = [validators.ge(2.0), validators.le(1_000.0)]


def _check_name(_: object, __: object, name: str) -> None:
    if not name.strip() or not name.translate(_DROP_ALLOWED_INVISIBLES).isprintable() or len(name) > 80:
        raise ValueError("a name needs 1 to 80 printable characters")


def _check_optional_name(_: object, __: object, name: str) -> None:
    _check_name(_, __, name or "none")


def _list_under(key: str, table: object) -> list[Any] | tuple[Any, ...]:
    """Return the list that plain data has under any spelling of `key`, or else an empty list."""
    pairs = table.items() if isinstance(table, Mapping) else ()
    return next((v for k, v in pairs if isinstance(v, list | tuple) and normalise(k) == key), [])


def _check_count(count: int, what: str, most: int, error: type[Exception] = InputError) -> None:
    if count > most:
        raise error(f"{count:,} {what}; the limit is {most:,}")


@frozen
class TableSpec:
    """The size of a scenario's table, in inches."""

    width: float = field(validator=_TABLE_SIZE_VALIDATORS)
    depth: float = field(validator=_TABLE_SIZE_VALIDATORS)


@frozen(kw_only=True)
class TerrainSpec:
    """A piece of terrain, as a scenario gives it. It has one of `rect`, `circle`, `polygon` and `line`."""

    name: str = field(default="", validator=_check_optional_name)
    kind: Name
    material: Literal["wooden", "adobe", "stone"] | None = None
    rect: Rect | None = None
    circle: tuple[float, float, float] | None = None
    """The x and y of the centre, then the radius."""
    polygon: tuple[Point, ...] | None = None
    line: tuple[Point, ...] | None = None
    doors: tuple[Point, ...] = ()
    windows: tuple[Point, ...] = ()
    height: float = field(default=0.0, validator=validators.ge(0.0))
    """The height of its roof, in inches. With 0, it has no roof to stand on."""
    stairs: tuple[Point, ...] = ()
    protects: tuple[str, ...] | None = None
    """The wound locations that it protects as cover. With None, the damage provider decides."""


@frozen(kw_only=True)
class FigureSpec:
    """A figure, as a scenario gives it. `Figure` explains the fields that the two share."""

    name: str = field(validator=_check_name)
    class_: Name = field(default=Name("gunman"))
    weapons: tuple[Name, ...] = field(default=(), validator=validators.max_len(12))
    tags: tuple[Name, ...] = ()
    traits: tuple[Name, ...] = field(default=(), metadata={"also": "skills"})
    hand: Hand = "right"
    player: str | None = None
    portrait: str | None = None
    """The path of an image to print, relative to the file's folder. Loading makes it absolute."""
    at: Point | None = None
    facing: Any = None
    """A compass word or a bearing. With None, the figure faces the middle of the table."""
    roof: bool = False
    """The figure starts on the roof at `at`."""
    keys: dict[str, Any] = field(factory=dict, metadata={"rest": True})
    """The figure's other keys, which belong to plugins."""


@frozen(kw_only=True)
class SideSpec:
    """A side and its figures, as a scenario gives them."""

    name: str = field(validator=_check_name)
    briefing: str = field(default="", metadata={"sixgun_key": "standard/briefing"})
    """What the side's players are told before the game. No other side may see it."""
    allies: tuple[str, ...] = ()
    neutral: bool = False
    deploy: Rect | None = None
    """The rectangle in which figures that have no `at` are placed."""
    roster: str | None = None
    """The path of a spreadsheet of more figures. Loading adds them to `figures`, and sets this to None."""
    figures: tuple[FigureSpec, ...] = ()
    keys: dict[str, Any] = field(factory=dict, metadata={"rest": True})
    """Plugins' figure keys, which apply to each figure of the side that does not give its own value."""


@frozen(kw_only=True)
class SoFar:
    """What a scenario knows of the campaign that it is part of. Sides have the scenario's names."""

    winners: tuple[tuple[str, ...], ...] = ()
    """The winners of each earlier fight."""
    loot: dict[str, dict[str, int]] = Factory(dict)
    """What each side has to spend."""
    counters: dict[str, dict[str, int]] = Factory(dict)
    """The counters that are kept, as the hook `count_counters` gives them."""


@frozen(kw_only=True)
class Scenario(Changes):
    """A scenario file, as written. One with no `table` is for play at a real table."""

    name: str = ""
    summary: str = ""
    briefing: str = field(default="", metadata={"sixgun_key": "standard/briefing"})
    """What every side is told before the game. A file's `briefing` is this, unless an add-on reads it."""
    variant: str | None = None
    """The variant to play, unless the user chooses another."""
    max_rounds: int = field(default=100, validator=[validators.ge(1), validators.le(MOST_ROUNDS)])
    victory: Literal["last-side", "points"] = "last-side"
    """With `points`, points decide the game even when only one side is left."""
    table: TableSpec | None = None
    terrain: tuple[TerrainSpec, ...] = Factory(tuple)
    sides: tuple[SideSpec, ...]
    so_far: SoFar | None = field(default=None, metadata={"sixgun_key": "standard/so-far"})
    """The campaign so far, or None for a fight that stands alone. Records hold it as `standard/so-far`."""

    def __attrs_post_init__(self) -> None:
        _check_count(len(self.terrain), "pieces of terrain", MOST_TERRAIN, ValueError)
        _check_count(sum(len(side.figures) for side in self.sides), "figures", MOST_FIGURES, ValueError)

    @staticmethod
    def _check_size(data: Mapping[str, Any]) -> None:
        """Refuse plain data that is past a limit, without the cost of converting it."""
        _check_count(len(_list_under("terrain", data)), "pieces of terrain", MOST_TERRAIN)
        _check_count(len(sides := _list_under("sides", data)), "sides", MOST_FIGURES)
        _check_count(sum(len(_list_under("figures", side)) for side in sides), "figures", MOST_FIGURES)

    def figures(self) -> Iterator[tuple[str, SideSpec, FigureSpec]]:
        """Yield `(place, side, figure)` for each figure, with the side's keys merged into the figure's.

        `place` is the path of keys that an error about the figure should name.
        """
        for s, side in enumerate(self.sides):
            for f, figure in enumerate(side.figures):
                whole = evolve(figure, keys=merge(side.keys, figure.keys)) if side.keys else figure
                yield f"sides{label(s, side)}.figures{label(f, figure)}", side, whole
