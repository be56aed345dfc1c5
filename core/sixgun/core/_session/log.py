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
    """The sides that may read the line. None means every side."""
    veiled: bool = False
    """The line is only for sides that may not know of its event. It replaces the event's line, if any."""

    def shown_to(self, *sides: str) -> bool:
        """Return whether a reader who plays `sides` is shown the line. With none, the reader sees all."""
        if not sides or self.seen_by is None:
            return not self.veiled
        return (all if self.veiled else any)(side in self.seen_by for side in sides)


@frozen
class Decided:
    """A logged answer to a `Decision`.

    `key` and `label` are the chosen option's, and `prompt` is the question as it was worded. `by_hand` is
    true if a person gave the answer.
    """

    side: str | None = None
    key: str = ""
    label: str = ""
    point: Point | None = None
    inches: float | None = None
    by_hand: bool = False
    prompt: str = ""


@frozen
class Thrown:
    """A logged roll of dice. `why` says what it was for, and `by_hand` that a person typed the faces."""

    why: str
    faces: tuple[int, ...]
    sides: int = 6
    by_hand: bool = False


@frozen
class Drawn:
    """A logged draw of a card. `why` says what it was for, and `by_hand` that a person named the card."""

    why: str
    card: str
    by_hand: bool = False


def _check_printable(_: object, attribute: "Attribute[Any]", text: str | None) -> None:
    if text and (len(text) > 80 or not text.isprintable() or not text.strip()):
        raise ValueError(f"a {attribute.name} has 1 to 80 printable characters")


@frozen(kw_only=True)
class Ruling:
    """A game master's change to a game in play. docs/browser.md says which fields each `do` takes."""

    do: Literal[
        "move", "wound", "heal", "impose", "clear", "gun", "modifier", "morale",
        "arrive", "side", "points", "switch-on", "switch-off", "call", "end", "cover", "effect", "mend",
    ]  # fmt: skip
    figure: str | None = field(default=None, validator=_check_printable)
    side: str | None = None
    name: str | None = None
    """The severity, condition, gun state, roll, class, terrain kind or effect that the ruling is about."""
    number: int = field(default=0, validator=[validators.ge(-10_000), validators.le(10_000)])
    """A modifier's steps, a number of points, or the index (from 0) of a wound or a weapon."""
    label: str = field(default="", validator=_check_printable)
    location: str | None = field(default=None, validator=_check_printable)
    rule: str | None = None
    at: Point | None = None
    facing: float | None = None
    weapons: tuple[str, ...] = field(default=(), validator=validators.max_len(12))
    loses: Literal["right arm", "left arm", "move", "turn"] | None = None
    """The ability that a wound takes from the figure. With None, the damage provider says what it costs."""
    kept: int = field(default=0, validator=validators.ge(0))
    """Only in records of release 0.1.0: how many answers that follow the ruling were given before it."""
    piece: str | None = field(default=None, validator=_check_printable)
    """The name of a piece of cover, or its number on the printed map."""
    locations: tuple[str, ...] | None = None
    """The wound locations that the piece protects. None lifts an earlier ruling."""
    value: str | None = field(default=None, validator=_check_printable)
    """An effect's value, as a file would write it after the `=`, though a name needs no quotes."""
    by: str | None = field(default=None, validator=_check_printable)
    """The figure that killed or knocked out `figure`, when the ruling imposes that."""

    by_hand = True


@frozen(kw_only=True)
class Ruled(Ruling):
    """A ruling in the log, at the start of the step that it interrupted."""

    displaced: "tuple[Entry, ...]" = ()
    """The entries that the ruling took the place of: one step's, or more for a mend. Undo puts them back."""

    @classmethod
    def of(cls, ruling: Ruling, displaced: "Sequence[Entry]") -> "Ruled":
        """Return the log's entry for `ruling`, which takes the place of the `displaced` entries."""
        return evolve(cls(**asdict(ruling, recurse=False)), displaced=tuple(displaced))


@frozen
class Checkpoint:
    """The whole saved state of the game, between two steps."""

    state: dict[str, Any]


Entry = Line | Decided | Thrown | Drawn | Ruled | Checkpoint
"""Anything that a log can hold."""
