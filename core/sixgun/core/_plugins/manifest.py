"""`Manifest` and `Data`, in which a plugin declares what it is, needs and provides."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal

from attrs import Factory, asdict, converters, evolve, field, frozen, validators

from .._engine.part import Part
from .._model.kinds import Condition
from .._model.names import Name, normalise

if TYPE_CHECKING:
    from .ruleset import Ruleset

_STRINGS: Any = validators.deep_iterable(validators.instance_of(str), validators.instance_of((tuple, list)))
"""A validator that accepts a tuple or list of strings, and refuses a lone string."""
SENTENCE_MARK = re.compile(r"\s*\[([PQR])\](?=\.(?:\s|$))")
"""Matches the mark of one sentence of a plugin's rule, just before its full stop."""


class Slot(StrEnum):
    """The four jobs that a provider can fill. A game has one provider for each, but morale may have none."""

    ACTIVATION = "activation"
    ATTACK = "attack"
    DAMAGE = "damage"
    MORALE = "morale"


def _check_row_lengths(_: object, __: object, rows: tuple[tuple[str, ...], ...]) -> None:
    if not all(row and len(row) == len(rows[0]) for row in rows):
        raise ValueError("each row needs a cell for each heading")


@frozen
class Rule:
    """The text of a rule for players, and where the rule comes from."""

    text: str
    """The words, without the marks that a plugin's data may give its sentences."""
    mark: Literal["P", "Q", "R"] = "R"
    """The mark of a sentence that has none: `P` published, `Q` from a secondary source, `R` our ruling."""
    rulings: bool = False
    """The source leaves gaps, which rulings of ours fill. It is set if only some sentences are `R`."""
    source: str = ""
    secret: str | None = None
    """The normalised name of the only side that knows of the rule. With None, all sides do."""
    table: tuple[tuple[str, ...], ...] = field(default=(), validator=_check_row_lengths)
    """A table that goes with the text: its headings, and then its rows."""

    def known_to(self, side: str) -> bool:
        """Return whether `side` may read the rule."""
        return self.secret in (None, normalise(side))

    @property
    def standing(self) -> str:
        """The meaning of `mark` and `rulings`, in words."""
        words = {"P": "published", "Q": "from a secondary source", "R": "our ruling"}[self.mark]
        return f"{words}, with rulings" if self.rulings else words


@frozen
class MarkedRule(Rule):
    """A plugin's rule in which sentences have marks of their own."""

    written: str = ""
    """The text with its marks."""

    @property
    def standing(self) -> str:
        return "mostly our ruling" if self.rulings and self.mark == "R" else super().standing


@frozen
class Use:
    """A plugin's declaration of a tag or an event: what it means by giving it, or does on reading it."""

    gives: str = ""
    """What it means when this plugin puts the tag on something, or emits the event."""
    reads: str = ""
    """What this plugin does when it finds the tag, or gets the event."""


@frozen
class Data:
    """A plugin's TOML file: its rules in words, and its numbers, which variants may override."""

    source: str = ""
    """Where the plugin's rules come from."""
    campaign_default: bool = False
    """The plugin implements `promote`, and is put in play for a campaign whose rules have none that does."""
    cosmetic: tuple[Name, ...] = ()
    """The keys in its numbers and sections that change only words or bots. `test-pack` ignores them."""
    item_names: dict[Name, str] = Factory(dict)
    """For a number that is a list, what one item is called when a change is reported: `range band`."""
    rules: dict[str, Rule] = Factory(dict)
    """The plugin's rules, by ID."""
    marks: dict[Literal["P", "Q", "R"], tuple[str, ...]] = Factory(dict)
    """For each mark, the paths of the numbers that have it, where no sentence of a rule says so."""
    labels: dict[str, dict[Literal["label", "unit", "help"], str]] = Factory(dict)
    """What a person is told of each number, by its path, such as `cover.solid` or `weapons.*.reach`."""
    sheet: tuple[dict[str, Any], ...] = ()
    """The plugin's rules in short, as entries of the play sheet. A rule that none covers is printed whole."""
    options: dict[str, Any] = Factory(dict)
    classes: dict[Name, dict[str, Any]] = Factory(dict)
    weapons: dict[Name, dict[str, Any]] = Factory(dict)
    terrain_kinds: dict[Name, dict[str, Any]] = Factory(dict)
    conditions: dict[Name, Condition] = Factory(dict)
    rolls: dict[Name, str] = Factory(dict)
    """The names of the rolls that the plugin makes, each with a summary, for house rules to use."""
    actions: dict[Name, str] = Factory(dict)
    """The names of the actions that the plugin offers, each with a summary, for house rules to use."""
    tags: dict[Literal["offer", "attack", "roll", "modifier", "hit", "figure"], dict[Name, Use]] = Factory(
        dict
    )
    """The tags that the plugin gives or reads, grouped by the sort of value that carries them."""
    events: dict[Name, Use] = Factory(dict)
    """The events that the plugin emits or listens for, by `type`, other than those the engine emits."""
    scenes: dict[str, dict[str, Any]] = Factory(dict)
    """An add-on's reference scenes, by title, in which `test-plugin` measures it under each provider."""

    def __attrs_post_init__(self) -> None:
        for id_, rule in self.rules.items():
            if marks := SENTENCE_MARK.findall(rule.text):
                text, mixed = SENTENCE_MARK.sub("", rule.text), {rule.mark, *marks} > {"R"}
                marked = MarkedRule(**asdict(rule, recurse=False), written=rule.text)
                self.rules[id_] = evolve(marked, text=text, rulings=rule.rulings or mixed)


