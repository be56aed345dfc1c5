"""What a plugin says about itself."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal

from attrs import Factory, field, frozen, validators

from .._engine.part import Part
from .._model.kinds import Condition
from .._model.names import Name, normalise

if TYPE_CHECKING:
    from .ruleset import Ruleset

_NAMES: Any = validators.deep_iterable(validators.instance_of(str), validators.instance_of((tuple, list)))


class Slot(StrEnum):
    """A game has one provider for each; only morale may go without."""

    ACTIVATION = "activation"
    ATTACK = "attack"
    DAMAGE = "damage"
    MORALE = "morale"


def _slot(slot: str | None) -> Slot | None:
    return None if slot is None else Slot(slot)


def _even(_: object, __: object, rows: tuple[tuple[str, ...], ...]) -> None:
    if not all(row and len(row) == len(rows[0]) for row in rows):
        raise ValueError("each row needs a cell for each heading")


@frozen
class Rule:
    """A rule in words for players. `rulings` says that a published rule has gaps filled by ours."""

    text: str
    mark: Literal["P", "Q", "R"] = "R"
    rulings: bool = False
    source: str = ""
    secret: str | None = None
    """The one side that knows of it."""
    table: tuple[tuple[str, ...], ...] = field(default=(), validator=_even)
    """A table that goes with the text: its headings, and then its rows."""

    def known_to(self, side: str) -> bool:
        return self.secret in (None, normalise(side))

    @property
    def standing(self) -> str:
        words = {"P": "published", "Q": "from a secondary source", "R": "our ruling"}[self.mark]
        return f"{words}, with rulings" if self.rulings else words


@frozen
class Use:
    """What a plugin has to do with a tag or an event, in a sentence for each way that it uses it."""

    gives: str = ""
    """What it means when this plugin puts the tag on something, or emits the event."""
    reads: str = ""
    """What this plugin does about it."""


@frozen
class Data:
    """A plugin's TOML file: its rules in words, and its numbers, which variants may override."""

    source: str = ""
    campaign_default: bool = False
    """The plugin implements `promote`, and is put in play for a campaign whose rules have none that does."""
    rules: dict[str, Rule] = Factory(dict)
    options: dict[str, Any] = Factory(dict)
    classes: dict[Name, dict[str, Any]] = Factory(dict)
    weapons: dict[Name, dict[str, Any]] = Factory(dict)
    terrain_kinds: dict[Name, dict[str, Any]] = Factory(dict)
    conditions: dict[Name, Condition] = Factory(dict)
    rolls: dict[Name, str] = Factory(dict)
    """The names of the rolls that it makes, each with a summary, for house rules to use."""
    actions: dict[Name, str] = Factory(dict)
    """The same for the actions that it offers."""
    tags: dict[Literal["offer", "attack", "roll", "modifier", "hit", "figure"], dict[Name, Use]] = Factory(
        dict
    )
    """The tags that it gives or reads, by what carries them."""
    events: dict[Name, Use] = Factory(dict)
    """The events that it emits or hears, by their `type`, other than those that the engine emits."""


@frozen(kw_only=True)
class Wakes:
    """An add-on sleeps, and none of its hooks is called, unless the game has one of these.

    Anything in one of its `sections` wakes it too.
    """

    keys: tuple[str, ...] = field(default=(), validator=_NAMES)
    traits: tuple[str, ...] = field(default=(), validator=_NAMES)
    classes: tuple[str, ...] = field(default=(), validator=_NAMES)
    weapons: tuple[str, ...] = field(default=(), validator=_NAMES)
    terrain: tuple[str, ...] = field(default=(), validator=_NAMES)
    options: tuple[str, ...] = field(default=(), validator=_NAMES)
    """Options of its own that wake it when they are true."""


@frozen(kw_only=True)
class Manifest:
    """A plugin module's `MANIFEST`. The five fields that take a class want an attrs class."""

    name: str
    summary: str = ""
    slot: Slot | None = field(default=None, converter=_slot)
    needs: tuple[str, ...] = field(default=(), validator=_NAMES)
    """An add-on named here is pulled in, and woken when this one is awake. Its hooks come first."""
    conflicts: tuple[str, ...] = field(default=(), validator=_NAMES)
    before: tuple[str, ...] = field(default=(), validator=_NAMES)
    after: tuple[str, ...] = field(default=(), validator=_NAMES)
    wakes: Wakes | None = None
    """None is always awake."""

    data: Path | Mapping[str, Any] = Factory(dict)
    """A TOML file in the shape of `Data`, or the same as a mapping."""
    options: type | None = None
    """Read from `[options]`; see `Game.options`."""
    class_row: type | None = None
    """Read from each of `[classes]`; see `Game.row`."""
    weapon_row: type | None = None
    """Read from each of `[weapons]`; see `Game.row`."""
    figure_keys: type | None = None
    """Read from each figure of the scenario; see `Game.keys`."""
    figure_kinds: tuple[str, ...] = field(default=(), validator=_NAMES)
    """Those of its figure keys that make a figure something else. Without it, the figure is left out."""
    traits: tuple[str, ...] = field(default=(), validator=_NAMES)

    sections: tuple[str, ...] = field(default=(), validator=_NAMES)
    """Top-level keys of variants and scenarios that it reads from `Ruleset.items`. One puts it in play."""
    top_options: tuple[str, ...] = field(default=(), validator=_NAMES)
    """Those of its options that may also stand at the top of a file."""
    prepare: "Callable[[Ruleset], object] | None" = None
    """Called once for a ruleset, and may raise `InputError`. `Game.options` gives its result, by its type."""
    facts: tuple[Callable[..., object], ...] = ()
    """For house rules' `when`: functions that return an `int`, a `bool` or words. Each takes `game`,
    `figure` if it is about one, and `value` if it would rather be given the names that are asked for.
    """
    effects: tuple[Callable[..., object], ...] = ()
    """For house rules' `then`: functions of `game`, `figure` and `value`, which is read as it is annotated.
    One that takes no `figure` is done once, however many a `who` gives.
    """

    state: type[Part] | None = None
    """Saved with the game; see `Game.part`."""
    state_version: int = 1
    upgrade: Callable[[int, dict[str, Any]], dict[str, Any]] | None = None
    """Given an older `state_version` and the state saved under it, returns today's."""

    modules: tuple[ModuleType, ...] = ()
    """Where a package keeps its hook implementations, beside its `__init__`."""
    hookspecs: ModuleType | type | None = None
    """Hooks that it adds, for other plugins to implement."""
