"""Parses the keys of a table that reads a figure's own roll, and judges whether the rules have that roll."""

from typing import Literal, NamedTuple

from attrs import field, frozen, validators

from sixgun.core import InputError, Kind, Plugin, Ruleset, Slot, between, listing, with_a

from ..grammar.known_names import Words

Read = Literal["best", "hits", "total"]
Fire = Literal["aimed", "rapid"]

POOL_TAG = "pool"
"""The tag of a roll whose modifiers are a number of d6s. It has a best die, and any other has a total."""
AIMS_TAG = "aims"
"""The tag of an offer to take aim, whose value is `TARGET|WEAPON`."""
AIMED_TAG = "aimed"
"""The tag of an attack that is to count as aimed."""
RAPID_TAG = "blazing"
"""The tag of an attack that is rapid fire, and of the modifier that it gains."""

_SLOT_BY_ROLL = {"shoot": Slot.ATTACK, "fight": Slot.ATTACK, "move": Slot.ACTIVATION}
"""The rolls that a figure can make on its own, each with the slot whose provider makes it."""
_WORDS_BY_ROLL = {"shoot": "a shot", "fight": "a blow", "move": "a move roll"}
_WORDS_BY_FIRE = {"aimed": "an aimed shot", "rapid": "a burst of rapid fire"}
_WORDS_BY_READ = {"best": "the best die", "hits": "the hits", "total": "the total"}


@frozen(kw_only=True)
class ReadingKeys:
    """The keys of a table that say which roll it reads, as written."""

    roll: str | None = None
    read: Read | None = None
    range: float | None = field(default=None, validator=validators.optional(between(0, 1000)))
    fire: Fire | None = None


class Reading(NamedTuple):
    """A roll that a figure makes only to have its result looked up."""

    roll: str
    read: Read
    range: float | None
    """The inches to the mark. With None, a shot is taken as if at the other figure of the moment."""
    fire: Fire | None
    """The way of shooting, if it is not one plain shot."""
    meaningless: str
    """Why the providers in play give no such result, or "" if they do."""

    @property
    def kind(self) -> Kind | None:
        """The kind of attack, if the roll is an attack's."""
        return Kind(self.roll) if _SLOT_BY_ROLL[self.roll] is Slot.ATTACK else None

    @property
    def needs_target(self) -> bool:
        return self.kind is Kind.SHOOT and self.range is None

    @property
    def words(self) -> str:
        """The rulebook text that says how to roll."""
        what = _WORDS_BY_FIRE[self.fire] if self.fire else _WORDS_BY_ROLL[self.roll]
        if self.kind is Kind.SHOOT:
            what += " as if at the target" if self.range is None else f' at {self.range:g}"'
        result = _WORDS_BY_READ[self.read]
        spares = " and uses no ammunition" * (self.kind is Kind.SHOOT)
        return f"Make {what}, with all its modifiers, which harms nobody{spares}. Look up {result}"


def read(keys: ReadingKeys, words: Words) -> Reading | None:
    """Return a table's reading, or None if it has no `roll`."""
    if keys.roll is None:
        if keys.read or keys.range is not None or keys.fire:
            raise InputError('`read`, `range` and `fire` go with a `roll`, such as roll = "shoot"')
        return None
    roll = words.one("roll", keys.roll)
    if roll not in _SLOT_BY_ROLL:
        cause = f"{with_a(roll)} roll cannot be made on its own; a table reads {listing(_SLOT_BY_ROLL, 'or')}"
        raise InputError(cause, place="roll")
    if keys.read is None:
        raise InputError('say what to look up: read = "best", "hits" or "total"')
    if roll != "shoot" and (keys.range is not None or keys.fire):
        raise InputError('`range` and `fire` are for roll = "shoot"')
    if roll == "move" and keys.read != "total":
        raise InputError('a move has only its inches: read = "total"', place="read")
    meaningless = _why_meaningless(words.rules, roll, keys.read, keys.fire)
    return Reading(roll, keys.read, keys.range, keys.fire, meaningless)


def _why_meaningless(rules: Ruleset, roll: str, read: Read, fire: Fire | None) -> str:
    """Return why the rules in play give no such result, or "". It goes by the tags that they declare."""
    provider = next(each for each in rules.plugins if each.manifest.slot is _SLOT_BY_ROLL[roll])
    pool = _declares(provider, "roll", POOL_TAG)
    if read == "best" and not pool:
        return f'{provider.name} rolls no handful of dice, so there is no best die; read "total" or "hits"'
    if read == "total" and pool:
        return f'{provider.name} does not add up its dice; read "best" or "hits"'
    if fire == "aimed" and not _declares(provider, "attack", AIMED_TAG):
        return f"{provider.name} has no way to aim; leave out `fire`"
    if fire == "rapid" and not _declares(provider, "attack", RAPID_TAG):
        return f"{provider.name} has no rapid fire that is one attack; leave out `fire`"
    return ""


def _declares(plugin: Plugin, on: Literal["roll", "attack"], tag: str) -> bool:
    return tag in plugin.data.tags.get(on, {})
