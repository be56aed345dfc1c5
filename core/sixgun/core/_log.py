"""What a game's log holds, beside its narrated `Line`s."""

from typing import Any

from attrs import frozen

from ._figures import Point
from ._narration import Line


@frozen
class Decided:
    """`key` is the chosen option's, and `label` its words at the time."""

    side: str | None = None
    key: str = ""
    label: str = ""
    point: Point | None = None
    inches: float | None = None
    by_hand: bool = False


@frozen
class Thrown:
    why: str
    faces: tuple[int, ...]
    sides: int = 6
    by_hand: bool = False


@frozen
class Drawn:
    why: str
    card: str
    by_hand: bool = False


@frozen
class Checkpoint:
    """The whole state, between two steps."""

    state: dict[str, Any]


Entry = Line | Decided | Thrown | Drawn | Checkpoint
