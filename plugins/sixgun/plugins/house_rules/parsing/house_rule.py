"""What house rules, custom actions and cards have in common, as written and as parsed."""

from typing import Any, Literal, NamedTuple

from attrs import Factory, frozen

from sixgun.core import Cover, InputError, Kind, When, normalise

from ..grammar import then, when
from ..grammar.known_names import Words
from ..grammar.scope import Scope
from .parse_counters import Counter

Span = Literal["turn", "round", "game"]
"""A period of play, for a rule's `once_per` or a condition's `lasts`."""
ReactsTo = Literal["enemy", "self"]
"""Whose doings a reaction answers."""


class Cost(NamedTuple):
    """The `amount` that an action takes from a counter of its figure, of its side or of the game."""

    counter: Counter
    amount: int


class Reacts(NamedTuple):
    """The `windows` in which a reaction is offered, and whose they are."""

    windows: tuple[When, ...]
    to: ReactsTo
    needs_range: bool
    """Whether its `when` or `unless` asks how far off the enemy is."""


@frozen(kw_only=True)
class CommonKeys:
    """The keys that house rules, actions and cards share, as a file writes them."""

    when: dict[str, Any] = Factory(dict)
    unless: dict[str, Any] = Factory(dict)
    once_per: Span | None = None
    each: bool = False
    secret: str | None = None
    quiet: bool = False
    description: str = ""


@frozen(kw_only=True)
class HouseRule:
    """A parsed house rule, action or card. Each kind leaves the other kinds' fields at their defaults."""

    name: str
    words: str
    """The rulebook text."""
    guard: when.Guard
    scope: Scope
    once_per: Span | None = None
    each: bool = False
    """Whether `once_per` is counted for each figure separately."""
    secret: str | None = None
    """The normalised name of the only side that knows of the rule, or None."""
    quiet: bool = False
    """Whether the rule is kept out of the narration."""

    rolls: tuple[str, ...] = ()
    """The names of the rolls that `modifier` and `reroll` apply to."""
    modifier: int = 0
    reroll: str | tuple[int, ...] | None = None
    """`failed` or `passed`, to make such a roll again; or the faces to roll again."""
    skip: tuple[str, ...] = ()
    """The names of the rolls that are not made."""
    forbid: tuple[str, ...] = ()
    """The names or kinds of the actions that are not offered."""
    cover: Cover | None = None
    """The grade of cover that the target has instead of its own."""
    on: tuple[str, ...] = ()
    """The types of the events that run `steps`."""
    steps: tuple[then.Step, ...] = ()

    kind: Kind = Kind.OTHER
    target: bool = False
    """Whether the action is taken against an enemy in sight."""
    worth: float = 0.0
    """What the action is worth to a bot, where a sure hit is 1."""
    costs: tuple[Cost, ...] = ()
    reacts: Reacts | None = None
    """Set if the action is offered as a reaction, and not in a turn."""
    copies: int = 0
    """How many of the card go in its deck."""
    deck: str | None = None
    """The normalised name of the deck of a card in hand. A card with none goes in the turn deck."""
    at_once: bool = False
    """Whether the card is played as it is drawn, and never held."""

    @property
    def offer_name(self) -> str:
        """The name of the action's offers. A card's has a space, so no plugin's action can share it."""
        return f"{'card ' * bool(self.deck)}{normalise(self.name)}"


def build_rule(
    name: str, written: CommonKeys, words: Words, text: str, within: Scope, terms: str = "", **fields: Any
) -> HouseRule:
    """Parse the keys common to rules, actions and cards, and finish the rulebook `text` with them.

    A `description` replaces that text. `terms` is a sentence that is printed either way, such as a cost.
    """
    guard = when.read_guard(written.when, written.unless, words, within)
    if written.each and not written.once_per:
        raise InputError("it goes with `once_per`", place="each")
    text += guard.words
    if written.once_per:
        text += f", once a {written.once_per}{' for each figure' * written.each}"
    if steps := fields.get("steps"):
        text += f": {then.steps_text(steps)}"
    secret = written.secret and words.one("side", written.secret)
    text += "." * (not text.endswith(('."', '!"', '?"')))
    said = f"{written.description.strip() or text} {terms}".strip()
    return HouseRule(
        name=name,
        words=said,
        guard=guard,
        scope=within,
        once_per=written.once_per,
        each=written.each,
        secret=secret,
        quiet=written.quiet,
        **fields,
    )
