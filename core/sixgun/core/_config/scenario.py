"""A scenario, as written: the table, the terrain, the sides and their figures."""

from collections.abc import Iterator
from typing import Any, Literal

from attrs import Factory, evolve, field, frozen, validators

from .._model.figures import Hand, Point
from .._model.names import Name
from .convert import label, merge
from .variant import Changes

Rect = tuple[float, float, float, float]

MOST_FIGURES = 500
MOST_TERRAIN = 2_000
MOST_ROUNDS = 10_000

_HARMLESS = str.maketrans("", "", "\xa0\u3000\u200c\u200d")
"""Spaces, and the joiners that Persian names and some emoji have."""
_SIZE = [validators.ge(2.0), validators.le(1_000.0)]


def _printable(_: object, __: object, name: str) -> None:
    if not name.strip() or not name.translate(_HARMLESS).isprintable() or len(name) > 80:
        raise ValueError("a name needs 1 to 80 printable characters")


def _printable_if_any(_: object, __: object, name: str) -> None:
    _printable(_, __, name or "none")


@frozen
class TableSpec:
    width: float = field(validator=_SIZE)
    depth: float = field(validator=_SIZE)


@frozen(kw_only=True)
class TerrainSpec:
    name: str = field(default="", validator=_printable_if_any)
    kind: Name
    material: Literal["wooden", "adobe", "stone"] | None = None
    rect: Rect | None = None
    circle: tuple[float, float, float] | None = None
    polygon: tuple[Point, ...] | None = None
    line: tuple[Point, ...] | None = None
    doors: tuple[Point, ...] = ()
    windows: tuple[Point, ...] = ()
    height: float = field(default=0.0, validator=validators.ge(0.0))
    stairs: tuple[Point, ...] = ()


@frozen(kw_only=True)
class FigureSpec:
    name: str = field(validator=_printable)
    class_: Name = field(default=Name("gunman"))
    weapons: tuple[Name, ...] = field(default=(), validator=validators.max_len(12))
    tags: tuple[Name, ...] = ()
    traits: tuple[Name, ...] = field(default=(), metadata={"also": "skills"})
    hand: Hand = "right"
    player: str | None = None
    portrait: str | None = None
    """An image, which only printing reads. A file gives it from its own folder; once loaded, it is whole."""
    at: Point | None = None
    facing: Any = None
    roof: bool = False
    keys: dict[str, Any] = field(factory=dict, metadata={"rest": True})


@frozen(kw_only=True)
class SideSpec:
    name: str = field(validator=_printable)
    allies: tuple[str, ...] = ()
    neutral: bool = False
    deploy: Rect | None = None
    roster: str | None = None
    """A spreadsheet of more figures. Loading puts them among `figures`, and makes this None."""
    figures: tuple[FigureSpec, ...] = ()
    keys: dict[str, Any] = field(factory=dict, metadata={"rest": True})
    """Plugins' keys for figures, which each of its figures has unless it says otherwise."""


@frozen(kw_only=True)
class Scenario(Changes):
    """With no `table`, it is for a real one."""

    name: str = ""
    summary: str = ""
    variant: str | None = None
    max_rounds: int = field(default=100, validator=[validators.ge(1), validators.le(MOST_ROUNDS)])
    victory: Literal["last-side", "points"] = "last-side"
    table: TableSpec | None = None
    terrain: tuple[TerrainSpec, ...] = Factory(tuple)
    sides: tuple[SideSpec, ...]

    def __attrs_post_init__(self) -> None:
        if len(self.terrain) > MOST_TERRAIN:
            raise ValueError(f"{len(self.terrain):,} pieces of terrain; the limit is {MOST_TERRAIN:,}")
        if (count := sum(len(side.figures) for side in self.sides)) > MOST_FIGURES:
            raise ValueError(f"{count:,} figures; the limit is {MOST_FIGURES}")

    def figures(self) -> Iterator[tuple[str, SideSpec, FigureSpec]]:
        """Each figure with its side, after the place that an error in it should name."""
        for s, side in enumerate(self.sides):
            for f, figure in enumerate(side.figures):
                whole = evolve(figure, keys=merge(side.keys, figure.keys)) if side.keys else figure
                yield f"sides{label(s, side)}.figures{label(f, figure)}", side, whole