@frozen(kw_only=True)
class Wakes:
    """What a scenario must have for an add-on to be awake. A sleeping add-on's hooks are not called.

    Any one match wakes the add-on: a figure with one of these `keys`, `traits`, `classes` or `weapons`, or a
    piece of one of these kinds of `terrain`. So does any entry in one of its manifest's `sections`.
    """

    keys: tuple[str, ...] = field(default=(), validator=_STRINGS)
    traits: tuple[str, ...] = field(default=(), validator=_STRINGS)
    classes: tuple[str, ...] = field(default=(), validator=_STRINGS)
    weapons: tuple[str, ...] = field(default=(), validator=_STRINGS)
    terrain: tuple[str, ...] = field(default=(), validator=_STRINGS)
    options: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The add-on's own options that wake it when they are true."""


@frozen(kw_only=True)
class Manifest:
    """What a plugin declares about itself, as its module's `MANIFEST`.

    `options`, `class_row`, `weapon_row`, `figure_keys` and `state` each take an attrs class.
    """

    name: str
    summary: str = ""
    slot: Slot | None = field(default=None, converter=converters.optional(Slot))
    """The slot that the plugin provides, or None for an add-on."""
    needs: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The plugins that this one requires, whose hooks are called before its own.

    An add-on named here is put in play, and is awake whenever this plugin is.
    """
    conflicts: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The plugins that cannot be in play with this one."""
    before: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The plugins whose hooks must be called after this one's, if they are in play."""
    after: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The plugins whose hooks must be called before this one's, if they are in play."""
    wakes: Wakes | None = None
    """What a scenario must have for the plugin's hooks to be called. With None, they always are."""

    data: Path | Mapping[str, Any] = Factory(dict)
    """A TOML file in the shape of `Data`, or the same as a mapping."""
    options: type | None = None
    """The class of the plugin's `[options]`; see `Game.options`."""
    class_row: type | None = None
    """The class of the keys that the plugin reads from each row of `[classes]`; see `Game.row`."""
    weapon_row: type | None = None
    """The class of the keys that the plugin reads from each row of `[weapons]`; see `Game.row`."""
    figure_keys: type | None = None
    """The class of the keys that the plugin reads from each figure of a scenario; see `Game.keys`."""
    figure_kinds: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The figure keys that make a figure a different sort of thing, such as an animal.

    If the plugin is not in play, a figure with such a key is left out of the game.
    """
    traits: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The traits that the plugin lets a figure have."""

    sections: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The top-level keys of variants and scenarios that the plugin reads with `Ruleset.items`.

    A file that has one of these keys puts the plugin in play.
    """
    written: Mapping[str, object] = Factory(dict)
    """For `sixgun schema`, what a file may write at each path, such as a section's name or `then.EFFECT`.

    A value is an attrs class, or another of the shapes that the manual's page on plugins lists.
    """
    top_options: tuple[str, ...] = field(default=(), validator=_STRINGS)
    """The plugin's options that may also be written at the top level of a file."""
    prepare: "Callable[[Ruleset], object] | None" = None
    """Called once with each ruleset, to check options or work something out. It may raise `InputError`.

    If it returns a value, `Game.options` gives that value when asked for the value's class.
    """
    facts: tuple[Callable[..., object], ...] = ()
    """Functions that house rules can test in `when`, by name. Each returns an `int`, a `bool` or words.

    Each takes `game`; `figure` too, if the fact is about a figure; and `value`, if it needs the names that
    the house rule asks about.
    """
    effects: tuple[Callable[..., object], ...] = ()
    """Functions that house rules can call in `then`, and a game master can rule, by name; see `Effect`.

    Each takes `game` or `moment`, and `value`, which is converted to its annotated type. One that takes
    `figure` is called for each figure that the rule's `who` selects. Any other is called once, and may take
    them all as `figures`.
    """

    state: type[Part] | None = None
    """The class of the plugin's state, which is saved with the game; see `Game.part`."""
    state_version: int = 1
    """Raise this, and give `upgrade`, when saved state of the old shape would not load."""
    upgrade: Callable[[int, dict[str, Any]], dict[str, Any]] | None = None
    """Given an older `state_version` and the state saved under it, returns the state in its current shape."""

    modules: tuple[ModuleType, ...] = ()
    """The modules, besides the plugin's top module, that hold its hook implementations, in call order."""
    hookspecs: ModuleType | type | None = None
    """A module or class of the hooks that the plugin adds, for other plugins to implement."""
