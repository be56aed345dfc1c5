"""The entries of a game's log."""

from collections.abc import Sequence
from typing import Any, Literal

from attrs import Attribute, asdict, evolve, field, frozen, validators

from .._model.events import Tone
from .._model.figures import Point


@frozen
class Line:
    """One narrated event, as a record keeps it."""

    type: str
    text: str
    tone: Tone = Tone.STORY
    rule: str | None = None
    seen_by: tuple[str, ...] | None = None
    veiled: bool = False
    """It stands in for the line before, for the sides that may not see that."""

    def shown_to(self, *sides: str) -> bool:
        """With no sides, the reader is an onlooker who sees everything."""
        if not sides:
            return not self.veiled
        if self.seen_by is None:
            return True
        return (all if self.veiled else any)(side in self.seen_by for side in sides)


@frozen
class Decided:
    """`key` is the chosen option's, and `label` and `prompt` are the words of the time."""

    side: str | None = None
    key: str = ""
    label: str = ""
    point: Point | None = None
    inches: float | None = None
    by_hand: bool = False
    prompt: str = ""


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


def _fit_to_print(_: object, attribute: "Attribute[Any]", text: str | None) -> None:
    if text and (len(text) > 80 or not text.isprintable() or not text.strip()):
        raise ValueError(f"a {attribute.name} has 1 to 80 printable characters")


@frozen(kw_only=True)
class Ruling:
    """A game master's hand in the game. docs/browser.md says which fields each `do` takes."""

    do: Literal[
        "move", "wound", "heal", "impose", "clear", "gun", "modifier", "morale",
        "arrive", "side", "points", "switch-on", "switch-off", "call", "end",
    ]  # fmt: skip
    figure: str | None = field(default=None, validator=_fit_to_print)
    side: str | None = None
    name: str | None = None
    """The severity, condition, state of a gun, roll or class."""
    number: int = field(default=0, validator=[validators.ge(-10_000), validators.le(10_000)])
    """The steps or the points; or which wound or weapon, from 0."""
    label: str = field(default="", validator=_fit_to_print)
    location: str | None = field(default=None, validator=_fit_to_print)
    rule: str | None = None
    at: Point | None = None
    facing: float | None = None
    weapons: tuple[str, ...] = field(default=(), validator=validators.max_len(12))
    loses: Literal["right arm", "left arm", "move", "turn"] | None = None
    """What a wound costs the figure."""
    kept: int = field(default=0, validator=validators.ge(0))
    """Only in records of release 0.1.0: how many of a person's answers after it were given before it."""

    by_hand = True


@frozen(kw_only=True)
class Ruled(Ruling):
    """A ruling in the log, at the start of the step that it interrupted."""

    displaced: "tuple[Entry, ...]" = ()
    """The entries that the interrupted step had by then. Undo puts them back."""

    @classmethod
    def of(cls, ruling: Ruling, displaced: "Sequence[Entry]") -> "Ruled":
        return evolve(cls(**asdict(ruling, recurse=False)), displaced=tuple(displaced))


@frozen
class Checkpoint:
    """The whole state, between two steps."""

    state: dict[str, Any]


Entry = Line | Decided | Thrown | Drawn | Ruled | Checkpoint
